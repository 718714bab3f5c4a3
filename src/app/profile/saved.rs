//! A game in progress, as a record to store.
//!
//! The record goes to IndexedDB every few seconds. A page that is closing cannot wait for that,
//! so it also leaves the tail, whatever IndexedDB has not confirmed, in localStorage.

use super::format::SAVED_GAME;
use super::ranks::is_game_id;
use crate::engine::replay::{BASE64, Replay, Run};
use crate::json::Value;
use base64::Engine;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGame {
    pub id: String,
    pub date: i64,
    pub time_ms: u32,
    pub stream: Vec<u8>,
    /// Pairs of a number of blocks, and the presses beyond the fewest up to there.
    pub extra_presses: Vec<u32>,
    /// Where it was last played, if that is not where its key says.
    pub slot: Option<String>,
    pub rival: Option<String>,
    pub puzzle: Option<String>,
    pub page: u32,
    /// It was taken over from a replay.
    pub is_branch: bool,
    pub is_append_only: bool,
}

impl SavedGame {
    pub fn read(record: &Value) -> Option<Self> {
        let record = SAVED_GAME.open(record).ok()?;
        let Value::Bytes(stream) = record.get("stream") else { return None };
        let text = |key| record.get(key).text().map(String::from);
        let steps = record.get("extraSteps").list().map(|steps| steps.iter().filter_map(Value::count).collect());
        Some(Self {
            id: text("id").filter(|id| is_game_id(id))?,
            date: record.get("date").int().unwrap_or(0),
            time_ms: record.get("timeMs").count()?,
            stream: stream.clone(),
            extra_presses: steps.unwrap_or(vec![0, record.get("extraPresses").count()?]),
            slot: text("slot"),
            rival: text("rival"),
            puzzle: text("puzzle"),
            page: record.get("page").count().unwrap_or(0),
            is_append_only: false,
            is_branch: record.get("branch").is_true(),
        })
    }

    /// A record completed by its tail, unless it has overtaken it. Either may be `Null`.
    pub fn join(record: &Value, tail: &Value) -> Option<Self> {
        let whole = Self::read(record);
        let joined = || {
            let from = tail.get("from").count()? as usize;
            let mut stream = match &whole {
                Some(whole) if tail.get("id").text() == Some(&whole.id) => whole.stream.get(..from)?.to_vec(),
                _ if from == 0 => Vec::new(),
                _ => return None,
            };
            stream.extend(BASE64.decode(tail.get("stream").text()?).ok()?);
            let mut joined = if from == 0 { tail.clone() } else { record.patched(tail) };
            joined.set("stream", Value::Bytes(stream));
            Self::read(&joined)
        };
        let is_behind =
            |game: &Self| whole.as_ref().is_some_and(|whole| whole.id == game.id && whole.reach() > game.reach());
        joined().filter(|game| !is_behind(game)).or(whole)
    }

    pub fn reach(&self) -> (u32, usize) {
        (self.time_ms, self.stream.len())
    }

    /// Plays it to where it stood. A killed browser saw no key come up, so none is held.
    pub fn run(&self) -> Option<Run> {
        let mut run = Run::resume(Replay::from_stream(self.stream.clone(), self.time_ms).ok()?);
        run.release_keys();
        Some(run)
    }

    pub fn record(&self) -> Value {
        self.with_stream(Value::Bytes(self.stream.clone()), true)
    }

    /// `from` is how much of the stream IndexedDB is known to hold.
    pub fn tail(&self, from: usize) -> Value {
        let from = if self.is_append_only { from } else { 0 };
        let mut tail = self.with_stream(BASE64.encode(self.stream.get(from..).unwrap_or_default()).into(), from == 0);
        tail.set("from", (from as u32).into());
        tail
    }

    fn with_stream(&self, stream: Value, with_rival: bool) -> Value {
        let steps: Vec<Value> = self.extra_presses.iter().map(|&number| number.into()).collect();
        let mut record = SAVED_GAME.stamp(object! {
            "id": self.id.as_str(), "date": self.date, "timeMs": self.time_ms, "stream": stream,
            "extraPresses": self.extra_presses.last().copied().unwrap_or(0), "extraSteps": steps,
            "slot": self.slot.as_deref(), "puzzle": self.puzzle.as_deref(), "page": self.page, "branch": self.is_branch,
        });
        if with_rival {
            record.set("rival", self.rival.as_deref().into());
        }
        record
    }
}
