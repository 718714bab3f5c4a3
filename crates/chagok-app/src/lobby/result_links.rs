//! A link that ends in `#chagok=` and a code opens in one of the page's elements.

use super::Lobby;
use chagok_engine::replay::short::{self, Unpacking};

/// The element with the greatest claim gets the link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// It is a puzzle, a replay or another contest.
    Occupied,
    Free,
    OwnContest,
}

pub fn claim(text: &str, lobby: &Lobby) -> Claim {
    let attributes = lobby.attributes();
    let Some(code) = short::find(text).next() else {
        // A link that was cut most likely came from a contest's comments.
        return if attributes.contest.is_some() { Claim::Free } else { Claim::Occupied };
    };
    let unpacking = Unpacking::begin(code, lobby.contest());
    if unpacking.is_ok_and(|unpacking| lobby.is_own_contest(&unpacking.run().game().setup)) {
        Claim::OwnContest
    } else if attributes.contest.is_some() || attributes.show_a_position() || attributes.replay.is_some() {
        Claim::Occupied
    } else {
        Claim::Free
    }
}
