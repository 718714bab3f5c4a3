//! Keeps JSON documents in a localStorage that may be blocked, full or damaged.

use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::json::{self, Value};
use serde::Serialize;
use std::rc::Rc;

/// No more unreadable values are set aside under one name.
const MAX_ASIDE: u32 = 20;

pub struct LocalDocument<T> {
    name: &'static str,
    read: fn(Value) -> Option<T>,
    device: Rc<dyn Device>,
}

/// The document may be written under this key. There is none when every key is taken by something unreadable.
pub struct Place(Option<String>);

impl<T: Serialize> LocalDocument<T> {
    pub fn new(name: &'static str, read: fn(Value) -> Option<T>, device: Rc<dyn Device>) -> Self {
        Self { name, read, device }
    }

    /// A value that cannot be read stays as it is, and the document moves on to `name~2`, `name~3` and so on.
    pub fn load(&self, outbox: &mut Outbox) -> (Option<T>, Place) {
        for number in 1..=MAX_ASIDE {
            let key =
                if number == 1 { format!("chagok:{}", self.name) } else { format!("chagok:{}~{number}", self.name) };
            match self.device.read(&key) {
                Ok(Some(text)) => match json::parse(&text).ok().and_then(self.read) {
                    Some(document) => return (Some(document), Place(Some(key))),
                    None => continue,
                },
                Ok(None) if number == 1 => {}
                Ok(None) => outbox.warn_once(sentence!("notice.set-aside")),
                Err(_) => outbox.warn_once(sentence!("notice.storage")),
            }
            return (None, Place(Some(key)));
        }
        outbox.warn_once(sentence!("notice.storage"));
        (None, Place(None))
    }

    pub fn save(&self, Place(key): Place, document: &T, outbox: &mut Outbox) {
        let is_written = key.is_some_and(|key| self.device.write(&key, Some(&json::write(document))).is_ok());
        if !is_written {
            outbox.warn_once(sentence!("notice.storage"));
        }
    }
}
