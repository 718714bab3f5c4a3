//! A game in progress is stored as a record, and perhaps a journal.
//!
//! The record goes to IndexedDB every few seconds. A page that is closing cannot wait for that, so it also leaves the
//! journal in localStorage: whatever IndexedDB has not confirmed.

use super::versions::SAVED_GAME;
use base64::Engine;
use chagok_base::game_id::is_game_id;
use chagok_base::json::{Bytes, Value};
use chagok_engine::replay::{BASE64, Replay, Run};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub type SavedGame = Saved<Bytes>;
/// Its stream is the base64 of the bytes after the first `from`.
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
    /// The first release kept only this total of the presses beyond the fewest.
    pub extra_presses: u32,
    /// These are pairs of a number of blocks and that total up to there.
    pub extra_steps: Option<Vec<u32>>,
    /// The page on which it was last played, which may not be the one in its key.
    #[serde(rename = "slot")]
    pub page_key: Option<String>,
    /// In a race, this is the code of the game that is raced against.
    #[serde(rename = "rival")]
    pub race_code: Option<String>,
    pub puzzle: Option<String>,
    #[serde(default)]
    pub page: u32,
    /// It was taken over from a replay.
    #[serde(default, rename = "branch")]
    pub is_branch: bool,
    /// Only a game that was begun from the Daily's own panel has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_is_late: Option<bool>,
    /// A journal can then leave out what an earlier record holds.
    #[serde(skip)]
    grows_only_at_its_end: bool,
}

/// Of two saves of one game, the later one reaches further.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Reach {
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

    pub fn reach(&self) -> Reach {
        let decoded_length = self.stream.len() * 3 / 4;
        Reach { time_ms: self.time_ms, stream_length: (self.from.unwrap_or(0) as usize).saturating_add(decoded_length) }
    }

    /// Returns `None` if the record is not the one that this journal goes on from.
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

    /// Completes a record by its journal, unless the record has overtaken it.
    pub fn join(record: Option<Self>, journal: Option<Journal>) -> Option<Self> {
        let joined = journal.and_then(|journal| journal.complete(record.as_ref()));
        match (record, joined) {
            (Some(record), Some(joined)) if record.id == joined.id && record.reach() > joined.reach() => Some(record),
            (record, joined) => joined.or(record),
        }
    }

    pub fn reach(&self) -> Reach {
        Reach { time_ms: self.time_ms, stream_length: self.stream.0.len() }
    }

    /// Plays it to where it stood. A killed browser saw no key come up, so none is held.
    pub fn run(&self) -> Option<Run> {
        let mut run = Run::resume(Replay::from_stream(self.stream.0.clone(), self.time_ms).ok()?);
        run.release_keys();
        Some(run)
    }

    /// IndexedDB is known to hold an earlier stream of `confirmed_length`.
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
