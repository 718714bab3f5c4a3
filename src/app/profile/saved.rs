//! A game in progress, as a record to store.
//!
//! The record goes to IndexedDB every few seconds. A page that is closing cannot wait for that,
//! so it also leaves the tail, whatever IndexedDB has not confirmed, in localStorage.

use super::play::{Outcome, Play};
use super::store::{VERSION, is_current};
use super::watch::Rival;
use super::{App, Effect, Stage};
use crate::engine::replay::{Replay, Run, base64};
use crate::json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub slot: String,
    pub id: String,
    pub length: usize,
    pub record: Value,
}

/// A record completed by its tail. Either may be `Null`.
pub fn join(record: &Value, tail: &Value) -> Value {
    let joined = || {
        let from = tail.get("from").count().filter(|_| is_current(tail))? as usize;
        let mut stream = match record.get("stream") {
            Value::Bytes(stream) if record.get("id") == tail.get("id") => stream.get(..from)?.to_vec(),
            _ if from == 0 => Vec::new(),
            _ => return None,
        };
        stream.extend(base64::decode(tail.get("stream").text()?)?);
        let mut joined = if from == 0 { tail.clone() } else { record.patched(tail) };
        joined.set("stream", Value::Bytes(stream));
        Some(joined)
    };
    joined().unwrap_or_else(|| record.clone())
}

impl App {
    pub fn saved_game(&self) -> Option<SavedGame> {
        let play = self.game_to_save()?;
        let record = self.record_of(play, Value::Bytes(play.run.stream().to_vec()), true);
        Some(SavedGame { slot: play.save_slot.clone()?, id: play.id.clone(), length: play.run.stream().len(), record })
    }

    /// `confirmed` is the game and the length that IndexedDB is known to hold.
    pub fn saved_tail(&self, confirmed: (&str, usize)) -> Option<SavedGame> {
        let play = self.game_to_save()?;
        let from = if confirmed.0 == play.id { confirmed.1 } else { 0 };
        let mut record = self.record_of(play, base64::encode(play.run.stream().get(from..)?).into(), from == 0);
        record.set("from", (from as u32).into());
        Some(SavedGame { slot: play.save_slot.clone()?, id: play.id.clone(), length: from, record })
    }

    /// Whether a saved game could come back without ending anything.
    pub fn is_idle(&self) -> bool {
        self.game_to_save().is_none() && self.counts_left().is_none()
    }

    /// Puts a saved game on the board, paused. Returns false for a record that cannot be read.
    pub fn restore(&mut self, record: &Value) -> bool {
        let Some(play) = self.read_record(record) else { return false };
        // A page that closed as its game ended may not have got to remove the record.
        if !play.can_go_on() || self.ranks.has_game(&play.id) {
            return true;
        }
        self.lobby.fumen_page = record
            .get("page")
            .count()
            .map(|page| page as usize)
            .filter(|&page| page < self.lobby.attributes.pages.len())
            .unwrap_or(0);
        self.effects.extend(play.puzzle.is_some().then_some(Effect::LoadPuzzles));
        // A link shows its replay, unless the saved game is a race against it or goes on from it.
        if matches!(self.stage, Stage::Watch(_)) && self.game().setup.seed != play.run.game().setup.seed {
            self.parked = Some(play);
        } else {
            (self.stage, self.panel) = (Stage::Play(play), None);
            self.notify(sentence!("notice.restored"));
        }
        true
    }

    pub(super) fn game_to_save(&self) -> Option<&Play> {
        self.play().or(self.parked.as_deref()).filter(|play| play.can_go_on())
    }

    fn record_of(&self, play: &Play, stream: Value, with_rival: bool) -> Value {
        let mut record = object! {
            "version": VERSION, "id": play.id.as_str(), "date": self.store.device.date(),
            "timeMs": play.run.game().now(), "extraPresses": play.extra_presses, "stream": stream,
            "puzzle": play.puzzle.as_deref(), "page": self.lobby.fumen_page as u32,
        };
        if let Some(rival) = play.rival.as_ref().filter(|_| with_rival) {
            record.set("rival", rival.code.as_str().into());
        }
        record
    }

    fn read_record(&self, record: &Value) -> Option<Box<Play>> {
        let Value::Bytes(stream) = record.get("stream") else { return None };
        let id = record.get("id").text().filter(|id| is_current(record) && super::ranks::is_game_id(id))?;
        let time = record.get("timeMs").count()?;
        let mut run = Run::resume(Replay::from_stream(stream.clone(), time).ok()?);
        // A killed browser saw no key come up.
        run.release_keys();
        let mut play = Play::new(run, id.into(), self.save_slot());
        play.puzzle = record.get("puzzle").text().map(String::from);
        play.outcome = play.is_over().then(|| Outcome { seen: true, ..Outcome::default() });
        play.extra_presses = record.get("extraPresses").count()?;
        play.rival = record.get("rival").text().and_then(|code| Replay::from_code(code).ok()).map(Rival::new);
        if let Some(rival) = &mut play.rival {
            rival.keep_up(time);
        }
        Some(play)
    }
}
