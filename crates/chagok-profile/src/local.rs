//! Reads and writes one JSON document in localStorage, which may be blocked, full or damaged.

use super::outbox::Outbox;
use chagok_base::device::Device;
use std::rc::Rc;

/// Highest fallback key. An unreadable document is left untouched, and the next key is used: `name~2`, `name~3` and so
/// on.
const LAST_KEY: u32 = 20;

pub struct LocalCopy {
    name: &'static str,
    /// Number of the key in use. Greater than `LAST_KEY` when every key holds something unreadable.
    key_number: u32,
    /// The text last read or written there, which need not be parsed again.
    known_text: Option<String>,
    is_blocked: bool,
    has_failed_write: bool,
    device: Rc<dyn Device>,
    outbox: Outbox,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loaded {
    Missing,
    Unchanged,
    Changed,
}

impl LocalCopy {
    pub fn new(name: &'static str, device: Rc<dyn Device>, outbox: Outbox) -> Self {
        Self { name, key_number: 1, known_text: None, is_blocked: false, has_failed_write: false, device, outbox }
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    pub fn has_failed_write(&self) -> bool {
        self.has_failed_write
    }

    /// Returns whether this is the text last read or written.
    pub fn holds(&self, text: &str) -> bool {
        self.known_text.as_deref() == Some(text)
    }

    /// Reads the document, and passes it to `parse` if someone else has changed it. If `parse` returns false, moves on
    /// to the next key.
    pub fn load(&mut self, parse: &mut dyn FnMut(&str) -> bool) -> Loaded {
        let first_tried = self.key_number;
        while self.key_number <= LAST_KEY {
            let item = self.device.read(&self.key(self.key_number));
            self.is_blocked = item.is_err();
            match item.ok().flatten() {
                Some(text) if self.holds(&text) => return Loaded::Unchanged,
                Some(text) if parse(&text) => {
                    self.known_text = Some(text);
                    return Loaded::Changed;
                }
                Some(_) => self.key_number += 1,
                None => break,
            }
        }
        if self.key_number != first_tried {
            self.outbox.notify(sentence!("notice.set-aside"));
        }
        self.known_text = None;
        Loaded::Missing
    }

    /// Returns the texts under later keys, written by a release that could not read the current one.
    pub fn texts_under_later_keys(&self) -> Vec<String> {
        (self.key_number + 1..=LAST_KEY).map_while(|number| self.device.read(&self.key(number)).ok()?).collect()
    }

    /// Writes the document. Call `load` first, so that nothing unread is overwritten.
    pub fn save(&mut self, text: &str) {
        self.has_failed_write =
            self.key_number > LAST_KEY || self.device.write(&self.key(self.key_number), Some(text)).is_err();
        if !self.has_failed_write {
            self.known_text = Some(text.into());
        }
    }

    fn key(&self, number: u32) -> String {
        if number == 1 { format!("chagok:{}", self.name) } else { format!("chagok:{}~{number}", self.name) }
    }
}
