//! What the app asks of IndexedDB. A job comes back with its outcome, so nothing has to remember it meanwhile.

use crate::json::Value;

/// One transaction. It reads first, and its writes happen together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub errand: Errand,
    /// The records whose keys start like these.
    pub reads: Vec<String>,
    /// The same, for keys alone. Their values come as `Null`.
    pub lists: Option<&'static str>,
    /// `Null` deletes.
    pub writes: Records,
}

pub type Records = Vec<(String, Value)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Full,
    Unavailable,
}

/// What a job is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// Everything that a visit begins with. A patient job waits for a database that is slow to open.
    Open {
        patient: bool,
    },
    MirrorRanks,
    MirrorSettings,
    SaveGame,
    DiscardGame,
    ListGames,
    FetchGame(Offer),
    StoreReplay,
    /// The same again, with older replays deleted to make room.
    SwapReplays,
    /// With how many rank entries the backup added.
    Import(usize),
    Export,
    ListReplays,
    WatchReplay,
    FetchBest,
}

/// Saved games to try, last first, until one is free.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Each key, and whether a closing page may still hold its lock for a moment.
    pub keys: Vec<(String, bool)>,
    /// The slot that it is offered to unasked. `None` when the player chose the game.
    pub slot: Option<String>,
}

impl Job {
    pub fn reading(errand: Errand, prefix: &str) -> Self {
        Self { errand, reads: vec![prefix.into()], lists: None, writes: Vec::new() }
    }

    pub fn writing(errand: Errand, key: &str, value: Value) -> Self {
        Self { errand, reads: Vec::new(), lists: None, writes: vec![(key.into(), value)] }
    }
}

pub fn find<'a>(records: &'a Records, key: &str) -> &'a Value {
    records.iter().find(|(known, _)| known == key).map_or(&Value::Null, |(_, value)| value)
}
