//! Typed, range-checked access to the values of a rule file. Every error names the field and says what is allowed.

use chagok_base::json::Value;
use chagok_base::named::{self, Named};
use chagok_base::sentence::Result;

/// A JSON value and its path in the file, such as `board.rows`.
pub struct Node<'a> {
    pub value: &'a Value,
    pub path: String,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_null()
    }

    pub fn get(&self, key: &str) -> Self {
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Self { value: self.value.get(key), path }
    }

    /// Returns the entries of an object. An absent field has none.
    pub fn entries(&self) -> Result<&'a [(String, Value)]> {
        if self.is_absent() || self.value.is_map() {
            Ok(self.value.entries())
        } else {
            Err(sentence!("error.field.object", self.path))
        }
    }

    /// Rejects an object that has a key outside this space-separated list, and suggests the nearest known key.
    pub fn allow(self, keys: &str) -> Result<Self> {
        match self.entries()?.iter().find(|(key, _)| keys.split(' ').all(|known| known != key)) {
            Some((key, _)) => {
                let nearest = keys.split(' ').min_by_key(|known| strsim::levenshtein(known, key));
                Err(sentence!("error.field.unknown", self.get(key).path, nearest.unwrap_or_default()))
            }
            None => Ok(self),
        }
    }

    /// Reads an integer in an inclusive range. Accepts a number in quotes too.
    pub fn int(&self, least: i32, most: i32) -> Result<i32> {
        match self.value.int().or_else(|| self.value.text()?.trim().parse().ok()) {
            Some(number) if (least.into()..=most.into()).contains(&number) => Ok(number as i32),
            _ => Err(sentence!("error.field.number", self.path, least, most)),
        }
    }

    pub fn count(&self, key: &str, least: i32, most: i32, default: u32) -> Result<u32> {
        let node = self.get(key);
        if node.is_absent() { Ok(default) } else { Ok(node.int(least, most)? as u32) }
    }

    /// Reads a list of counts. An absent list holds the default alone.
    pub fn counts(&self, key: &str, longest: usize, most: i32, default: u32) -> Result<Vec<u32>> {
        let node = self.get(key);
        if node.is_absent() {
            return Ok(vec![default]);
        }
        let mut counts = Vec::new();
        for item in node.list(1, longest)? {
            counts.push(item.int(0, most)? as u32);
        }
        Ok(counts)
    }

    pub fn flag(&self, key: &str, default: bool) -> Result<bool> {
        match self.value.get(key) {
            Value::Null => Ok(default),
            Value::Bool(flag) => Ok(*flag),
            _ => Ok(self.get(key).one_of(&["true", "false"])? == Some(0)),
        }
    }

    /// Reads an enum variant by name. Defaults to the first variant.
    pub fn choice<T: Named>(&self, key: &str) -> Result<T> {
        Ok(T::ALL[self.get(key).one_of(T::NAMES)?.unwrap_or(0)])
    }

    /// Returns the index of the name that the field holds, or `None` if it is absent.
    pub fn one_of(&self, names: &[&str]) -> Result<Option<usize>> {
        let position = self.value.text().and_then(|name| named::position(names, name));
        if position.is_none() && !self.is_absent() {
            return Err(sentence!("error.field.choice", self.path, names.join(", ")));
        }
        Ok(position)
    }

    pub fn text(&self, key: &str, longest: usize) -> Result<&'a str> {
        match self.value.get(key) {
            Value::Null => Ok(""),
            Value::Text(text) if text.chars().count() <= longest => Ok(text.trim()),
            _ => Err(sentence!("error.field.text", self.get(key).path, longest)),
        }
    }

    pub fn list(&self, shortest: usize, longest: usize) -> Result<Vec<Self>> {
        let items = match self.value.list() {
            Some(items) if (shortest..=longest).contains(&items.len()) => items,
            _ if shortest == longest => return Err(sentence!("error.field.exact-list", self.path, longest)),
            _ => return Err(sentence!("error.field.list", self.path, shortest, longest)),
        };
        let mut fields = Vec::new();
        for (index, value) in items.iter().enumerate() {
            fields.push(Self { value, path: format!("{}[{index}]", self.path) });
        }
        Ok(fields)
    }
}
