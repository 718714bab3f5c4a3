//! JSON documents in a localStorage that may be blocked, full or damaged.

use crate::app::world::World;
use crate::json::{self, Value};

/// How many unreadable values can be set aside under one name.
const MAX_ASIDE: u32 = 20;

/// Where a document may be written, and what is there now.
pub struct Slot {
    key: Option<String>,
    pub document: Value,
}

impl Slot {
    /// A value that cannot be read stays as it is, and the document moves on to `name~2`, `name~3` and so on.
    pub fn open(name: &str, is_readable: fn(&Value) -> bool, world: &mut World) -> Self {
        for number in 1..=MAX_ASIDE {
            let key = if number == 1 { format!("chagok:{name}") } else { format!("chagok:{name}~{number}") };
            let document = match world.device.read(&key) {
                Ok(Some(text)) => match json::parse(&text).ok().filter(is_readable) {
                    Some(document) => document,
                    None => continue,
                },
                Ok(None) if number == 1 => Value::Null,
                missing => {
                    world.warn(if missing.is_ok() {
                        sentence!("notice.set-aside")
                    } else {
                        sentence!("notice.storage")
                    });
                    Value::Null
                }
            };
            return Self { key: Some(key), document };
        }
        world.warn(sentence!("notice.storage"));
        Self { key: None, document: Value::Null }
    }

    pub fn save(self, document: &Value, world: &mut World) {
        if *document != self.document
            && self.key.is_none_or(|key| world.device.write(&key, Some(&json::write(document))).is_err())
        {
            world.warn(sentence!("notice.storage"));
        }
    }
}
