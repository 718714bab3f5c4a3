//! Stores unfinished games. A game keeps one key for life, and whoever plays it holds the Web Lock of that name.

use super::kept_game::KeptGame;
use super::outbox::{Outbox, Request};
use super::request::{Candidate, Candidates, Found, GAME_PREFIX, Intent, Purpose, Record, StorageRequest};
use super::saved_game::{Extent, Journal, SavedGame};
use super::undo::Undo;
use chagok_base::device::Device;
use chagok_base::json;
use std::rc::Rc;

pub struct Saves {
    /// Cache of the unfinished games of every page, newest first. Also the fallback when storage fails.
    kept: Vec<KeptGame>,
    locked_key: Option<String>,
    /// The key and stream length of the latest save that IndexedDB confirmed.
    confirmed: Option<(String, usize)>,
    /// Tombstones: keys of discarded games, whose records may not have been deleted yet.
    ended_keys: Vec<String>,
    /// Keys of kept games that may exist only in memory.
    unwritten_keys: Vec<String>,
    /// Keys of games whose latest save IndexedDB refused.
    failed_keys: Vec<String>,
    device: Rc<dyn Device>,
    outbox: Outbox,
}

impl Saves {
    pub(crate) fn new(device: Rc<dyn Device>, outbox: Outbox) -> Self {
        Self {
            kept: Vec::new(),
            locked_key: None,
            confirmed: None,
            ended_keys: Vec::new(),
            unwritten_keys: Vec::new(),
            failed_keys: Vec::new(),
            device,
            outbox,
        }
    }

    pub fn new_key(&self, page_key: &str) -> String {
        format!("{GAME_PREFIX}{page_key}:{:x}", self.device.random())
    }

    pub fn kept(&self) -> &[KeptGame] {
        &self.kept
    }

    pub fn find(&self, key: &str) -> Option<&KeptGame> {
        self.kept.iter().find(|kept| kept.key == key)
    }

    /// Takes a game off the list without deleting its save, as when it is back on the board.
    pub fn forget(&mut self, key: &str) {
        self.kept.retain(|kept| kept.key != key);
        self.unwritten_keys.retain(|unwritten| unwritten != key);
    }

    /// Returns the games last played on this page, newest last.
    pub fn candidates_for(&self, page_keys: &[&str]) -> Vec<Candidate> {
        self.kept
            .iter()
            .rev()
            .filter(|kept| kept.page_key().is_some_and(|key| page_keys.contains(&key)))
            .map(|kept| self.candidate(kept))
            .collect()
    }

    fn candidate(&self, kept: &KeptGame) -> Candidate {
        Candidate { key: kept.key.clone(), has_journal: self.read_journal(&kept.key).is_some() }
    }

    /// Rereads the saved games, which other tabs may have changed. Answered by `Arrival::SavedGames`.
    pub fn list(&self) {
        self.outbox.ask_storage(StorageRequest::new(Purpose::ListGames).reading(GAME_PREFIX));
    }

    /// Asks for the lock of a game that the player has chosen from the list.
    pub fn choose(&self, key: &str, intent: Intent) {
        if let Some(kept) = self.find(key) {
            self.take_lock(Candidates { candidate: self.candidate(kept), others: Vec::new(), intent });
        }
    }

    pub fn take_lock(&self, offer: Candidates) {
        self.outbox.push(Request::TakeLock(offer));
    }

    /// Rereads a game once its lock is held, since the previous holder may have saved it meanwhile.
    pub fn reread(&self, offer: Candidates) {
        let key = offer.candidate.key.clone();
        self.outbox.ask_storage(StorageRequest::new(Purpose::FetchGame(offer)).reading(&key));
    }

    pub fn hold_lock(&mut self, key: Option<&str>) {
        if self.locked_key.as_deref() != key {
            self.locked_key = key.map(String::from);
            self.give_back_other_locks();
        }
    }

    pub fn give_back_other_locks(&self) {
        self.outbox.push(Request::HoldLock(self.locked_key.clone()));
    }

    pub fn save(&self, key: &str, game: SavedGame) {
        let purpose = Purpose::SaveGame { key: key.into(), extent: game.extent() };
        self.outbox.ask_storage(StorageRequest::new(purpose).writing(key, Record::Game(game)));
    }

    /// Writes the game's journal, and returns whether that succeeded. A failure raises no warning: the journal only
    /// backs up the record, whose own failure does.
    pub fn write_journal(&self, key: &str, game: &SavedGame) -> bool {
        let confirmed_length = match &self.confirmed {
            Some((confirmed_key, length)) if confirmed_key == key => *length,
            _ => 0,
        };
        self.put_journal(key, Some(&game.journal(confirmed_length)))
    }

