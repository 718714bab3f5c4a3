//! Stores replays, and prunes old ones.
//!
//! A pinned replay is never pruned. Any other is deleted only after a new one is stored, or in the same transaction, so
//! nothing is lost if deleting fails to free enough quota.

use super::outbox::Outbox;
use super::pins::Pins;
use super::replay_record::ReplayRecord;
use super::request::{Failure, Purpose, REPLAY_PREFIX, Record, ReplayUse, StorageRequest};
use chagok_base::device::Device;
use chagok_base::json;
use std::rc::Rc;

const MAX_UNPINNED: usize = 100;
/// Most replays that are deleted to make room for one.
const MAX_SWAPPED: usize = 3;
/// Limit on the total length of the codes in localStorage, which leaves most of it to the ranks and the host site.
const MAX_LOCAL_LENGTH: usize = 1_500_000;
/// Hex digits of the date at the start of an id.
const DATE_DIGITS: usize = 11;

pub struct Replays {
    /// Ids in IndexedDB, oldest first.
    stored_ids: Vec<String>,
    outside_database: Vec<HeldReplay>,
    last_id_date: i64,
    device: Rc<dyn Device>,
    outbox: Outbox,
}

/// A replay that is not in IndexedDB.
struct HeldReplay {
    record: ReplayRecord,
    location: Location,
}

#[derive(Clone, Copy, PartialEq)]
enum Location {
    /// In localStorage, because IndexedDB refused it.
    Local,
    /// In memory, because both stores refused it.
    Memory,
    /// In memory, because the page has turned saving off.
    NotWanted,
}

impl Replays {
    pub fn load(device: Rc<dyn Device>, outbox: Outbox) -> Self {
        let read = |key: &String| ReplayRecord::read(json::parse(&device.read(key).ok()??).ok()?);
        let keys = device.keys();
        let records = keys.iter().filter(|key| key.starts_with(REPLAY_PREFIX)).filter_map(read);
        let outside_database = records.map(|record| HeldReplay { record, location: Location::Local }).collect();
        Self { stored_ids: Vec::new(), outside_database, last_id_date: 0, device, outbox }
    }

    pub fn has_failed_write(&self) -> bool {
        self.outside_database.iter().any(|held| held.location != Location::NotWanted)
    }

    pub fn is_only_in_memory(&self, id: &str) -> bool {
        self.outside_database.iter().any(|held| held.location == Location::Memory && held.record.id == id)
    }

    /// Returns every id, newest first.
    pub fn ids(&self) -> Vec<String> {
        let mut ids = self.stored_ids.clone();
        for held in &self.outside_database {
            add_id(&mut ids, &held.record.id);
        }
        ids.reverse();
        ids
    }

    /// Returns a new game id. Ids sort by age, even if the clock has been set back.
    pub fn new_id(&mut self) -> String {
        let date_of = |id: &String| i64::from_str_radix(id.get(..DATE_DIGITS)?, 16).ok();
        let newest = self.stored_ids.last().and_then(date_of).unwrap_or(0).max(self.last_id_date);
        self.last_id_date = self.device.date().max(newest + 1);
        format!("{:011x}{:08x}", self.last_id_date, self.device.random() as u32)
    }

    /// Requests the id of every replay. Answered by `Arrival::ReplayIds`.
    pub fn list(&self) {
        self.outbox.ask_storage(StorageRequest::new(Purpose::ListReplays).listing(REPLAY_PREFIX));
    }

    /// Requests these replays. Answered by `Arrival::Replays`.
    pub fn fetch(&self, ids: &[String], wanted_for: ReplayUse) {
        let request = StorageRequest::new(Purpose::FetchReplays(wanted_for));
        self.outbox.ask_storage(ids.iter().fold(request, |request, id| request.reading(&key_of(id))));
    }

    /// Requests the newest replays. Older ones are kept only for a rank or a day.
    pub fn fetch_recent(&self, wanted_for: ReplayUse) {
        let ids = self.ids();
        self.fetch(&ids[..ids.len().min(MAX_UNPINNED)], wanted_for);
    }

    pub fn store(&self, record: ReplayRecord) {
        self.write(StorageRequest::new(Purpose::StoreReplay), vec![record]);
    }

    /// Keeps a replay until the page closes, without storing it.
    pub fn hold(&mut self, record: ReplayRecord) {
        self.outside_database.push(HeldReplay { record, location: Location::NotWanted });
    }

    /// Retries the replays that IndexedDB refused. Those in memory also go to localStorage at once, since a closing
    /// page would never learn of a second failure.
    pub(crate) fn retry(&mut self) {
        let mut records = Vec::new();
        for index in 0..self.outside_database.len() {
            let HeldReplay { record, location } = &self.outside_database[index];
            if *location != Location::NotWanted {
                records.push(record.clone());
            }
            if *location == Location::Memory && self.write_to_local(record) {
                self.outside_database[index].location = Location::Local;
            }
        }
        if !records.is_empty() {
            self.write(StorageRequest::new(Purpose::StoreReplaysAgain), records);
        }
    }

    /// Adds the records to `request` and sends it. Each key is also read, since another tab or device may have stored a
    /// better ending of the same game, which `note_written` then restores.
    pub(crate) fn write(&self, mut request: StorageRequest, records: Vec<ReplayRecord>) {
        for record in records {
            let key = key_of(&record.id);
            request = request.reading(&key).writing(&key, Record::Replay(record));
        }
        self.outbox.ask_storage(request);
    }

