//! The seat: everything that a player needs to rejoin their friend after closing or reloading the page.

use base64::Engine;
use chagok_base::device::Device;
use chagok_base::format::Format;
use chagok_base::game_id::is_game_id;
use chagok_engine::replay::{BASE64, Replay, Run};
use chagok_engine::side::Side;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Version 2 adds fields that have defaults, so version 1 needs no migration.
pub(crate) const SEAT: Format = Format(&[std::convert::identity]);

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    version: u32,
    /// When it was last saved.
    pub(crate) date: i64,
    /// The identity of the element that last held it.
    #[serde(default, rename = "place")]
    pub(crate) identity: String,
    /// A random word that names the session which holds it.
    #[serde(default)]
    pub(crate) holder: String,
    /// Whether the holder's page was still open.
    #[serde(default)]
    pub(crate) is_attended: bool,
    /// The room's name and password, which the invitation carries.
    pub secret: String,
    /// A random word that names this player in greetings.
    pub token: String,
    pub is_inviter: bool,
    /// The rule set's id. A guest learns it, and the level, from the inviter.
    pub rules_id: String,
    pub level: u32,
    pub name: String,
    /// Empty until a friend has joined.
    pub friends_token: String,
    pub friends_name: String,
    /// Whether the friend has given up their seat, which anyone with the link may then take.
    #[serde(default)]
    pub has_friend_left: bool,
    /// Whether the player has pressed Leave. The seat is then taken up again only by Join.
    #[serde(default)]
    pub has_left: bool,
    pub matches: u32,
    pub wants_next: bool,
    pub pauses: u32,
    /// Matches won by the player and by the friend.
    pub wins: [u32; 2],
    /// Whether `wins` already includes the latest match.
    pub is_counted: bool,
    pub game_id: String,
    /// The latest match. It is kept after it has left the board, since the friend may not have its end yet.
    game: Option<SeatedGame>,
    #[serde(default)]
    pub is_off_board: bool,
}

#[derive(Serialize, Deserialize)]
struct SeatedGame {
    stream: String,
    times: [u32; 2],
    confirmed: u32,
}

impl Seat {
    pub fn new(secret: String, is_inviter: bool, device: &dyn Device) -> Self {
        Self { version: SEAT.version(), secret, token: random_word(device), is_inviter, ..Self::default() }
    }

    /// Whether a friend has the other seat, even if they are away.
    pub fn is_reserved(&self) -> bool {
        !self.friends_token.is_empty() && !self.has_friend_left
    }

    /// Takes the latest match as it stands, or `None` if it is not on the board.
    pub(crate) fn note_run(&mut self, run: Option<&Run>) {
        self.is_off_board = run.is_none();
        if let Some(run) = run {
            self.game = SeatedGame::of(run);
        }
    }

    pub(crate) fn forget_match(&mut self) {
        self.game_id.clear();
        self.game = None;
    }

    /// Takes the larger of each of these counts and the friend's, as long as the wins add up to no more than the matches.
    /// The two differ if one side ended a match that the other had already won or lost.
    pub(crate) fn merge_wins(&mut self, [friends_wins, own_wins]: [u32; 2]) {
        let wins = [self.wins[0].max(own_wins), self.wins[1].max(friends_wins)];
        if wins[0].saturating_add(wins[1]) <= self.matches {
            self.wins = wins;
        }
    }

    pub fn saved_run(&self) -> Option<Run> {
        let SeatedGame { stream, times, confirmed } = self.game.as_ref().filter(|_| is_game_id(&self.game_id))?;
        let replay = Replay::from_stream(Rc::new(BASE64.decode(stream).ok()?), times[0].max(times[1])).ok()?;
        Run::resume_by_link(replay, *times, *confirmed)
    }
}

impl SeatedGame {
    fn of(run: &Run) -> Option<Self> {
        let times = [run.game().now(), run.game_of(Side::Second)?.now()];
        Some(Self { stream: BASE64.encode(&*run.stream()), times, confirmed: run.linked()?.confirmed() })
    }
}

/// Returns the secret of a new invitation.
pub fn new_secret(device: &dyn Device) -> String {
    random_word(device) + &random_word(device)
}

pub(crate) fn random_word(device: &dyn Device) -> String {
    format!("{:016x}", device.random())
}
