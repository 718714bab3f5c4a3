//! Stores replays, and decides which of them go when.
//!
//! A replay in a rank list never goes. Another goes only in the transaction that stores a new one, so a full quota
//! that deleting does not help costs nothing.

use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::request::{Failure, Purpose, REPLAY_PREFIX, Record, StorageRequest};
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;

const MAX_UNRANKED: usize = 100;
/// No more than these go to make room for one.
const MAX_SWAPPED: usize = 3;
/// An id starts with this many hex digits of its date.
const DATE_DIGITS: usize = 11;

pub fn key_of(id: &str) -> String {
    format!("{REPLAY_PREFIX}{id}")
}

pub fn with_replays(request: StorageRequest, records: Vec<ReplayRecord>) -> StorageRequest {
    records.into_iter().fold(request, |request, record| request.writing(&key_of(&record.id), Record::Replay(record)))
}

#[derive(Default)]
pub struct Replays {
    /// They are sorted, so the oldest comes first.
    stored_ids: Vec<String>,
    /// IndexedDB would not take these. They last as long as the page, and are tried again with the next replay.
    unwritten: Vec<ReplayRecord>,
    last_id_date: i64,
}

impl Replays {
    /// Ids sort by age, even when the clock has been set back.
    pub fn new_id(&mut self, device: &dyn Device) -> String {
        let date_of = |id: &String| i64::from_str_radix(id.get(..DATE_DIGITS)?, 16).ok();
        let newest = self.stored_ids.last().and_then(date_of).unwrap_or(0).max(self.last_id_date);
        self.last_id_date = device.date().max(newest + 1);
        format!("{:011x}{:08x}", self.last_id_date, device.random() as u32)
    }

    pub fn note_stored(&mut self, key: &str) {
        if let Some(id) = key.strip_prefix(REPLAY_PREFIX)
            && let Err(place) = self.stored_ids.binary_search_by(|known| known.as_str().cmp(id))
        {
            self.stored_ids.insert(place, id.into());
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
        if !self.unwritten.is_empty() {
            outbox.ask_storage(with_replays(StorageRequest::new(Purpose::StoreReplaysAgain), self.unwritten.clone()));
        }
    }

    pub fn note_written(&mut self, request: StorageRequest, outbox: &mut Outbox) {
        let mut removed = 0;
        for (key, record) in request.writes {
            if record.is_some() {
                self.unwritten.retain(|record| key_of(&record.id) != key);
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
            self.unwritten.retain(|known| records.iter().all(|record| record.id != known.id));
            self.unwritten.extend(records);
            outbox.warn_once(sentence!("notice.storage"));
        }
    }

    /// Adds those that could not be written to what a request has read. The newest comes first.
    pub fn complete(&self, prefix: &str, mut found: Vec<ReplayRecord>) -> Vec<ReplayRecord> {
        for record in self.unwritten.iter().filter(|record| key_of(&record.id).starts_with(prefix)) {
            if let Err(place) = found.binary_search_by(|other| other.id.cmp(&record.id)) {
                found.insert(place, record.clone());
            }
        }
        found.reverse();
        found
    }

    /// Returns the keys of those that no rank entry needs, oldest first.
    fn expendable(&self, ranks: &Ranks) -> Vec<String> {
        self.stored_ids.iter().filter(|id| !ranks.has_game(id)).map(|id| key_of(id)).collect()
    }
}
