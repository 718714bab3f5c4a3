//! Keeps games in progress. A game has one key for life, and whoever plays it holds the Web Lock of that name.

use super::kept_game::KeptGame;
use super::request::{Candidate, Found, GAME_PREFIX, Purpose, Record, StorageRequest};
use super::saved_game::{Reach, SavedGame, Tail};
use super::undo::Undo;
use crate::app::host::device::Device;
use crate::app::host::effect::HostRequest;
use crate::app::host::outbox::{Outbox, Topic};
use crate::json;
use std::rc::Rc;

pub struct Saves {
    /// Every game that was found or left, of any page, is here, newest first. It stands in where storage fails.
    kept: Vec<KeptGame>,
    locked_key: Option<String>,
    /// IndexedDB is known to hold a stream of this length under this key.
    confirmed: Option<(String, usize)>,
    /// These games have ended, and their records may be slow to go.
    ended_keys: Vec<String>,
    /// No storage is known to have the kept games of these keys.
    unwritten_keys: Vec<String>,
    device: Rc<dyn Device>,
}

impl Saves {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self {
            kept: Vec::new(),
            locked_key: None,
            confirmed: None,
            ended_keys: Vec::new(),
            unwritten_keys: Vec::new(),
            device,
        }
    }

    pub fn new_key(&self, slot: &str) -> String {
        format!("{GAME_PREFIX}{slot}:{:x}", self.device.random())
    }

    pub fn kept(&self) -> &[KeptGame] {
        &self.kept
    }

    pub fn find(&self, key: &str) -> Option<&KeptGame> {
        self.kept.iter().find(|kept| kept.key == key)
    }

    /// The game is back on the board.
    pub fn forget(&mut self, key: &str) {
        self.kept.retain(|kept| kept.key != key);
        self.unwritten_keys.retain(|unwritten| unwritten != key);
    }

    /// The newest comes last.
    pub fn candidates_for(&self, slot: &str) -> Vec<Candidate> {
        self.kept.iter().rev().filter(|kept| kept.slot() == Some(slot)).map(|kept| self.candidate(kept)).collect()
    }

    pub fn candidate(&self, kept: &KeptGame) -> Candidate {
        Candidate { key: kept.key.clone(), has_tail: self.read_tail(&kept.key).is_some() }
    }

    pub fn hold_lock(&mut self, key: Option<&str>, outbox: &mut Outbox) {
        if self.locked_key.as_deref() != key {
            self.locked_key = key.map(String::from);
            self.give_back_other_locks(outbox);
        }
    }

    pub fn give_back_other_locks(&self, outbox: &mut Outbox) {
        outbox.ask(HostRequest::HoldLock(self.locked_key.clone()));
    }

    pub fn save(&self, key: &str, game: SavedGame, outbox: &mut Outbox) {
        let purpose = Purpose::SaveGame { key: key.into(), reach: game.reach() };
        outbox.ask_storage(StorageRequest::new(purpose).writing(key, Record::Game(game)));
    }

    /// A tail only backs the record up, and the player is warned when the record fails. Returns whether it is stored.
    pub fn write_tail(&self, key: &str, game: &SavedGame) -> bool {
        let confirmed_length = match &self.confirmed {
            Some((confirmed_key, length)) if confirmed_key == key => *length,
            _ => 0,
        };
        self.put_tail(key, Some(&game.tail(confirmed_length)))
    }

    /// Takes a game that leaves the board unfinished.
    pub fn keep(&mut self, kept: KeptGame, outbox: &mut Outbox) {
        self.ended_keys.retain(|ended| *ended != kept.key);
        if kept.is_stored() {
            self.save(&kept.key, kept.game.clone(), outbox);
        }
        if !(kept.is_stored() && self.write_tail(&kept.key, &kept.game)) {
            self.unwritten_keys.push(kept.key.clone());
        }
        self.remember(kept);
    }

    /// Takes a game from a backup, unless it is in play here or has got further since. Returns whether it did.
    pub fn import(&mut self, kept: KeptGame, outbox: &mut Outbox) -> bool {
        let is_known = self.find(&kept.key).is_some_and(|known| known.game.reach() >= kept.game.reach());
        let is_news = !is_known && self.locked_key.as_ref() != Some(&kept.key);
        if is_news {
            self.keep(kept, outbox);
        }
        is_news
    }

    pub fn outlasts_page(&self, key: &str) -> bool {
        self.unwritten_keys.iter().all(|unwritten| unwritten != key)
    }

    pub fn say_where_kept(&self, key: &str, outbox: &mut Outbox) {
        let notice = if self.outlasts_page(key) { sentence!("notice.kept") } else { sentence!("notice.kept-for-now") };
        outbox.notify_of(Topic::GameKept, notice);
    }

    /// The player has removed it from the list.
    pub fn erase(&mut self, key: &str, outbox: &mut Outbox) {
        if let Some(kept) = self.find(key).cloned() {
            self.discard(key, outbox);
            outbox.offer_undo(sentence!("notice.game-removed"), Undo::SavedGame(Box::new(kept)));
        }
    }

    pub fn discard(&mut self, key: &str, outbox: &mut Outbox) {
        self.forget(key);
        if key.starts_with(GAME_PREFIX) {
            self.ended_keys.push(key.into());
            self.confirmed.take_if(|(confirmed_key, _)| confirmed_key == key);
            self.put_tail(key, None);
            outbox.ask_storage(StorageRequest::new(Purpose::DiscardGame).deleting(key));
        }
    }

    pub fn note_saved(&mut self, key: &str, reach: Reach, outbox: &mut Outbox) {
        if self.find(key).is_some_and(|kept| kept.game.reach() <= reach && !self.outlasts_page(key)) {
            self.unwritten_keys.retain(|unwritten| unwritten != key);
            if outbox.has_notice_of(Topic::GameKept) {
                self.say_where_kept(key, outbox);
            }
        }
        if !self.has_ended(key) {
            self.confirmed = Some((key.into(), reach.stream_length));
        }
        // The tail of a closing page stays, since it also tells the next page that the lock is about to go.
        if self.locked_key.as_deref() == Some(key) && self.read_tail(key).is_some_and(|tail| tail.reach() <= reach) {
            self.put_tail(key, None);
        }
    }

    /// Takes in the records whose keys start with `prefix`, and their tails. Without an answer from IndexedDB there
    /// are only the tails.
    pub fn take_in(&mut self, prefix: &str, found: Option<&Found>) {
        let mut keys = self.device.keys();
        // A game that has both a record and a tail is joined only once.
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
            if let Some(game) = SavedGame::join(record, self.read_tail(&key)) {
                self.remember(KeptGame { key, game });
            }
        }
    }

    fn has_ended(&self, key: &str) -> bool {
        self.ended_keys.iter().any(|ended| ended == key)
    }

    fn read_tail(&self, key: &str) -> Option<Tail> {
        let text = self.device.read(key).ok()??;
        Tail::read(json::parse(&text).ok()?)
    }

    /// Returns whether localStorage took it. `None` removes the tail.
    fn put_tail(&self, key: &str, tail: Option<&Tail>) -> bool {
        self.device.write(key, tail.map(json::write).as_deref()).is_ok()
    }

    fn remember(&mut self, new: KeptGame) {
        if self.find(&new.key).is_some_and(|known| known.game.reach() > new.game.reach()) {
            return;
        }
        self.kept.retain(|kept| kept.key != new.key);
        let is_newer = |other: &KeptGame| (other.game.date, &other.game.id) > (new.game.date, &new.game.id);
        self.kept.insert(self.kept.partition_point(is_newer), new);
    }
}
