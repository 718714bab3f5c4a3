//! Keeps one document in sync across memory, localStorage, its IndexedDB mirror and other tabs.

use super::local::{Loaded, LocalCopy};
use super::mirror::Mirror;
use super::outbox::Outbox;
use super::request::{Found, StorageRequest};
use chagok_base::device::Device;
use chagok_base::json::{self, Value};
use std::rc::Rc;

/// A stored value whose copies can be merged in any order.
pub trait Document: Clone + Default + PartialEq {
    /// The key in localStorage, after `chagok:`.
    const NAME: &'static str;
    /// The key prefix in IndexedDB. Ends in the format's version, so that no release deletes a later release's copies.
    const MIRROR: &'static str;

    /// Returns `None` if the document is damaged, or of a later version.
    fn read(document: Value) -> Option<Self>;

    fn write(&self) -> String;

    /// Merges another copy into this one. Must be commutative, associative and idempotent.
    fn merge(&mut self, other: Self);
}

/// The operations of a replica that do not depend on its document's type.
pub trait Synced {
    /// Merges what another tab has put in localStorage, and retries any failed write.
    fn sync(&mut self);

    /// Handles the reply to any request. `found` is `None` if the request failed.
    fn receive(&mut self, request: &StorageRequest, found: Option<&Found>);

    fn has_failed_write(&self) -> bool;

    /// Returns whether both stores refused the latest change, which will then be lost with the page.
    fn is_only_in_memory(&self) -> bool;
}

pub struct Replica<T> {
    value: T,
    local: LocalCopy,
    mirror: Mirror,
}

impl<T: Document> Replica<T> {
    /// Loads the document from localStorage. The mirror's copies arrive later, through `receive`.
    pub fn load(device: &Rc<dyn Device>, outbox: &Outbox) -> Self {
        let mut replica = Self {
            value: T::default(),
            local: LocalCopy::new(T::NAME, device.clone(), outbox.clone()),
            mirror: Mirror::new(T::MIRROR.into(), device.clone(), outbox.clone()),
        };
        replica.merge_local();
        for copy in replica.local.texts_under_later_keys().iter().filter_map(|text| parse(text)) {
            replica.merge(copy);
        }
        replica
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn is_blocked(&self) -> bool {
        self.local.is_blocked()
    }

    /// Makes a change on top of what other tabs have stored, and stores the result.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let is_local_behind = self.merge_local();
        let before = self.value.clone();
        let outcome = change(&mut self.value);
        if is_local_behind || self.value != before {
            self.store();
        }
        outcome
    }

    pub fn merge(&mut self, other: T) {
        self.change(|value| value.merge(other));
    }

    /// Merges in the copy in localStorage. Returns whether this tab has something that localStorage lacks.
    fn merge_local(&mut self) -> bool {
        let mut stored = None;
        let loaded = self.local.load(&mut |text| {
            stored = parse::<T>(text);
            stored.is_some()
        });
        let Some(stored) = stored else {
            return if loaded == Loaded::Missing { self.value != T::default() } else { self.local.has_failed_write() };
        };
        // Starting from the stored copy is quicker when a page opens, since ours is then empty.
        let ours = std::mem::replace(&mut self.value, stored.clone());
        self.value.merge(ours);
        self.value != stored || self.local.has_failed_write()
    }

    fn store(&mut self) {
        let text = self.value.write();
        self.local.save(&text);
        self.mirror.save(text);
    }

    fn merge_mirror(&mut self, key: &str, copy: &Value) {
        let read = match copy.text() {
            // Years of ranks are slow to parse, so skip a copy that matches localStorage, as it nearly always does.
            Some(text) if self.local.holds(text) => Some(T::default()),
            Some(text) => parse(text),
            // Earlier releases stored an object.
            None => T::read(copy.clone()),
        };
        if let Some(read) = read {
            // Mark the copy as merged first, so that any write caused by the merge deletes it.
            self.mirror.note_merged(key);
            self.merge(read);
        }
    }
}

impl<T: Document> Synced for Replica<T> {
    fn sync(&mut self) {
        if self.merge_local() || self.mirror.has_failed_write() {
            self.store();
        }
    }

    fn receive(&mut self, request: &StorageRequest, found: Option<&Found>) {
        self.mirror.note_outcome(request, found.is_none());
        for (key, copy) in found.map_or(&[][..], |found| &found.mirrors) {
            if self.mirror.may_hold_news(key) {
                self.merge_mirror(key, copy);
            }
        }
    }

    fn has_failed_write(&self) -> bool {
        self.local.has_failed_write() || self.mirror.has_failed_write()
    }

    fn is_only_in_memory(&self) -> bool {
        self.local.has_failed_write() && self.mirror.has_failed_write()
    }
}

fn parse<T: Document>(text: &str) -> Option<T> {
    T::read(json::parse(text).ok()?)
}
