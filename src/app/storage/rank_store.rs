//! Keeps the ranks in localStorage and in their mirror, in step with other tabs.

use super::local::LocalDocument;
use super::rank_list::{ListId, RankEntry};
use super::ranks::Ranks;
use super::request::{Purpose, RANKS_MIRROR, Record, StorageRequest};
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use std::rc::Rc;

pub struct RankStore {
    ranks: Ranks,
    local: LocalDocument<Ranks>,
}

impl RankStore {
    pub fn load(device: Rc<dyn Device>, outbox: &mut Outbox) -> Self {
        let local = LocalDocument::new("ranks", Ranks::read, device);
        Self { ranks: local.load(outbox).0.unwrap_or_default(), local }
    }

    pub fn get(&self) -> &Ranks {
        &self.ranks
    }

    /// Takes in what localStorage holds, and stores the result there.
    pub fn sync(&mut self, outbox: &mut Outbox) {
        let (stored, place) = self.local.load(outbox);
        let stored = stored.unwrap_or_default();
        // What is stored wins any tie, or two tabs could answer each other's writes for ever.
        let ours = std::mem::replace(&mut self.ranks, stored.clone());
        self.ranks.merge(ours);
        if self.ranks != stored {
            self.local.save(place, &self.ranks, outbox);
        }
    }

    pub fn add(&mut self, list: &ListId, title: &str, entry: RankEntry, outbox: &mut Outbox) {
        self.ranks.list_mut(list, title).add_result(entry, list.mode);
        self.store(outbox);
    }

    pub fn rename(&mut self, game_id: &str, name: &str, outbox: &mut Outbox) {
        if self.ranks.rename(game_id, name) {
            self.store(outbox);
        }
    }

    pub fn clear(&mut self, list: &ListId, outbox: &mut Outbox) {
        self.sync(outbox);
        self.ranks.list_mut(list, "").clear();
        self.store(outbox);
    }

    /// Returns how many entries the backup has added.
    pub fn restore(&mut self, backup: Ranks, outbox: &mut Outbox) -> usize {
        self.sync(outbox);
        let before = self.ranks.clone();
        self.ranks.restore(backup);
        self.store(outbox);
        self.ranks.entries().filter(|entry| !before.has_game(&entry.id)).count()
    }

    pub fn take_in_mirror(&mut self, mirror: Ranks, outbox: &mut Outbox) {
        let before = self.ranks.clone();
        self.ranks.merge(mirror);
        if self.ranks != before {
            self.store(outbox);
        }
    }

    /// The request also reads the mirror that it replaces, in case that held something which this tab lacks.
    fn store(&mut self, outbox: &mut Outbox) {
        self.sync(outbox);
        let request = StorageRequest::new(Purpose::MirrorRanks).reading(RANKS_MIRROR);
        outbox.ask_storage(request.writing(RANKS_MIRROR, Record::Ranks(self.ranks.clone())));
    }
}
