//! Mirrors a document to IndexedDB, where it survives a crash or a full localStorage.
//!
//! No copy is ever overwritten. Each write takes a new key and deletes only the copies that it has merged, so one tab
//! cannot erase what another has just written.

use super::outbox::Outbox;
use super::request::{Purpose, Record, StorageRequest};
use chagok_base::device::Device;
use std::rc::Rc;

pub struct Mirror {
    /// Prefix of every copy's key. Earlier releases wrote their single copy under exactly this key.
    prefix: String,
    /// Keys of the copies that the document in memory includes.
    merged_keys: Vec<String>,
    has_failed_write: bool,
    device: Rc<dyn Device>,
    outbox: Outbox,
}

/// Returns the size of a copy, which ends its key, so that a list of keys gives the room that they take.
pub fn bytes_under(key: &str) -> Option<usize> {
    key.rsplit_once(':')?.1.parse::<u32>().ok().map(|bytes| bytes as usize)
}

impl Mirror {
    pub fn new(prefix: String, device: Rc<dyn Device>, outbox: Outbox) -> Self {
        Self { prefix, merged_keys: Vec::new(), has_failed_write: false, device, outbox }
    }

    pub fn has_failed_write(&self) -> bool {
        self.has_failed_write
    }

    /// Returns whether a key holds a copy that needs merging. The bare prefix always may, since it can be overwritten.
    pub fn may_hold_news(&self, key: &str) -> bool {
        key == self.prefix || (key.starts_with(&self.prefix) && !self.has_merged(key))
    }

    pub fn note_merged(&mut self, key: &str) {
        if !self.has_merged(key) {
            self.merged_keys.push(key.into());
        }
    }

    pub fn save(&mut self, text: String) {
        let key = format!("{}:{:x}:{}", self.prefix, self.device.random(), text.len());
        let mut request = StorageRequest::new(Purpose::Mirror(self.prefix.clone())).writing(&key, Record::Text(text));
        for merged in &self.merged_keys {
            request = request.deleting(merged);
        }
        self.outbox.ask_storage(request);
        self.merged_keys.push(key);
    }

    /// Records whether a write of this mirror succeeded. Ignores every other request.
    pub fn note_outcome(&mut self, request: &StorageRequest, has_failed: bool) {
        if !matches!(&request.purpose, Purpose::Mirror(prefix) if *prefix == self.prefix) {
            return;
        }
        self.has_failed_write = has_failed;
        for (key, record) in &request.writes {
            let is_absent = if has_failed { record.is_some() } else { record.is_none() };
            if is_absent {
                self.merged_keys.retain(|merged| merged != key);
            }
        }
    }

    fn has_merged(&self, key: &str) -> bool {
        self.merged_keys.iter().any(|merged| merged == key)
    }
}