    /// Stores and lists a game that leaves the board unfinished.
    pub fn keep(&mut self, kept: KeptGame) {
        self.ended_keys.retain(|ended| *ended != kept.key);
        if kept.is_stored() {
            self.save(&kept.key, kept.game.clone());
        }
        if !(kept.is_stored() && self.write_journal(&kept.key, &kept.game)) {
            self.unwritten_keys.push(kept.key.clone());
        }
        self.remember(kept);
    }

    /// Adds a game from a backup, unless it is in play here or the local save is as far along. Returns whether it did.
    pub fn import(&mut self, kept: KeptGame) -> bool {
        let is_known = self.find(&kept.key).is_some_and(|known| known.game.extent() >= kept.game.extent());
        let is_news = !is_known && self.locked_key.as_ref() != Some(&kept.key);
        if is_news {
            self.keep(kept);
        }
        is_news
    }

    /// Returns whether a kept game is in storage, and so will survive the page.
    pub fn outlasts_page(&self, key: &str) -> bool {
        self.unwritten_keys.iter().all(|unwritten| unwritten != key)
    }

    pub(crate) fn has_failed_write(&self) -> bool {
        !self.failed_keys.is_empty()
    }

    /// Retries the failed saves of kept games. The caller must save the game on the board itself.
    pub(crate) fn retry(&self) {
        for kept in self.failed_keys.iter().filter_map(|key| self.find(key)) {
            self.save(&kept.key, kept.game.clone());
            self.write_journal(&kept.key, &kept.game);
        }
    }

    /// Deletes a game at the player's request, and returns the undo. The caller must hold its lock.
    pub fn erase(&mut self, key: &str) -> Option<Undo> {
        let kept = self.find(key)?.clone();
        self.discard(key);
        Some(Undo::SavedGame(Box::new(kept)))
    }

    pub fn discard(&mut self, key: &str) {
        self.forget(key);
        if key.starts_with(GAME_PREFIX) {
            self.ended_keys.push(key.into());
            self.failed_keys.retain(|failed| failed != key);
            self.confirmed.take_if(|(confirmed_key, _)| confirmed_key == key);
            self.put_journal(key, None);
            self.outbox.ask_storage(StorageRequest::new(Purpose::DiscardGame).deleting(key));
        }
    }

    pub(crate) fn note_failed(&mut self, key: String) {
        if !self.failed_keys.contains(&key) && !self.has_ended(&key) {
            self.failed_keys.push(key);
        }
    }

    pub(crate) fn note_saved(&mut self, key: &str, extent: Extent) {
        self.failed_keys.retain(|failed| failed != key);
        if self.find(key).is_some_and(|kept| kept.game.extent() <= extent) {
            self.unwritten_keys.retain(|unwritten| unwritten != key);
        }
        if !self.has_ended(key) {
            self.confirmed = Some((key.into(), extent.stream_length));
        }
        // Delete the journal only of the game in play here. A closing page's journal must stay, since it also tells the
        // next page that the lock is about to be released.
        if self.locked_key.as_deref() == Some(key)
            && self.read_journal(key).is_some_and(|journal| journal.extent() <= extent)
        {
            self.put_journal(key, None);
        }
    }

    /// Updates the list from the records whose keys start with `prefix`, and from their journals. If IndexedDB has
    /// failed (`found` is `None`), uses the journals alone.
    pub fn take_in(&mut self, prefix: &str, found: Option<&Found>) {
        let mut keys = self.device.keys();
        // A game that has both a record and a journal is joined only once.
        for key in found.map_or(&[][..], |found| &found.keys) {
            if key.starts_with(prefix) && !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix) && !self.has_ended(key));
        if found.is_some() {
            keys.extend_from_slice(&self.unwritten_keys);
            self.kept.retain(|kept| !kept.key.starts_with(prefix) || keys.contains(&kept.key));
        }
        let records = found.map_or(&[][..], |found| &found.games);
        for key in keys {
            let record = records.iter().find(|(known, _)| *known == key).map(|(_, game)| game.clone());
            if let Some(game) = SavedGame::join(record, self.read_journal(&key)) {
                self.remember(KeptGame { key, game });
            }
        }
    }

    fn has_ended(&self, key: &str) -> bool {
        self.ended_keys.iter().any(|ended| ended == key)
    }

    fn read_journal(&self, key: &str) -> Option<Journal> {
        let text = self.device.read(key).ok()??;
        Journal::read(json::parse(&text).ok()?)
    }

    /// Writes a journal, or removes it for `None`. Returns whether that succeeded.
    fn put_journal(&self, key: &str, journal: Option<&Journal>) -> bool {
        self.device.write(key, journal.map(json::write).as_deref()).is_ok()
    }

    fn remember(&mut self, new: KeptGame) {
        if self.find(&new.key).is_some_and(|known| known.game.extent() > new.game.extent()) {
            return;
        }
        self.kept.retain(|kept| kept.key != new.key);
        let is_newer = |other: &KeptGame| (other.game.date, &other.game.id) > (new.game.date, &new.game.id);
        self.kept.insert(self.kept.partition_point(is_newer), new);
    }
}
