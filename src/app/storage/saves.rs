//! Keeps games in progress. A game has one key for life, and whoever plays it holds the Web Lock of that name.

use super::request::{Candidate, Found, GAME_PREFIX, Purpose, Record, StorageRequest};
use super::saved_game::{Reach, SavedGame, Tail};
use crate::app::host::device::Device;
use crate::app::host::effect::HostRequest;
use crate::app::host::outbox::Outbox;
use crate::json;
use std::rc::Rc;

/// A game goes by these in storage.
#[derive(Clone, Default)]
pub struct Filing {
    /// It stays the same through every save and resume, so that a game ranks once.
    pub id: String,
    /// A game that is not to be saved has none.
    pub key: Option<String>,
    /// This names the page and the attributes that the game is played under.
    pub slot: String,
}

pub struct KeptGame {
    /// A game that is not to be saved goes by its id, and lasts as long as the page.
    pub key: String,
    pub game: SavedGame,
}

impl KeptGame {
    pub fn is_stored(&self) -> bool {
        self.key.starts_with(GAME_PREFIX)
    }

    fn slot(&self) -> Option<&str> {
        let (first_slot, _owner) = self.key.strip_prefix(GAME_PREFIX)?.split_once(':')?;
        Some(self.game.slot.as_deref().unwrap_or(first_slot))
    }
}

pub struct Saves {
    /// Every game that was found or left, of any page, is here, newest first. It stands in where storage fails.
    kept: Vec<KeptGame>,
    locked_key: Option<String>,
    /// IndexedDB is known to hold a stream of this length under this key.
    confirmed: Option<(String, usize)>,
    /// These games have ended, and their records may be slow to go.
    ended_keys: Vec<String>,
    device: Rc<dyn Device>,
}

impl Saves {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self { kept: Vec::new(), locked_key: None, confirmed: None, ended_keys: Vec::new(), device }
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

    /// A tail only backs the record up, and the player is warned when the record fails.
    pub fn write_tail(&self, key: &str, game: &SavedGame) {
        let confirmed_length = match &self.confirmed {
            Some((confirmed_key, length)) if confirmed_key == key => *length,
            _ => 0,
        };
        self.put_tail(key, Some(&game.tail(confirmed_length)));
    }

    /// Takes a game that leaves the board unfinished.
    pub fn keep(&mut self, key: Option<&str>, game: SavedGame, outbox: &mut Outbox) {
        if let Some(key) = key {
            self.save(key, game.clone(), outbox);
            self.write_tail(key, &game);
        }
        self.remember(KeptGame { key: key.unwrap_or(&game.id).into(), game });
    }

    pub fn discard(&mut self, key: &str, outbox: &mut Outbox) {
        self.forget(key);
        if key.starts_with(GAME_PREFIX) {
            self.ended_keys.push(key.into());
            self.put_tail(key, None);
            outbox.ask_storage(StorageRequest::new(Purpose::DiscardGame).deleting(key));
        }
    }

    pub fn note_saved(&mut self, key: &str, reach: Reach) {
        self.confirmed = Some((key.into(), reach.stream_length));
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
        self.forget(&new.key);
        let is_newer = |other: &KeptGame| (other.game.date, &other.game.id) > (new.game.date, &new.game.id);
        self.kept.insert(self.kept.partition_point(is_newer), new);
    }
}
