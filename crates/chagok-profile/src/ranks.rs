//! The stored document that holds every rank list.
//!
//! Copies merge to the same result in any order, so tabs, backups and the IndexedDB mirror cannot undo each other.

use super::rank_list::{ListId, RankEntry, RankList};
use super::replica::Document;
use super::versions::RANKS;
use chagok_base::Map;
use chagok_base::json::{self, Value};
use chagok_base::sorted_set::SortedSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranks {
    version: u32,
    /// Keyed by `ListId::key`.
    lists: Map<RankList>,
}

impl Default for Ranks {
    fn default() -> Self {
        Self { version: RANKS.version(), lists: Map::new() }
    }
}

impl Document for Ranks {
    const NAME: &'static str = "ranks";
    const MIRROR: &'static str = "chagok:ranks:1";

    fn read(document: Value) -> Option<Self> {
        let mut ranks = Self::default();
        for (key, list) in RANKS.read::<Self>(document)?.lists {
            let id = ListId::from_key(&key)?;
            ranks.lists.insert(id.key(), list.checked(id.mode)?);
        }
        Some(ranks)
    }

    fn write(&self) -> String {
        json::write(self)
    }

    fn merge(&mut self, other: Self) {
        for (key, theirs) in other.lists {
            if let Some(id) = ListId::from_key(&key) {
                self.list_mut(&id, theirs.title()).merge(theirs, id.mode);
            }
        }
    }
}

impl Ranks {
    pub fn lists(&self) -> impl Iterator<Item = (ListId, &RankList)> {
        self.lists.iter().filter_map(|(key, list)| Some((ListId::from_key(key)?, list)))
    }

    pub fn list(&self, id: &ListId) -> Option<&RankList> {
        self.lists.get(&id.key())
    }

    /// Returns a list's top ten. `day` matters only in a Daily list.
    pub fn top(&self, id: &ListId, day: i64) -> &[RankEntry] {
        self.list(id).map_or(&[], |list| list.top(id.mode, day))
    }

    pub fn entries(&self) -> impl Iterator<Item = &RankEntry> {
        self.lists.values().flat_map(RankList::entries)
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.entries().any(|entry| entry.id == id)
    }

    /// Returns the id of every ranked game. Faster than `has_game` for many lookups.
    pub fn game_ids(&self) -> SortedSet<&str> {
        Vec::from_iter(self.entries().map(|entry| entry.id.as_str())).into()
    }

    /// Returns a list, creating it with `title` if it does not exist.
    pub fn list_mut(&mut self, id: &ListId, title: &str) -> &mut RankList {
        self.lists.entry(id.key()).or_insert_with(|| RankList::new(title))
    }

    pub fn rename(&mut self, game_id: &str, name: &str) {
        for (_, list) in self.lists.iter_mut() {
            list.rename(game_id, name);
        }
    }

    /// Merges a backup, whose entries come back even into a list that was cleared since. Returns how many it has added.
    pub fn restore(&mut self, mut backup: Self) -> usize {
        for (key, list) in &mut backup.lists {
            list.take_round_of(self.lists.get(key));
        }
        let before = self.clone();
        self.merge(backup);
        let known = before.game_ids();
        self.entries().filter(|entry| !known.has(&entry.id)).count()
    }
}