    /// Replaces the list of stored ids. `keys` must have every replay's key, and may have keys of other kinds.
    pub(crate) fn note_listed(&mut self, keys: &[String]) {
        self.stored_ids.clear();
        for id in keys.iter().filter_map(|key| key.strip_prefix(REPLAY_PREFIX)) {
            add_id(&mut self.stored_ids, id);
        }
    }

    pub(crate) fn note_written(&mut self, request: StorageRequest, mut replaced: Vec<ReplayRecord>, pins: Pins) {
        let mut removed = 0;
        for (key, record) in request.writes {
            if let Some(Record::Replay(written)) = record {
                replaced.retain(|old| key_of(&old.id) != key || pins.prefers(old, &written));
                self.stop_holding(&written, pins);
                add_id(&mut self.stored_ids, &written.id);
            } else {
                self.stored_ids.retain(|id| key_of(id) != key);
                removed += 1;
            }
        }
        if !replaced.is_empty() {
            self.write(StorageRequest::new(Purpose::StoreReplaysAgain), replaced);
        }
        match request.purpose {
            Purpose::StoreReplay => self.prune(pins),
            Purpose::StoreReplaysAgain if removed > 0 => {
                self.outbox.notify(sentence!("notice.replays-removed", removed))
            }
            _ => {}
        }
    }

    pub(crate) fn note_failure(&mut self, request: StorageRequest, failure: Failure, pins: Pins) {
        let mut records = Vec::new();
        for (_, record) in request.writes {
            if let Some(Record::Replay(record)) = record {
                records.push(record);
            }
        }
        let unpinned = self.unpinned_keys(pins);
        if failure == Failure::Full && request.purpose == Purpose::StoreReplay && !unpinned.is_empty() {
            let again = StorageRequest::new(Purpose::StoreReplaysAgain);
            self.write(unpinned.iter().take(MAX_SWAPPED).fold(again, |again, key| again.deleting(key)), records);
        } else {
            for record in records {
                self.let_wait(record, pins);
            }
        }
    }

    /// Adds the matching replays outside IndexedDB to those that a request has read. Returns them newest first.
    pub(crate) fn complete(&self, prefixes: &[String], mut found: Vec<ReplayRecord>, pins: Pins) -> Vec<ReplayRecord> {
        let is_wanted = |record: &&ReplayRecord| prefixes.iter().any(|prefix| key_of(&record.id).starts_with(prefix));
        for record in self.outside_database.iter().map(|held| &held.record).filter(is_wanted) {
            match found.binary_search_by(|other| other.id.cmp(&record.id)) {
                Ok(index) if pins.prefers(record, &found[index]) => found[index] = record.clone(),
                Ok(_) => {}
                Err(index) => found.insert(index, record.clone()),
            }
        }
        found.reverse();
        found
    }

    /// Deletes the oldest unpinned replay if there are too many. Only one goes for each new replay, so that the next
    /// game does not wipe out an imported backup's.
    fn prune(&mut self, pins: Pins) {
        let unpinned = self.unpinned_keys(pins);
        if unpinned.len() > MAX_UNPINNED {
            self.outbox.ask_storage(StorageRequest::new(Purpose::PruneReplay).deleting(&unpinned[0]));
            // Another replay may be stored before the answer comes, and must not pick the same one.
            self.stored_ids.retain(|id| key_of(id) != unpinned[0]);
        }
    }

    /// Holds a replay that IndexedDB refused, in localStorage or else in memory, until a retry.
    fn let_wait(&mut self, record: ReplayRecord, pins: Pins) {
        let is_as_good = |held: &HeldReplay| held.record.id == record.id && !pins.prefers(&record, &held.record);
        if !self.outside_database.iter().any(is_as_good) {
            self.outside_database.retain(|held| held.record.id != record.id);
            let location = if self.write_to_local(&record) { Location::Local } else { Location::Memory };
            self.outside_database.push(HeldReplay { record, location });
        }
    }

    /// Returns whether the write succeeded.
    fn write_to_local(&self, record: &ReplayRecord) -> bool {
        let in_local = self.outside_database.iter().filter(|held| held.location == Location::Local);
        let used: usize = in_local.map(|held| held.record.code.len()).sum();
        used + record.code.len() <= MAX_LOCAL_LENGTH
            && self.device.write(&key_of(&record.id), Some(&json::write(record))).is_ok()
    }

    /// Drops the held copy of a replay that is now in IndexedDB, unless that copy is better. One that localStorage
    /// fails to delete stays held, and is merely stored again later.
    fn stop_holding(&mut self, written: &ReplayRecord, pins: Pins) {
        self.outside_database.retain(|HeldReplay { record, location }| {
            let is_still_needed = record.id != written.id || pins.prefers(record, written);
            is_still_needed || (*location == Location::Local && self.device.write(&key_of(&record.id), None).is_err())
        });
    }

    /// Returns the keys of the unpinned replays, oldest first.
    fn unpinned_keys(&self, pins: Pins) -> Vec<String> {
        let pinned = pins.game_ids();
        self.stored_ids.iter().filter(|id| !pinned.has(id)).map(|id| key_of(id)).collect()
    }
}

fn key_of(id: &str) -> String {
    format!("{REPLAY_PREFIX}{id}")
}

fn add_id(sorted: &mut Vec<String>, id: &str) {
    if let Err(index) = sorted.binary_search_by(|known| known.as_str().cmp(id)) {
        sorted.insert(index, id.into());
    }
}
