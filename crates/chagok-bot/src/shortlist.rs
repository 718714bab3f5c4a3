//! A bounded, sorted list that keeps the best items offered to it.

#[derive(Clone, Copy)]
pub struct Rated<T> {
    pub worth: i32,
    pub item: T,
}

/// Entries sorted best first. On a tie, the earlier offer comes first.
pub struct Shortlist<T> {
    entries: Vec<Rated<T>>,
    limit: usize,
}

impl<T> Shortlist<T> {
    pub fn of_best(limit: usize) -> Self {
        Self { entries: Vec::new(), limit }
    }

    pub fn unlimited() -> Self {
        Self::of_best(usize::MAX)
    }

    pub fn entries(&self) -> &[Rated<T>] {
        &self.entries
    }

    pub fn into_entries(self) -> Vec<Rated<T>> {
        self.entries
    }

    /// Returns whether an offer of this worth would be kept.
    pub fn has_room_for(&self, worth: i32) -> bool {
        self.entries.len() < self.limit || self.entries.last().is_some_and(|last| worth > last.worth)
    }

    pub fn offer(&mut self, worth: i32, item: T) {
        if self.has_room_for(worth) {
            let index = self.entries.partition_point(|entry| entry.worth >= worth);
            self.entries.insert(index, Rated { worth, item });
            self.entries.truncate(self.limit);
        }
    }

    /// Returns the items of exactly this worth.
    pub fn tied_at(&self, worth: i32) -> impl Iterator<Item = &T> {
        let first = self.entries.partition_point(|entry| entry.worth > worth);
        self.entries[first..].iter().take_while(move |entry| entry.worth == worth).map(|entry| &entry.item)
    }

    pub fn retain(&mut self, keeps: impl Fn(&T) -> bool) {
        self.entries.retain(|entry| keeps(&entry.item));
    }
}
