//! Holds every rank list.
//!
//! Copies merge to the same result in any order, so tabs, backups and the crash mirror cannot undo each other.

use super::format::RANKS;
use super::rank_list::{ListId, RankEntry, RankList};
use crate::engine::mode::Mode;
use crate::json::Value;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranks {
    version: u32,
    /// Each key is that of a `ListId`.
    lists: BTreeMap<String, RankList>,
}

impl Default for Ranks {
    fn default() -> Self {
        Self { version: RANKS.version(), lists: BTreeMap::new() }
    }
}

impl Ranks {
    pub fn read(document: Value) -> Option<Self> {
        let mut ranks = Self::default();
        for (key, list) in RANKS.read::<Self>(document)?.lists {
            let id = ListId::from_key(&key)?;
            ranks.lists.insert(key, list.checked(id.mode)?);
        }
        Some(ranks)
    }

    pub fn lists(&self) -> impl Iterator<Item = (ListId, &RankList)> {
        self.lists.iter().filter_map(|(key, list)| Some((ListId::from_key(key)?, list)))
    }

    pub fn list(&self, id: &ListId) -> Option<&RankList> {
        self.lists.get(&id.key())
    }

    /// `day` counts only in a Daily list.
    pub fn top(&self, id: &ListId, day: i64) -> &[RankEntry] {
        self.list(id).map_or(&[], |list| list.top(id.mode, day))
    }

    pub fn entries(&self) -> impl Iterator<Item = &RankEntry> {
        self.lists.values().flat_map(RankList::entries)
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.entries().any(|entry| entry.id == id)
    }

    /// Use it in place of `has_game` to look for many games.
    pub fn game_ids(&self) -> BTreeSet<&str> {
        let mut ids = BTreeSet::new();
        ids.extend(self.entries().map(|entry| entry.id.as_str()));
        ids
    }

    /// Makes the list if there is none yet.
    pub fn list_mut(&mut self, id: &ListId, title: &str) -> &mut RankList {
        self.lists.entry(id.key()).or_insert_with(|| RankList::new(title))
    }

    /// Returns whether that changed anything.
    pub fn rename(&mut self, game_id: &str, name: &str) -> bool {
        self.lists.values_mut().any(|list| list.rename(game_id, name))
    }

    pub fn merge(&mut self, other: Self) {
        self.combine(other, RankList::merge);
    }

    /// A backup's entries come back even into a list that was cleared since.
    pub fn restore(&mut self, backup: Self) {
        self.combine(backup, RankList::unite);
    }

    fn combine(&mut self, other: Self, combine_lists: fn(&mut RankList, RankList, Mode)) {
        for (key, theirs) in other.lists {
            if let Some(id) = ListId::from_key(&key) {
                let ours = self.lists.entry(key).or_insert_with(|| RankList::new(theirs.title()));
                combine_lists(ours, theirs, id.mode);
            }
        }
    }
}
