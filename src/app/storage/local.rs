//! Keeps JSON documents in a localStorage that may be blocked, full or damaged.

use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::json::{self, Value};
use std::rc::Rc;

/// No more unreadable values are set aside under one name.
const MAX_ASIDE: u32 = 20;

pub struct LocalDocument<T> {
    name: &'static str,
    read: fn(Value) -> Option<T>,
    device: Rc<dyn Device>,
    /// The document may be written under this key. There is none when every key is taken by something unreadable.
    key: Option<String>,
    /// This was the last text to be read or written there.
    known_text: Option<String>,
}

pub enum Loaded<T> {
    Missing,
    /// Nobody else has written since this tab last read or wrote it, so it is not parsed again.
    Unchanged,
    Changed(T),
}

impl<T> LocalDocument<T> {
    pub fn new(name: &'static str, read: fn(Value) -> Option<T>, device: Rc<dyn Device>) -> Self {
        Self { name, read, device, key: None, known_text: None }
    }

    /// A value that cannot be read stays as it is, and the document moves on to `name~2`, `name~3` and so on.
    pub fn load(&mut self, outbox: &mut Outbox) -> Loaded<T> {
        let known_text = self.known_text.take();
        for number in 1..=MAX_ASIDE {
            let suffix = if number == 1 { String::new() } else { format!("~{number}") };
            let key = self.key.insert(format!("chagok:{}{suffix}", self.name));
            match self.device.read(key) {
                Ok(Some(text)) => {
                    let is_known = known_text.as_ref() == Some(&text);
                    let loaded =
                        if is_known { Some(Loaded::Unchanged) } else { self.parse(&text).map(Loaded::Changed) };
                    let Some(loaded) = loaded else { continue };
                    self.known_text = Some(text);
                    return loaded;
                }
                Ok(None) if number == 1 => {}
                Ok(None) => outbox.warn_once(sentence!("notice.set-aside")),
                Err(_) => outbox.warn_once(sentence!("notice.storage")),
            }
            return Loaded::Missing;
        }
        outbox.warn_once(sentence!("notice.storage"));
        self.key = None;
        Loaded::Missing
    }

    /// Call `load` first. Returns whether localStorage took the text.
    pub fn save(&mut self, text: &str, outbox: &mut Outbox) -> bool {
        let is_written = self.key.as_ref().is_some_and(|key| self.device.write(key, Some(text)).is_ok());
        if is_written {
            self.known_text = Some(text.into());
        } else {
            outbox.warn_once(sentence!("notice.storage"));
        }
        is_written
    }

    pub fn holds(&self, text: &str) -> bool {
        self.known_text.as_deref() == Some(text)
    }

    fn parse(&self, text: &str) -> Option<T> {
        json::parse(text).ok().and_then(self.read)
    }
}
