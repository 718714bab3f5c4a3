//! Decides which of a page's elements should open a result link (`#chagok=` and a code).

use super::Lobby;
use chagok_engine::replay::short::{self, Unpacking};

/// How well an element suits a link. The element with the highest claim opens it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// The element shows a puzzle, a replay or another contest.
    Occupied,
    Free,
    /// The element holds the contest that the link's game belongs to.
    OwnContest,
}

pub fn claim(text: &str, lobby: &Lobby) -> Claim {
    let attributes = lobby.attributes();
    let Some(code) = short::find(text).next() else {
        // A truncated link most likely came from a contest's comments.
        return if attributes.contest.is_some() { Claim::Free } else { Claim::Occupied };
    };
    let unpacking = Unpacking::begin(code, lobby.contest());
    if unpacking.is_ok_and(|unpacking| lobby.is_own_contest(&unpacking.run().game().setup)) {
        Claim::OwnContest
    } else if attributes.contest.is_some() || attributes.shows_position() || attributes.replay.is_some() {
        Claim::Occupied
    } else {
        Claim::Free
    }
}
