//! IndexedDB requests and their replies.
//!
//! Each request is one transaction. It comes back inside its reply, so the sender need not remember what is pending.

pub use super::kept_game::GAME_PREFIX;

use super::kept_game::KeptGame;
use super::replay_record::ReplayRecord;
use super::saved_game::{Extent, SavedGame};
use chagok_base::json::Value;
use serde::Serialize;

pub const REPLAY_PREFIX: &str = "chagok:replay:";
pub const TABLE_PREFIX: &str = "chagok:table:";

/// One transaction: its reads run first, and its writes are atomic.
#[derive(Clone, Debug, PartialEq)]
pub struct StorageRequest {
    pub purpose: Purpose,
    /// Key prefixes whose records are read.
    pub reads: Vec<String>,
    /// A key prefix whose keys are listed, without their records.
    pub lists: Option<&'static str>,
    /// Records to write, by key. `None` deletes the key.
    pub writes: Vec<(String, Option<Record>)>,
}

/// Why a request was made, with whatever is needed to handle its reply.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// Reads everything needed at startup. A patient request waits for the database to open, with no timeout.
    Open {
        is_patient: bool,
    },
    /// Writes a new copy of the document whose keys have this prefix.
    Mirror(String),
    ReadMirrors,
    /// Reads the table with this id, and lists the keys of all.
    ReadTable(String),
    SaveGame {
        key: String,
        extent: Extent,
    },
    DiscardGame,
    ListGames,
    FetchGame(Candidates),
    StoreReplay,
    /// Retries replays that failed to store, perhaps deleting older ones to make room.
    StoreReplaysAgain,
    PruneReplay,
    /// Reads what is stored, to compare it with a backup's games and replays.
    Import {
        so_far: Imported,
        games: Vec<KeptGame>,
        replays: Vec<ReplayRecord>,
    },
    /// Writes the replays that a backup adds.
    StoreImported(Imported),
    Export,
    ListReplays,
    FetchReplays(ReplayUse),
}

/// What the caller means to do with the replays that it has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayUse {
    /// For the totals.
    Count,
    List,
    Watch,
    Share,
    /// Compare the live game with it, as the personal best.
    Chase,
    /// Find it among the results of a table.
    Recognise,
}

/// How many of each kind a backup has added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub ranks: usize,
    pub replays: usize,
    pub games: usize,
    pub has_progress: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Record {
    /// A mirror's JSON.
    Text(String),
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

    /// Drops the saved games from a request that has been sent. Each shares its bytes with the game in play, which
    /// would have to copy them at its next input if they were kept until the reply.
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

/// What a request has read. A record that cannot be parsed is left out, and stays untouched in storage.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Every key that was read or listed.
    pub keys: Vec<String>,
    /// Copies of the settings, the progress and the ranks. Left unparsed, since most have been merged already.
    pub mirrors: Vec<(String, Value)>,
    pub games: Vec<(String, SavedGame)>,
    /// Oldest first.
    pub replays: Vec<ReplayRecord>,
    /// The key and the JSON of each copy of a table.
    pub tables: Vec<(String, String)>,
}

impl Found {
    pub fn read(records: Vec<(String, Value)>) -> Self {
        let mut found = Self::default();
        for (key, value) in records {
            if key.starts_with(GAME_PREFIX) {
                found.games.extend(SavedGame::read(value).map(|game| (key.clone(), game)));
            } else if key.starts_with(REPLAY_PREFIX) {
                found.replays.extend(ReplayRecord::read(value));
            } else if key.starts_with(TABLE_PREFIX) {
                found.tables.extend(value.text().map(|text| (key.clone(), text.into())));
            } else {
                found.mirrors.push((key.clone(), value));
            }
            found.keys.push(key);
        }
        found.replays.sort_unstable_by(|first, second| first.id.cmp(&second.id));
        found
    }
}

/// Saved games to try in turn, until one is found whose Web Lock is free.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidates {
    pub candidate: Candidate,
    /// The remaining candidates, with the next to try last.
    pub others: Vec<Candidate>,
    pub intent: Intent,
}

/// What to do with a saved game once its lock is held.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Restore it automatically, on the page with this key.
    Restore(String),
    /// The player has chosen to resume it.
    Resume,
    /// The player has chosen to remove it.
    Remove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub key: String,
    /// Whether the game has a journal. If so, its page was closing, and may hold the lock a moment longer.
    pub has_journal: bool,
}

impl Candidates {
    pub fn of(mut candidates: Vec<Candidate>, intent: Intent) -> Option<Self> {
        Some(Self { candidate: candidates.pop()?, others: candidates, intent })
    }
}
