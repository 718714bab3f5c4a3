//! The app asks IndexedDB for one transaction at a time. A request comes back with its reply, so nothing has to
//! remember it meanwhile.

pub use super::kept_game::GAME_PREFIX;

use super::kept_game::KeptGame;
use super::replay_record::ReplayRecord;
use super::saved_game::{Reach, SavedGame};
use chagok_base::json::Value;
use chagok_base::sentence::Sentence;
use serde::Serialize;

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
    /// Writes a new copy of the document whose keys have this prefix.
    Mirror(&'static str),
    ReadMirrors,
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
    PruneReplay,
    /// Reads what is stored, to compare it with these from a backup.
    Import {
        ranks_added: usize,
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
    List,
    Watch,
    Share,
    /// Compare a game with it, as the best in its list.
    Chase,
}

/// How many of each kind a backup has added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Imported {
    pub ranks: usize,
    pub replays: usize,
    pub games: usize,
}

impl Imported {
    pub fn notice(self) -> Sentence {
        match self.games {
            0 => sentence!("notice.imported", self.ranks, self.replays),
            games => sentence!("notice.imported-games", self.ranks, self.replays, games),
        }
    }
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
    /// Copies of the settings, the progress and the ranks, which are parsed only if they may hold news.
    pub mirrors: Vec<(String, Value)>,
    pub games: Vec<(String, SavedGame)>,
    /// The oldest comes first.
    pub replays: Vec<ReplayRecord>,
}

impl Found {
    pub fn read(records: Vec<(String, Value)>) -> Self {
        let mut found = Self::default();
        for (key, value) in records {
            if key.starts_with(GAME_PREFIX) {
                found.games.extend(SavedGame::read(value).map(|game| (key.clone(), game)));
            } else if key.starts_with(REPLAY_PREFIX) {
                found.replays.extend(ReplayRecord::read(value));
            } else {
                found.mirrors.push((key.clone(), value));
            }
            found.keys.push(key);
        }
        found.replays.sort_unstable_by(|first, second| first.id.cmp(&second.id));
        found
    }
}

/// The saved games of an offer are tried in turn, until one is free.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub candidate: Candidate,
    /// The next to try comes last.
    pub others: Vec<Candidate>,
    pub intent: Intent,
}

/// What happens to a saved game once its lock is in hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// It comes back unasked, on the page with this key.
    Restore(String),
    /// The player has chosen to resume it.
    Resume,
    /// The player has chosen to remove it.
    Remove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub key: String,
    /// A page that left a journal is closing, and may hold the game's lock for a moment yet.
    pub has_journal: bool,
}

impl Offer {
    pub fn of(mut candidates: Vec<Candidate>, intent: Intent) -> Option<Self> {
        Some(Self { candidate: candidates.pop()?, others: candidates, intent })
    }
}
