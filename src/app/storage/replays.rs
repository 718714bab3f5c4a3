//! Stores replays, and decides which of them go when.
//!
//! A replay in a rank list never goes. Another goes only in the transaction that stores a new one, so a full quota
//! that deleting does not help costs nothing.

use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::request::{Failure, Purpose, REPLAY_PREFIX, Record, StorageRequest};
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::json;
use std::rc::Rc;

const MAX_UNRANKED: usize = 100;
/// No more than these go to make room for one.
const MAX_SWAPPED: usize = 3;
/// The codes in localStorage stay under this length together, which leaves most of it to the ranks and the host site.
const MAX_LOCAL_LENGTH: usize = 1_500_000;
/// An id starts with this many hex digits of its date.
const DATE_DIGITS: usize = 11;

pub fn key_of(id: &str) -> String {
    format!("{REPLAY_PREFIX}{id}")
}

pub fn with_replays(request: StorageRequest, records: Vec<ReplayRecord>) -> StorageRequest {
    records.into_iter().fold(request, |request, record| request.writing(&key_of(&record.id), Record::Replay(record)))
}

pub struct Replays {
    /// They are sorted, so the oldest comes first.
    stored_ids: Vec<String>,
    /// IndexedDB would not take these. They are tried again with the next replay.
    waiting: Vec<Waiting>,
    last_id_date: i64,
    device: Rc<dyn Device>,
}

struct Waiting {
    record: ReplayRecord,
    /// One that is not in localStorage lasts only as long as the page.
    is_in_local: bool,
}

impl Replays {
    pub fn load(device: Rc<dyn Device>) -> Self {
        let read = |key: &String| ReplayRecord::read(json::parse(&device.read(key).ok()??).ok()?);
        let keys = device.keys();
        let records = keys.iter().filter(|key| key.starts_with(REPLAY_PREFIX)).filter_map(read);
        let waiting = records.map(|record| Waiting { record, is_in_local: true }).collect();
        Self { stored_ids: Vec::new(), waiting, last_id_date: 0, device }
    }

    pub fn outlasts_page(&self, id: &str) -> bool {
        self.waiting.iter().all(|waiting| waiting.is_in_local || waiting.record.id != id)
    }

    /// Returns the ids of all of them, newest first.
    pub fn ids(&self) -> Vec<String> {
        let mut ids = self.stored_ids.clone();
        for waiting in &self.waiting {
            add_id(&mut ids, &waiting.record.id);
        }
        ids.reverse();
        ids
    }

    /// Ids sort by age, even when the clock has been set back.
    pub fn new_id(&mut self) -> String {
        let date_of = |id: &String| i64::from_str_radix(id.get(..DATE_DIGITS)?, 16).ok();
        let newest = self.stored_ids.last().and_then(date_of).unwrap_or(0).max(self.last_id_date);
        self.last_id_date = self.device.date().max(newest + 1);
        format!("{:011x}{:08x}", self.last_id_date, self.device.random() as u32)
    }

    /// These are all that IndexedDB has, among keys of other kinds.
    pub fn note_listed(&mut self, keys: &[String]) {
        self.stored_ids.clear();
        for key in keys {
            self.note_stored(key);
        }
    }

    pub fn store(&self, record: ReplayRecord, ranks: &Ranks, outbox: &mut Outbox) {
        let expendable = self.expendable(ranks);
        let unranked = expendable.len() + usize::from(!ranks.has_game(&record.id));
        let mut request = with_replays(StorageRequest::new(Purpose::StoreReplay), vec![record]);
        // Only one goes for each that comes, so that what a backup brought does not all go with the next game.
        if unranked > MAX_UNRANKED {
            request = request.deleting(&expendable[0]);
        }
        outbox.ask_storage(request);
        if !self.waiting.is_empty() {
            let records = self.waiting.iter().map(|waiting| waiting.record.clone()).collect();
            outbox.ask_storage(with_replays(StorageRequest::new(Purpose::StoreReplaysAgain), records));
        }
    }

    pub fn note_written(&mut self, request: StorageRequest, outbox: &mut Outbox) {
        let mut removed = 0;
        for (key, record) in request.writes {
            if record.is_some() {
                self.stop_waiting(&key);
                self.note_stored(&key);
            } else {
                self.stored_ids.retain(|id| key_of(id) != key);
                removed += 1;
            }
        }
        if request.purpose == Purpose::StoreReplaysAgain && removed > 0 {
            outbox.notify(sentence!("notice.replays-removed", removed));
        }
    }

    pub fn note_failure(&mut self, request: StorageRequest, failure: Failure, ranks: &Ranks, outbox: &mut Outbox) {
        let mut records = Vec::new();
        for (_, record) in request.writes {
            if let Some(Record::Replay(record)) = record {
                records.push(record);
            }
        }
        let expendable = self.expendable(ranks);
        if failure == Failure::Full && request.purpose == Purpose::StoreReplay && !expendable.is_empty() {
            let mut again = StorageRequest::new(Purpose::StoreReplaysAgain);
            for key in expendable.iter().take(MAX_SWAPPED) {
                again = again.deleting(key);
            }
            outbox.ask_storage(with_replays(again, records));
        } else {
            for record in records {
                self.let_wait(record);
            }
            outbox.warn_once(sentence!("notice.storage"));
        }
    }

    /// Adds those that could not be written to what a request has read. The newest comes first.
    pub fn complete(&self, prefixes: &[String], mut found: Vec<ReplayRecord>) -> Vec<ReplayRecord> {
        let is_wanted = |record: &&ReplayRecord| prefixes.iter().any(|prefix| key_of(&record.id).starts_with(prefix));
        for record in self.waiting.iter().map(|waiting| &waiting.record).filter(is_wanted) {
            if let Err(place) = found.binary_search_by(|other| other.id.cmp(&record.id)) {
                found.insert(place, record.clone());
            }
        }
        found.reverse();
        found
    }

    fn note_stored(&mut self, key: &str) {
        if let Some(id) = key.strip_prefix(REPLAY_PREFIX) {
            add_id(&mut self.stored_ids, id);
        }
    }

    fn let_wait(&mut self, record: ReplayRecord) {
        if self.waiting.iter().all(|waiting| waiting.record.id != record.id) {
            let in_local = self.waiting.iter().filter(|waiting| waiting.is_in_local);
            let used: usize = in_local.map(|waiting| waiting.record.code.len()).sum();
            let has_room = used + record.code.len() <= MAX_LOCAL_LENGTH;
            let is_in_local = has_room && self.device.write(&key_of(&record.id), Some(&json::write(&record))).is_ok();
            self.waiting.push(Waiting { record, is_in_local });
        }
    }

    /// If localStorage will not let go of its copy, that is only stored once more.
    fn stop_waiting(&mut self, key: &str) {
        self.waiting.retain(|waiting| {
            key_of(&waiting.record.id) != key || (waiting.is_in_local && self.device.write(key, None).is_err())
        });
    }

    /// Returns the keys of those that no rank entry needs, oldest first.
    fn expendable(&self, ranks: &Ranks) -> Vec<String> {
        let ranked = ranks.game_ids();
        self.stored_ids.iter().filter(|id| !ranked.contains(id.as_str())).map(|id| key_of(id)).collect()
    }
}

fn add_id(sorted: &mut Vec<String>, id: &str) {
    if let Err(place) = sorted.binary_search_by(|known| known.as_str().cmp(id)) {
        sorted.insert(place, id.into());
    }
}
