//! Stored replays, and which of them go when.
//!
//! A replay in a rank list never goes. Another goes only in the transaction that stores a new one, so a full quota
//! that deleting does not help costs nothing.

use super::format::REPLAY_RECORD;
use super::ranks::{Ranks, is_game_id};
use crate::app::archive::{Errand, Failure, Job, Records};
use crate::app::world::World;
use crate::engine::mode::{Mode, SPRINT_LINES};
use crate::engine::replay::{MAX_CODE_LENGTH, Run};
use crate::json::Value;
use crate::named::Named;

pub const PREFIX: &str = "chagok:replay:";
const MAX_UNRANKED: usize = 100;
/// How many may go to make room for one.
const MAX_SWAPPED: usize = 3;
/// An id starts with this many hex digits of its date.
const DATE_DIGITS: usize = 11;

/// All but `code` only labels it in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayRecord {
    pub id: String,
    pub code: String,
    pub date: i64,
    pub rules: String,
    pub rules_id: String,
    pub mode: Mode,
    pub is_puzzle: bool,
    pub is_race: bool,
    /// It reached its goal, so a timed mode ranks it.
    pub won: bool,
    pub score: i64,
    pub lines: u32,
    pub time_ms: u32,
}

impl ReplayRecord {
    pub fn read(record: &Value) -> Option<Self> {
        let record = REPLAY_RECORD.open(record).ok()?;
        let (text, count) =
            (|key| record.get(key).text().unwrap_or_default(), |key| record.get(key).count().unwrap_or(0));
        Some(Self {
            id: Some(text("id")).filter(|id| is_game_id(id))?.into(),
            code: record.get("code").text().filter(|code| code.len() <= MAX_CODE_LENGTH)?.into(),
            date: record.get("date").int().unwrap_or(0),
            rules: text("rules").into(),
            rules_id: text("rulesId").into(),
            mode: Mode::parse(text("mode"))?,
            is_puzzle: record.get("puzzle").is_true(),
            is_race: record.get("race").is_true(),
            // The first release did not say, but its lines do.
            won: record.get("won").is_true() || text("mode") == "sprint" && count("lines") >= SPRINT_LINES,
            score: record.get("score").int().unwrap_or(0).max(0),
            lines: count("lines"),
            time_ms: count("timeMs"),
        })
    }
}

pub fn key_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

#[derive(Default)]
pub struct Shelf {
    /// Of the stored replays, oldest first.
    keys: Vec<String>,
    /// What IndexedDB would not take. It lasts as long as the page, and is tried again with the next replay.
    unwritten: Records,
    last_id_date: i64,
}

impl Shelf {
    /// Ids sort by age, even when the clock has been set back.
    pub fn new_id(&mut self, world: &World) -> String {
        let date_of = |key: &String| i64::from_str_radix(key.get(PREFIX.len()..PREFIX.len() + DATE_DIGITS)?, 16).ok();
        let newest = self.keys.last().and_then(date_of).unwrap_or(0).max(self.last_id_date);
        self.last_id_date = world.device.date().max(newest + 1);
        format!("{:011x}{:08x}", self.last_id_date, world.device.random() as u32)
    }

    pub fn note_keys(&mut self, records: &Records) {
        for (key, value) in records.iter().filter(|(key, _)| key.starts_with(PREFIX)) {
            self.unwritten.retain(|(known, _)| known != key || value.is_null());
            if let Err(place) = self.keys.binary_search(key) {
                self.keys.insert(place, key.clone());
            }
        }
    }

    pub fn store(&mut self, id: &str, run: &Run, is_race: bool, ranks: &Ranks, world: &mut World) {
        let (game, tally) = (run.game(), run.game().progress().tally);
        let record = REPLAY_RECORD.stamp(object! {
            "id": id, "date": world.device.date(), "rules": game.rules().name.as_str(), "rulesId": game.rules().id.as_str(),
            "mode": game.setup.mode.name(), "puzzle": game.setup.objective.is_some(), "score": tally.score,
            "lines": tally.lines, "timeMs": game.now(), "code": run.code(), "race": is_race, "won": game.won(),
        });
        let mut job = Job::writing(Errand::StoreReplay, &key_of(id), record);
        let expendable = self.expendable(ranks);
        // One for one, so that what a backup brought does not all go with the next game.
        if expendable.len() >= MAX_UNRANKED + usize::from(ranks.has_game(id)) {
            job.writes.extend(expendable.into_iter().take(1));
        }
        world.run(job);
        if !self.unwritten.is_empty() {
            world.run(Job { writes: self.unwritten.clone(), ..Job::writing(Errand::SwapReplays, "", Value::Null) });
        }
    }

    pub fn written(&mut self, mut job: Job, failure: Option<Failure>, ranks: &Ranks, world: &mut World) {
        let (added, removed): (Records, Records) =
            job.writes.iter().cloned().partition(|(_, record)| !record.is_null());
        let expendable = self.expendable(ranks);
        match failure {
            None => {
                self.keys.retain(|key| removed.iter().all(|(gone, _)| gone != key));
                self.note_keys(&added);
                if job.errand == Errand::SwapReplays && !removed.is_empty() {
                    world.notify(sentence!("notice.replays-removed", removed.len()));
                }
            }
            Some(Failure::Full) if job.errand == Errand::StoreReplay && !expendable.is_empty() => {
                (job.errand, job.writes) =
                    (Errand::SwapReplays, expendable.into_iter().take(MAX_SWAPPED).chain(added).collect());
                world.run(job);
            }
            Some(_) => {
                self.unwritten.retain(|(key, _)| added.iter().all(|(again, _)| again != key));
                self.unwritten.extend(added);
                world.warn(sentence!("notice.storage"));
            }
        }
    }

    /// What a job read, with what could not be written. Newest first.
    pub fn complete(&self, prefix: &str, mut records: Records) -> Records {
        for entry in self.unwritten.iter().filter(|(key, _)| key.starts_with(prefix)) {
            if let Err(place) = records.binary_search_by(|(key, _)| key.cmp(&entry.0)) {
                records.insert(place, entry.clone());
            }
        }
        records.reverse();
        records
    }

    /// The deletions of those that no rank entry needs, oldest first.
    fn expendable(&self, ranks: &Ranks) -> Records {
        let is_unranked = |key: &&String| !ranks.has_game(key.get(PREFIX.len()..).unwrap_or_default());
        self.keys.iter().filter(is_unranked).map(|key| (key.clone(), Value::Null)).collect()
    }
}
