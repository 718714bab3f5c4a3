//! The results that have been collected for one Daily or one contest.

use super::versions::TABLE;
use chagok_base::hash::hash;
use chagok_base::json::{self, Value};
use chagok_base::sorted_set::SortedSet;

/// Only short codes are kept. Names and scores come from playing them back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// Each code, with the date on which it was first seen.
    results: SortedSet<(String, i64)>,
    /// A hash of each code that was removed.
    removed: SortedSet<String>,
}

impl Table {
    /// Returns `None` if the document is damaged, or of a later version.
    pub fn read(document: Value) -> Option<Self> {
        let document = TABLE.migrate(document).ok()?;
        let result = |pair: &Value| {
            let [code, date] = pair.list()? else { return None };
            Some((code.text()?.into(), date.int()?))
        };
        let results: Option<Vec<_>> = document.get("results").list()?.iter().map(result).collect();
        let removed = json::read(document.get("removed").clone())?;
        Some(Self { results: results?.into(), removed })
    }

    pub fn write(&self) -> String {
        json::write_object(&[
            ("version", TABLE.version().to_string()),
            ("results", json::write(&self.results)),
            ("removed", json::write(&self.removed)),
        ])
    }

    /// Commutative, associative and idempotent: a code keeps its earliest date, and a removal always wins.
    pub fn merge(&mut self, other: Self) {
        self.removed.unite(other.removed);
        self.results.unite(other.results);
        self.results.keep_least_of(|first, second| first.0 == second.0);
        if !self.removed.is_empty() {
            self.results.retain(|(code, _)| !self.removed.has(&mark_of(code)));
        }
    }

    /// Returns whether the code is in the table, or was removed from it.
    pub fn knows(&self, code: &str) -> bool {
        self.results.binary_search_by(|(known, _)| known.as_str().cmp(code)).is_ok() || self.was_removed(code)
    }

    pub fn was_removed(&self, code: &str) -> bool {
        self.removed.has(&mark_of(code))
    }

    /// Adds a result after all that are there, even if the clock has stood still or gone back.
    pub fn add(&mut self, code: String, date: i64) {
        if !self.knows(&code) {
            let date = self.results.iter().map(|(_, seen)| seen + 1).fold(date, i64::max);
            self.results.insert((code, date));
        }
    }

    pub fn remove(&mut self, code: &str) {
        self.removed.insert(mark_of(code));
        self.results.retain(|(known, _)| known != code);
    }

    /// Returns the codes by when each was first seen, and then by the code.
    pub fn codes(&self) -> Vec<String> {
        let mut order = Vec::from_iter(self.results.iter().enumerate().map(|(index, (_, date))| (*date, index)));
        order.sort_unstable();
        order.into_iter().map(|(_, index)| self.results[index].0.clone()).collect()
    }

    pub fn result_count(&self) -> usize {
        self.results.len()
    }

    pub fn code_bytes(&self) -> usize {
        self.results.iter().map(|(code, _)| code.len()).sum()
    }
}

fn mark_of(code: &str) -> String {
    format!("{:x}", hash(code.as_bytes()))
}
