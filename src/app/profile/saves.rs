//! Keeps games in progress. A game has one key for life, and whoever plays it holds the Web Lock of that name.

use super::saved::SavedGame;
use crate::app::archive::{self, Errand, Job, Offer, Records};
use crate::app::effect::Effect;
use crate::app::world::World;
use crate::json::{self, Value};

pub const PREFIX: &str = "chagok:game:";

#[derive(Default)]
pub struct Saves {
    /// Every game that was found or left, of any page, newest first. It stands in where storage fails.
    pub kept: Vec<(String, SavedGame)>,
    held: Option<String>,
    /// The key, and the length of its stream, that IndexedDB is known to hold.
    confirmed: (String, usize),
    /// Games that have ended, whose records may be slow to go.
    ended: Vec<String>,
}

pub fn new_key(slot: &str, world: &World) -> String {
    format!("{PREFIX}{slot}:{:x}", world.device.random())
}

fn tail_of(key: &str, world: &World) -> Value {
    world.device.read(key).ok().flatten().and_then(|text| json::parse(&text).ok()).unwrap_or_default()
}

impl Saves {
    pub fn hold(&mut self, key: Option<&str>, world: &mut World) {
        if self.held.as_deref() != key {
            self.held = key.map(String::from);
            self.give_back_other_locks(world);
        }
    }

    pub fn give_back_other_locks(&self, world: &mut World) {
        world.cause(Effect::Hold(self.held.clone()));
    }

    pub fn save(&self, key: &str, game: &SavedGame, world: &mut World) {
        world.run(Job::writing(Errand::SaveGame, key, game.record()));
    }

    /// The text that completes what IndexedDB is known to hold.
    pub fn tail(&self, key: &str, game: &SavedGame) -> String {
        json::write(&game.tail(if self.confirmed.0 == key { self.confirmed.1.min(game.stream.len()) } else { 0 }))
    }

    pub fn write_tail(&self, key: &str, game: &SavedGame, world: &World) -> bool {
        world.device.write(key, Some(&self.tail(key, game))).is_ok()
    }

    /// For a game that leaves the board unfinished. One without a key lasts as long as the page.
    pub fn keep(&mut self, key: Option<String>, game: SavedGame, world: &mut World) {
        if let Some(key) = &key {
            self.save(key, &game, world);
            self.write_tail(key, &game, world);
        }
        self.remember(key.unwrap_or(game.id.clone()), game);
    }

    pub fn discard(&mut self, key: &str, world: &mut World) {
        self.kept.retain(|(known, _)| known != key);
        if key.starts_with(PREFIX) {
            self.ended.push(key.into());
            let _ = world.device.write(key, None);
            world.run(Job::writing(Errand::DiscardGame, key, Value::Null));
        }
    }

    /// A failed save leaves a tail instead. No replay is given up for it.
    pub fn saved(&mut self, job: &Job, has_worked: bool, world: &mut World) {
        let Some((key, game)) = job.writes.first().and_then(|(key, record)| Some((key, SavedGame::read(record)?)))
        else {
            return;
        };
        if self.ended.contains(key) {
            return;
        }
        let is_latest =
            SavedGame::join(&job.writes[0].1, &tail_of(key, world)).is_some_and(|all| all.reach() == game.reach());
        if has_worked {
            self.confirmed = (key.clone(), game.stream.len());
            // The tail of a closing page also tells the next one that its lock is about to go.
            if is_latest && self.held.as_ref() == Some(key) {
                let _ = world.device.write(key, None);
            }
        } else {
            if is_latest {
                self.write_tail(key, &game, world);
            }
            world.warn(sentence!("notice.storage"));
        }
    }

    /// Takes in the records whose keys start with `prefix`, and their tails. `None` when IndexedDB did not answer.
    pub fn take_in(&mut self, prefix: &str, records: Option<&Records>, world: &World) {
        let mut keys = world.device.keys();
        keys.extend(records.into_iter().flatten().map(|(key, _)| key.clone()));
        keys.retain(|key| key.starts_with(prefix) && !self.ended.contains(key));
        if records.is_some() {
            self.kept.retain(|(key, _)| !key.starts_with(prefix) || keys.contains(key));
        }
        for key in keys {
            let record = records.map_or(&Value::Null, |records| archive::find(records, &key));
            if let Some(game) = SavedGame::join(record, &tail_of(&key, world)) {
                self.remember(key, game);
            }
        }
    }

    pub fn find(&self, key: &str) -> Option<&SavedGame> {
        self.kept.iter().find(|(known, _)| known == key).map(|(_, game)| game)
    }

    /// The games of a slot, or with no slot the game of this key.
    pub fn offer(&self, slot: Option<&str>, key: &str, world: &World) -> Offer {
        let is_wanted = |(known, game): &&(String, SavedGame)| match slot {
            Some(slot) => game.slot.as_deref().or(known.split(':').nth(2)) == Some(slot) && known.starts_with(PREFIX),
            None => known == key,
        };
        let keys =
            self.kept.iter().rev().filter(is_wanted).map(|(key, _)| (key.clone(), !tail_of(key, world).is_null()));
        Offer { keys: keys.collect(), slot: slot.map(String::from) }
    }

    fn remember(&mut self, key: String, game: SavedGame) {
        if self.find(&key).is_none_or(|known| known.reach() <= game.reach()) {
            self.kept.retain(|(known, _)| *known != key);
            self.kept.insert(
                self.kept.partition_point(|(_, other)| (other.date, &other.id) > (game.date, &game.id)),
                (key, game),
            );
        }
    }
}
