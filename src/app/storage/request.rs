//! The app asks IndexedDB for one transaction at a time. A request comes back with its reply, so nothing has to
//! remember it meanwhile.

pub use super::kept_game::GAME_PREFIX;

use super::kept_game::KeptGame;
use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::saved_game::{Reach, SavedGame};
use super::setting::SettingsDocument;
use crate::json::{self, Value};
use serde::Serialize;

// The mirrors are copies, since localStorage reaches the disk too late for a crash. The number in each key is the
// format's version, so that no release writes over a later one's.
pub const RANKS_MIRROR: &str = "chagok:ranks:1";
pub const SETTINGS_MIRROR: &str = "chagok:settings:1";
pub const REPLAY_PREFIX: &str = "chagok:replay:";

/// It reads first, and its writes happen together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct StorageRequest {
    pub purpose: Purpose,
    /// It reads the records whose keys start like these.
    pub reads: Vec<String>,
    /// It reads the keys that start like this, without their records.
    pub lists: Option<&'static str>,
    /// A key with no record is deleted.
    pub writes: Vec<(String, Option<Record>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// This reads everything that a visit begins with. A patient request waits for a database that is slow to open.
    Open {
        is_patient: bool,
    },
    /// This tab's last mirror had this hash.
    MirrorRanks {
        own_hash: u64,
    },
    MirrorSettings,
    SaveGame {
        key: String,
        reach: Reach,
    },
    DiscardGame,
    ListGames,
    FetchGame(Offer),
    StoreReplay,
    /// This stores replays that failed before, perhaps with older ones deleted to make room.
    StoreReplaysAgain,
    Import {
        ranks_added: usize,
        games: Vec<KeptGame>,
    },
    Export,
    ListReplays,
    ReadReplays,
    WatchReplay,
    ShareReplay,
    FetchBest,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Record {
    /// The ranks are mirrored as JSON.
    Text(String),
    Settings(SettingsDocument),
    Game(SavedGame),
    Replay(ReplayRecord),
}

impl StorageRequest {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, reads: Vec::new(), lists: None, writes: Vec::new() }
    }

    pub fn reading(mut self, prefix: &str) -> Self {
        self.reads.push(prefix.into());
        self
    }

    pub fn listing(self, prefix: &'static str) -> Self {
        Self { lists: Some(prefix), ..self }
    }

    pub fn writing(mut self, key: &str, record: Record) -> Self {
        self.writes.push((key.into(), Some(record)));
        self
    }

    pub fn deleting(mut self, key: &str) -> Self {
        self.writes.push((key.into(), None));
        self
    }

    /// This much is kept for the reply. A saved game shares its bytes with the one in play, which would have to copy them.
    pub fn once_sent(mut self) -> Self {
        self.writes.retain(|(_, record)| !matches!(record, Some(Record::Game(_))));
        self
    }
}

#[derive(Clone, Debug)]
pub struct StorageReply {
    pub request: StorageRequest,
    pub outcome: Result<Found, Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Full,
    Unavailable,
}

/// A request has read these. A record that cannot be read is left out, and stays in storage as it is.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Every key that was read or listed is here.
    pub keys: Vec<String>,
    pub ranks: Option<RanksMirror>,
    pub settings: Option<SettingsDocument>,
    pub games: Vec<(String, SavedGame)>,
    /// The oldest comes first.
    pub replays: Vec<ReplayRecord>,
}

/// It is read only if it turns out to be news. Earlier releases stored it as an object, and not as text.
#[derive(Clone, Debug)]
pub struct RanksMirror(Value);

impl RanksMirror {
    pub fn text(&self) -> Option<&str> {
        self.0.text()
    }

    pub fn read(self) -> Option<Ranks> {
        Ranks::read(if let Some(text) = self.text() { json::parse(text).ok()? } else { self.0 })
    }
}

impl Found {
    pub fn read(records: Vec<(String, Value)>) -> Self {
        let mut found = Self::default();
        for (key, value) in records {
            if key == RANKS_MIRROR {
                found.ranks = Some(RanksMirror(value));
            } else if key == SETTINGS_MIRROR {
                found.settings = SettingsDocument::read(value);
            } else if key.starts_with(GAME_PREFIX) {
                found.games.extend(SavedGame::read(value).map(|game| (key.clone(), game)));
            } else if key.starts_with(REPLAY_PREFIX) {
                found.replays.extend(ReplayRecord::read(value));
            }
            found.keys.push(key);
        }
        found
    }
}

/// The saved games of an offer are tried in turn, until one is free.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub candidate: Candidate,
    /// The next to try comes last.
    pub others: Vec<Candidate>,
    /// They are offered unasked to this slot. It is `None` when the player has chosen the game.
    pub slot: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub key: String,
    /// A page that left a tail is closing, and may hold the game's lock for a moment yet.
    pub has_tail: bool,
}

impl Offer {
    pub fn of(mut candidates: Vec<Candidate>, slot: Option<String>) -> Option<Self> {
        Some(Self { candidate: candidates.pop()?, others: candidates, slot })
    }
}
