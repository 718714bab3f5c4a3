//! A set kept as a sorted list. Each instantiation of `BTreeSet` would add over a kilobyte to the download.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<T>", bound(deserialize = "T: Ord + Deserialize<'de>"))]
pub struct SortedSet<T>(Vec<T>);

impl<T> Default for SortedSet<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord> From<Vec<T>> for SortedSet<T> {
    fn from(mut items: Vec<T>) -> Self {
        items.sort_unstable();
        items.dedup();
        Self(items)
    }
}

impl<T> std::ops::Deref for SortedSet<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Ord> SortedSet<T> {
    /// Returns whether the item is new.
    pub fn insert(&mut self, item: T) -> bool {
        let Err(index) = self.0.binary_search(&item) else { return false };
        self.0.insert(index, item);
        true
    }

    pub fn unite(&mut self, mut other: Self) {
        if !other.is_empty() {
            other.0.append(&mut self.0);
            *self = other.0.into();
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        self.0.retain(is_kept);
    }

    pub fn keep_greatest(&mut self, count: usize) {
        self.0.drain(..self.0.len().saturating_sub(count));
    }

    /// Keeps only the least item of each run of items that `are_alike`.
    pub fn keep_least_of(&mut self, are_alike: impl Fn(&T, &T) -> bool) {
        self.0.dedup_by(|later, first| are_alike(first, later));
    }

    /// Keeps only the greatest item of each run of items that `are_alike`.
    pub fn keep_greatest_of(&mut self, are_alike: impl Fn(&T, &T) -> bool) {
        self.0.reverse();
        self.keep_least_of(are_alike);
        self.0.reverse();
    }
}

impl<T: AsRef<str>> SortedSet<T> {
    pub fn has(&self, text: &str) -> bool {
        self.0.binary_search_by(|item| item.as_ref().cmp(text)).is_ok()
    }
}
