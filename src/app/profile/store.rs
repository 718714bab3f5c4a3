//! Versioned JSON documents in a key-value storage that may be blocked, full or damaged.

use crate::json::{self, Value};
use crate::sentence::Sentence;

/// Of everything that is stored or exported as JSON.
pub const VERSION: i64 = 1;
/// How many unreadable values can be set aside under one name.
const MAX_ASIDE: u32 = 20;

pub struct Unavailable;

pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// Must refuse a key that it cannot read.
    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    /// Milliseconds since 1970.
    fn date(&self) -> i64;
    /// The player's calendar day of a date, as `YYYY-MM-DD`.
    fn day(&self, date: i64) -> String;
    fn random(&self) -> u64;
}

pub fn is_current(document: &Value) -> bool {
    document.get("version").int() == Some(VERSION)
}

pub struct Store {
    pub device: Box<dyn Device>,
    notice: Option<Sentence>,
    has_warned: bool,
}

/// Where a document may be written, and what is there now.
pub struct Slot {
    key: Option<String>,
    pub document: Value,
}

impl Store {
    pub fn new(device: Box<dyn Device>) -> Self {
        Self { device, notice: None, has_warned: false }
    }

    /// A value that cannot be read stays as it is, and the document moves on to `name~2`, `name~3` and so on.
    pub fn open(&mut self, name: &str, is_valid: fn(&Value) -> bool) -> Slot {
        for number in 1..=MAX_ASIDE {
            let key = if number == 1 { format!("chagok:{name}") } else { format!("chagok:{name}~{number}") };
            let Ok(text) = self.device.read(&key) else {
                self.warn(sentence!("notice.storage"));
                return Slot { key: Some(key), document: Value::Null };
            };
            let Some(text) = text else {
                if number > 1 {
                    self.warn(sentence!("notice.set-aside"));
                }
                return Slot { key: Some(key), document: Value::Null };
            };
            if let Some(document) =
                json::parse(&text).ok().filter(|document| is_current(document) && is_valid(document))
            {
                return Slot { key: Some(key), document };
            }
        }
        self.warn(sentence!("notice.storage"));
        Slot { key: None, document: Value::Null }
    }

    pub fn save(&mut self, slot: Slot, mut document: Value) {
        document.set("version", VERSION.into());
        if document != slot.document
            && slot.key.is_none_or(|key| self.device.write(&key, &json::write(&document)).is_err())
        {
            self.warn(sentence!("notice.storage"));
        }
    }

    pub fn take_notice(&mut self) -> Option<Sentence> {
        self.notice.take()
    }

    /// One quiet notice is enough.
    pub fn warn(&mut self, notice: Sentence) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notice = Some(notice);
        }
    }
}
