//! The storage of a browser that a test holds: localStorage, IndexedDB and Web Locks.

use chagok_base::json::{self, Value};
use chagok_profile::progress::Progress;
use chagok_profile::replica::Document;
use chagok_profile::request::{Failure, Found, Record, StorageRequest};
use chagok_testing::device::FakeDevice;
use chagok_testing::support::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;

/// What the tabs of one origin share.
#[derive(Default)]
pub struct Disk {
    pub device: Rc<FakeDevice>,
    pub records: RefCell<BTreeMap<String, Value>>,
    /// Each lock's holder.
    pub locks: RefCell<BTreeMap<String, u64>>,
    /// Of IndexedDB. A full one still reads and deletes.
    pub failure: Cell<Option<Failure>>,
    pub room_for_replays: Cell<Option<usize>>,
}

impl Deref for Disk {
    type Target = FakeDevice;

    fn deref(&self) -> &FakeDevice {
        &self.device
    }
}

impl Disk {
    pub fn ids(&self, prefix: &str) -> Vec<String> {
        self.records.borrow().keys().filter_map(|key| key.strip_prefix(prefix)).map(String::from).collect()
    }

    pub fn progress(&self) -> Progress {
        let stored = self.items.borrow().get("chagok:progress").map(|text| json::parse(text).unwrap());
        stored.map_or_else(Progress::default, |stored| Progress::read(stored).unwrap())
    }

    /// The next tab finds every game free, as on a page without Web Locks.
    pub fn lose_locks(&self) {
        self.locks.take();
    }

    pub fn transact(&self, request: &StorageRequest) -> Result<Found, Failure> {
        let adds = request.writes.iter().any(|(_, record)| record.is_some());
        if let Some(failure) = self.failure.get().filter(|&failure| adds || failure == Failure::Unavailable) {
            return Err(failure);
        }
        let mut records = self.records.borrow().clone();
        let starting =
            |prefix: &str| Vec::from_iter(records.clone().into_iter().filter(|(key, _)| key.starts_with(prefix)));
        let mut found: Vec<_> = request.reads.iter().flat_map(|prefix| starting(prefix)).collect();
        found.extend(request.lists.into_iter().flat_map(starting).map(|(key, _)| (key, Value::Null)));
        for (key, record) in &request.writes {
            match record {
                Some(record) => records.insert(key.clone(), as_stored(record)),
                None => records.remove(key),
            };
        }
        if self
            .room_for_replays
            .get()
            .is_some_and(|room| records.keys().filter(|key| key.contains(":replay:")).count() > room)
        {
            return Err(Failure::Full);
        }
        self.records.replace(records);
        Ok(Found::read(found))
    }
}

/// IndexedDB holds a saved game's stream as bytes, where JSON has a list.
fn as_stored(record: &Record) -> Value {
    let mut fields = json!(record);
    let stream = fields.as_object_mut().and_then(|fields| fields.remove("stream"));
    let mut stored = value(&fields);
    if let Some(stream) = stream {
        stored.set("stream", Value::Bytes(serde_json::from_value(stream).unwrap()));
    }
    stored
}
