//! One JSON document in a localStorage that may be blocked, full or damaged.

use super::outbox::Outbox;
use chagok_base::device::Device;
use std::rc::Rc;

/// A document that cannot be read stays as it is, and the next key is used: `name~2`, `name~3` and so on up to this.
const LAST_KEY: u32 = 20;

pub struct LocalCopy {
    name: &'static str,
    /// Which of the keys is in use. It is past the last one when all hold something unreadable.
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

    pub fn holds(&self, text: &str) -> bool {
        self.known_text.as_deref() == Some(text)
    }

    /// Hands a text that someone else has written to `parse`, which returns whether it could read it.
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

    /// Returns what a release that could not read this key has written under the later ones.
    pub fn texts_under_later_keys(&self) -> Vec<String> {
        (self.key_number + 1..=LAST_KEY).map_while(|number| self.device.read(&self.key(number)).ok()?).collect()
    }

    /// Call `load` first, so that nothing unread is written over.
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
