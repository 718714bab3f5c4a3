//! Keeps the ranks in localStorage and in their mirror, in step with other tabs.

use super::local::{Loaded, LocalDocument};
use super::rank_list::{ListId, RankEntry, RankList};
use super::ranks::Ranks;
use super::request::{Purpose, RANKS_MIRROR, RanksMirror, Record, StorageRequest};
use super::undo::Undo;
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::engine::dealer::hash;
use crate::json;
use std::rc::Rc;

pub struct RankStore {
    ranks: Ranks,
    local: LocalDocument<Ranks>,
    /// This is the hash of the text that was last written. A mirror with that text has nothing new.
    written: u64,
    has_local_failed: bool,
    has_mirror_failed: bool,
}

impl RankStore {
    pub fn load(device: Rc<dyn Device>, outbox: &mut Outbox) -> Self {
        let mut local = LocalDocument::new("ranks", Ranks::read, device);
        let ranks = if let Loaded::Changed(stored) = local.load(outbox) { stored } else { Ranks::default() };
        Self { ranks, local, written: 0, has_local_failed: false, has_mirror_failed: false }
    }

    pub fn get(&self) -> &Ranks {
        &self.ranks
    }

    /// Whether the latest change will outlast the page.
    pub fn is_stored(&self) -> bool {
        !self.has_local_failed || !self.has_mirror_failed
    }

    /// Takes in what localStorage holds, and stores the result there.
    pub fn sync(&mut self, outbox: &mut Outbox) {
        if self.take_in_local(outbox) {
            self.has_local_failed = !self.local.save(&json::write(&self.ranks), outbox);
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

    /// `day` counts only in a Daily list.
    pub fn clear(&mut self, list: &ListId, day: i64, outbox: &mut Outbox) {
        self.sync(outbox);
        let erased = self.ranks.list_mut(list, "").clear(list.mode, day);
        self.store(outbox);
        outbox.offer_undo(sentence!("notice.ranks-cleared"), Undo::Ranks(list.clone(), erased));
    }

    pub fn put_back(&mut self, list: &ListId, erased: RankList, outbox: &mut Outbox) {
        self.sync(outbox);
        self.ranks.list_mut(list, erased.title()).unite(erased, list.mode);
        self.store(outbox);
    }

    /// Returns how many entries the backup has added.
    pub fn restore(&mut self, backup: Ranks, outbox: &mut Outbox) -> usize {
        self.sync(outbox);
        let before = self.ranks.clone();
        self.ranks.restore(backup);
        self.store(outbox);
        let known = before.game_ids();
        self.ranks.entries().filter(|entry| !known.contains(entry.id.as_str())).count()
    }

    pub fn take_in_mirror(&mut self, mirror: RanksMirror, outbox: &mut Outbox) {
        // Years of ranks are slow to read, and the mirror is nearly always the same text.
        if let Some(text) = mirror.text().filter(|text| self.local.holds(text)) {
            self.written = hash(text.as_bytes());
            return;
        }
        let Some(mirror) = mirror.read() else { return };
        let before = self.ranks.clone();
        self.ranks.merge(mirror);
        if self.ranks != before {
            self.store(outbox);
        }
    }

    /// The mirror that was written over may have held something which this tab lacks.
    pub fn note_mirrored(&mut self, replaced: Option<RanksMirror>, own_hash: u64, outbox: &mut Outbox) {
        self.has_mirror_failed = false;
        let is_own = |mirror: &RanksMirror| mirror.text().is_some_and(|text| hash(text.as_bytes()) == own_hash);
        if let Some(mirror) = replaced.filter(|mirror| !is_own(mirror)) {
            self.take_in_mirror(mirror, outbox);
        }
    }

    pub fn note_mirror_failed(&mut self) {
        self.has_mirror_failed = true;
    }

    /// Returns whether this tab has something that localStorage lacks.
    fn take_in_local(&mut self, outbox: &mut Outbox) -> bool {
        match self.local.load(outbox) {
            Loaded::Missing => self.ranks != Ranks::default(),
            Loaded::Unchanged => self.has_local_failed,
            Loaded::Changed(stored) => {
                // What is stored wins any tie, or two tabs could answer each other's writes for ever.
                let ours = std::mem::replace(&mut self.ranks, stored.clone());
                self.ranks.merge(ours);
                self.ranks != stored
            }
        }
    }

    fn store(&mut self, outbox: &mut Outbox) {
        self.take_in_local(outbox);
        let text = json::write(&self.ranks);
        self.has_local_failed = !self.local.save(&text, outbox);
        let own_hash = std::mem::replace(&mut self.written, hash(text.as_bytes()));
        let request = StorageRequest::new(Purpose::MirrorRanks { own_hash }).reading(RANKS_MIRROR);
        outbox.ask_storage(request.writing(RANKS_MIRROR, Record::Text(text)));
    }
}
