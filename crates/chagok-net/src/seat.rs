//! The seat: everything that a player needs to rejoin their friend after a reload.
//!
//! It is stored in sessionStorage, so that a second tab of the same browser can be the friend.

use base64::Engine;
use chagok_base::device::{DAY_MS, Device};
use chagok_base::format::Format;
use chagok_base::game_id::is_game_id;
use chagok_base::json;
use chagok_engine::replay::{BASE64, Replay, Run};
use chagok_engine::side::Side;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const SEAT: Format = Format(&[]);
const KEY_PREFIX: &str = "chagok:seat:";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    version: u32,
    date: i64,
    /// The room's name and password, which the invitation carries.
    pub secret: String,
    /// This player's identity, sent in greetings.
    pub token: String,
    pub is_inviter: bool,
    /// The rule set's id. A guest learns it, and the level, from the inviter.
    pub rules_id: String,
    pub level: u32,
    pub name: String,
    /// Empty until a friend has joined.
    pub friends_token: String,
    pub friends_name: String,
    pub matches: u32,
    pub wants_next: bool,
    pub pauses: u32,
    /// Matches won by the player and by the friend.
    pub wins: [u32; 2],
    /// Whether `wins` already includes the latest match.
    pub is_counted: bool,
    pub game_id: String,
    game: Option<SeatedGame>,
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

    /// Loads the seat of the element at `place`, unless it is over a day old: nobody waits that long for a friend.
    pub fn load(place: &str, device: &dyn Device) -> Option<Self> {
        let seat: Self = SEAT.read(json::parse(&device.read_for_tab(&key(place))?).ok()?)?;
        (device.date().saturating_sub(seat.date) < DAY_MS).then_some(seat)
    }

    /// Stores the seat with the match so far. If that fails, deletes the stored one: restoring an older seat would
    /// retract inputs that the friend has already been sent.
    pub fn save(&mut self, run: Option<&Run>, place: &str, device: &dyn Device) {
        self.date = device.date();
        self.game = run.and_then(SeatedGame::of);
        if device.write_for_tab(&key(place), Some(&json::write(self))).is_err() {
            forget(place, device);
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

pub fn forget(place: &str, device: &dyn Device) {
    // The error is safe to ignore: storage that refuses a removal has never held a seat.
    device.write_for_tab(&key(place), None).ok();
}

/// Returns the secret of a new invitation.
pub fn new_secret(device: &dyn Device) -> String {
    random_word(device) + &random_word(device)
}

fn random_word(device: &dyn Device) -> String {
    format!("{:016x}", device.random())
}

fn key(place: &str) -> String {
    format!("{KEY_PREFIX}{place}")
}
