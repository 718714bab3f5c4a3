//! The stored forms of an unfinished game: a record, and sometimes a journal.
//!
//! The record is written to IndexedDB every few seconds. A closing page cannot wait for that, so it also writes a
//! journal to localStorage, with the part of the input stream that IndexedDB has not confirmed.

use super::versions::SAVED_GAME;
use base64::Engine;
use chagok_base::game_id::is_game_id;
use chagok_base::json::{Bytes, Value};
use chagok_engine::replay::{BASE64, Replay, Run};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub type SavedGame = Saved<Bytes>;
/// A save whose stream is the base64 of the bytes from offset `from` on.
pub type Journal = Saved<String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved<Stream> {
    version: u32,
    pub id: String,
    #[serde(default)]
    pub date: i64,
    pub time_ms: u32,
    stream: Stream,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<u32>,
    /// Total of the presses beyond the fewest. The first release kept only this, and no `extra_steps`.
    pub extra_presses: u32,
    /// The running total of extra presses, as a flat list: `[blocks, total, blocks, total, …]`.
    pub extra_steps: Option<Vec<u32>>,
    /// The page on which the game was last played, which may differ from the one in its key.
    #[serde(rename = "slot")]
    pub page_key: Option<String>,
    /// In a race, the code of the ghost's replay.
    #[serde(rename = "rival")]
    pub race_code: Option<String>,
    pub puzzle: Option<String>,
    /// The page of the fumen that the game started from.
    #[serde(default)]
    pub page: u32,
    /// Whether the game was taken over from a replay.
    #[serde(default, rename = "branch")]
    pub is_branch: bool,
    /// Whether a Daily is an earlier day's. `None` unless the game was started from the Daily's panel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_is_late: Option<bool>,
    /// Whether the stream is append-only, so that a journal can leave out what an earlier record holds.
    #[serde(skip)]
    grows_only_at_its_end: bool,
}

/// How far a save has got. Of two saves of one game, the later has the greater extent.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Extent {
    time_ms: u32,
    pub stream_length: usize,
}

impl<Stream> Saved<Stream> {
    fn with_stream<Other>(self, stream: Other, from: Option<u32>) -> Saved<Other> {
        Saved {
            stream,
            from,
            version: self.version,
            id: self.id,
            date: self.date,
            time_ms: self.time_ms,
            extra_presses: self.extra_presses,
            extra_steps: self.extra_steps,
            page_key: self.page_key,
            race_code: self.race_code,
            puzzle: self.puzzle,
            page: self.page,
            is_branch: self.is_branch,
            daily_is_late: self.daily_is_late,
            grows_only_at_its_end: self.grows_only_at_its_end,
        }
    }
}

impl Journal {
    pub fn read(journal: Value) -> Option<Self> {
        SAVED_GAME.read::<Self>(journal).filter(|journal| is_game_id(&journal.id))
    }

    pub fn extent(&self) -> Extent {
        let decoded_length = self.stream.len() * 3 / 4;
        Extent {
            time_ms: self.time_ms,
            stream_length: (self.from.unwrap_or(0) as usize).saturating_add(decoded_length),
        }
    }

    /// Appends this journal to its record to build the full save. Returns `None` if it does not continue that record.
    pub fn complete(mut self, record: Option<&SavedGame>) -> Option<SavedGame> {
        let from = self.from? as usize;
        let mut stream = Vec::new();
        if from > 0 {
            let record = record.filter(|record| record.id == self.id)?;
            stream = record.stream.0.get(..from)?.to_vec();
            self.race_code = record.race_code.clone();
        }
        stream.extend(BASE64.decode(&self.stream).ok()?);
        Some(self.with_stream(Bytes(Rc::new(stream)), None))
    }
}

impl SavedGame {
    pub fn new(id: &str, run: &Run, date: i64) -> Self {
        Self {
            version: SAVED_GAME.version(),
            id: id.into(),
            date,
            time_ms: run.game().now(),
            stream: Bytes(run.stream()),
            grows_only_at_its_end: run.stream_grows_only_at_its_end(),
            ..Self::default()
        }
    }

    pub fn read(record: Value) -> Option<Self> {
        SAVED_GAME.read::<Self>(record).filter(|game| is_game_id(&game.id))
    }

    /// Combines a record with its journal, unless the record is already further along.
    pub fn join(record: Option<Self>, journal: Option<Journal>) -> Option<Self> {
        let joined = journal.and_then(|journal| journal.complete(record.as_ref()));
        match (record, joined) {
            (Some(record), Some(joined)) if record.id == joined.id && record.extent() > joined.extent() => Some(record),
            (record, joined) => joined.or(record),
        }
    }

    pub fn extent(&self) -> Extent {
        Extent { time_ms: self.time_ms, stream_length: self.stream.0.len() }
    }

    /// Replays the game to where it was saved. Releases every key, since a killed browser recorded no releases.
    pub fn run(&self) -> Option<Run> {
        let mut run = Run::resume(Replay::from_stream(self.stream.0.clone(), self.time_ms).ok()?);
        run.release_keys();
        Some(run)
    }

    /// Builds a journal of everything after the first `confirmed_length` bytes, which IndexedDB is known to hold.
    pub fn journal(&self, confirmed_length: usize) -> Journal {
        let from = if self.grows_only_at_its_end { confirmed_length.min(self.stream.0.len()) } else { 0 };
        let mut journal = self.clone().with_stream(BASE64.encode(&self.stream.0[from..]), Some(from as u32));
        if from > 0 {
            // The code may be long, and the record has it.
            journal.race_code = None;
        }
        journal
    }
}
