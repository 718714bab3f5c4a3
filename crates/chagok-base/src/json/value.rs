//! An untyped JSON value.

use super::writer::{write, write_object};
use std::fmt;

/// Limit on nesting. None of our formats reaches it.
pub const MAX_DEPTH: usize = 16;
/// Limit on the keys of one object. None of our formats reaches it.
pub const MAX_KEYS: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Text(String),
    List(Vec<Value>),
    /// An object's entries, sorted by key.
    Map(Vec<(String, Value)>),
    /// Binary data, which only IndexedDB stores.
    Bytes(Vec<u8>),
    /// The JSON text of a value that none of our formats holds: a fraction or a huge number. A JavaScript value past
    /// `MAX_DEPTH` or `MAX_KEYS` becomes `Other("null")`.
    Other(String),
}

impl Value {
    pub const EMPTY_MAP: Self = Self::Map(Vec::new());

    /// Returns the value at a key, or `Null` if the key is absent or this is not a map.
    pub fn get(&self, key: &str) -> &Self {
        search(self.entries(), key).map_or(&Self::Null, |index| &self.entries()[index].1)
    }

    pub fn set(&mut self, key: &str, value: Self) {
        if let Self::Map(entries) = self {
            match search(entries, key) {
                Ok(index) => entries[index].1 = value,
                Err(index) => entries.insert(index, (key.into(), value)),
            }
        }
    }

    /// Applies a merge patch (RFC 7386): maps merge key by key, `null` removes a key, and anything else replaces.
    pub fn patched(&self, patch: &Self) -> Self {
        let Self::Map(changes) = patch else { return patch.clone() };
        let kept = self.entries().iter().filter(|(key, _)| search(changes, key).is_err());
        let mut result = Self::Map(kept.cloned().collect());
        for (key, change) in changes.iter().filter(|(_, change)| !change.is_null()) {
            result.set(key, self.get(key).patched(change));
        }
        result
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn count(&self) -> Option<u32> {
        self.int()?.try_into().ok()
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }
}

fn search(entries: &[(String, Value)], key: &str) -> Result<usize, usize> {
    entries.binary_search_by(|(known, _)| known.as_str().cmp(key))
}

/// Writes JSON without serde, which would need a float for a fraction. Float formatting is a large download.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Null | Self::Bytes(_) => "null".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Int(number) => number.to_string(),
            Self::Other(json) => json.clone(),
            Self::Text(text) => write(text),
            Self::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(",")),
            Self::Map(entries) => {
                write_object(&Vec::from_iter(entries.iter().map(|(key, value)| (key.as_str(), value.to_string()))))
            }
        })
    }
}
