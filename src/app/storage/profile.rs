//! The profile is the four stores together. It does what concerns more than one of them.

use super::backup::{Backup, MAX_WRITTEN_BYTES};
use super::kept_game::KeptGame;
use super::rank_list::{ListId, RankEntry};
use super::rank_store::RankStore;
use super::replay_record::ReplayRecord;
use super::replays::{Replays, with_replays};
use super::request::{
    Failure, Found, GAME_PREFIX, Offer, Purpose, RANKS_MIRROR, REPLAY_PREFIX, SETTINGS_MIRROR, StorageReply,
    StorageRequest,
};
use super::saves::Saves;
use super::settings::Settings;
use super::undo::Undo;
use super::{achievements, rule_files};
use crate::app::host::device::Device;
use crate::app::host::effect::{Delivery, HostRequest};
use crate::app::host::outbox::Outbox;
use crate::app::input::bindings;
use crate::app::input::keyset::Keyset;
use crate::engine::game::Game;
use crate::json;
use crate::named::Named;
use crate::sentence::Sentence;
use std::collections::BTreeSet;
use std::rc::Rc;

/// Each store keeps its own invariants, and a part that needs only one takes only that one.
pub struct Profile {
    pub settings: Settings,
    pub ranks: RankStore,
    pub saves: Saves,
    pub replays: Replays,
}

/// A reply from storage has brought this for the screen.
pub enum Arrival {
    /// The saved games are known, as far as they can be.
    SavedGames,
    /// The offer's candidate has been read afresh.
    SavedGame(Offer),
    SaveFailed,
    /// These are the ids of every replay, newest first.
    ReplayIds(Vec<String>),
    Replays(Vec<ReplayRecord>),
    /// These replays go into a backup, with the saved games, which have been read too.
    Export(Vec<ReplayRecord>),
    ReplayToWatch(ReplayRecord),
    ReplayToShare(ReplayRecord),
    /// This is the best game in the list that is being played.
    BestReplay(ReplayRecord),
}

impl Profile {
    pub fn load(device: &Rc<dyn Device>, outbox: &mut Outbox) -> Self {
        outbox.ask_storage(opening_request(false));
        Self {
            ranks: RankStore::load(device.clone(), outbox),
            settings: Settings::load(device.clone(), outbox),
            saves: Saves::new(device.clone()),
            replays: Replays::load(device.clone()),
        }
    }

    /// Says what of a finished game will be gone with the page, if anything.
    pub fn unstored_part(&self, game_id: &str) -> Option<Sentence> {
        if !self.ranks.is_stored() && self.ranks.get().has_game(game_id) {
            Some(sentence!("result.not-stored"))
        } else if !self.replays.outlasts_page(game_id) {
            Some(sentence!("result.replay-not-stored"))
        } else {
            None
        }
    }

    /// Says under which name a stored game was played.
    pub fn name_of(&self, game_id: &str) -> &str {
        let entry = self.ranks.get().entries().find(|entry| entry.id == game_id);
        entry.map(|entry| entry.name.as_str()).or(self.settings.player_name()).unwrap_or_default()
    }

    /// The name also goes to this game's rank, if it has one.
    pub fn name_player(&mut self, name: &str, game: &Game, outbox: &mut Outbox) {
        self.settings.set_player_name(name, outbox);
        let is_the_game =
            |entry: &&RankEntry| (entry.score, entry.time_ms) == (game.progress().tally.score, game.now());
        let entry = self.ranks.get().list(&ListId::of(game)).and_then(|list| list.entries().iter().find(is_the_game));
        if let Some(id) = entry.map(|entry| entry.id.clone()) {
            self.ranks.rename(&id, name, outbox);
        }
    }

    pub fn put_back(&mut self, undo: Undo, outbox: &mut Outbox) {
        match undo {
            Undo::Ranks(list, erased) => self.ranks.put_back(&list, erased, outbox),
            Undo::Settings(changes) => self.settings.change(changes, outbox),
            Undo::SavedGame(kept) => self.saves.keep(*kept, outbox),
        }
    }

    /// The notice waits until the replays are on the disk.
    pub fn import(&mut self, backup: Backup, outbox: &mut Outbox) {
        let games = backup.saved_games();
        let ranks_added = self.ranks.restore(backup.ranks, outbox);

        let mut imported = backup.settings;
        rule_files::make_room_for(&imported, &mut self.settings, outbox);
        for &keyset in Keyset::ALL {
            bindings::free_imported_keys(&mut imported, self.settings.stored(), keyset);
        }
        achievements::keep_better(&mut imported, self.settings.stored());
        self.settings.change(imported.into_iter().map(|(name, value)| (name, Some(value))).collect(), outbox);

        let request =
            StorageRequest::new(Purpose::Import { ranks_added, games }).reading(GAME_PREFIX).listing(REPLAY_PREFIX);
        outbox.ask_storage(with_replays(request, backup.replays));
    }

    pub fn receive(&mut self, StorageReply { request, outcome }: StorageReply, outbox: &mut Outbox) -> Option<Arrival> {
        let failure = outcome.as_ref().err().copied();
        let found = outcome.ok();
        let prefix = request.reads.first().cloned().unwrap_or_default();
        match request.purpose {
            Purpose::Open { is_patient } => return self.open(found, is_patient, outbox),
            Purpose::MirrorRanks { own_hash } => match found {
                Some(found) => self.ranks.note_mirrored(found.ranks, own_hash, outbox),
                None => self.ranks.note_mirror_failed(),
            },
            Purpose::MirrorSettings | Purpose::DiscardGame => {}
            Purpose::SaveGame { key, reach } if failure.is_none() => self.saves.note_saved(&key, reach, outbox),
            Purpose::SaveGame { .. } => return Some(Arrival::SaveFailed),
            Purpose::ListGames => {
                self.saves.take_in(&prefix, found.as_ref());
                return Some(Arrival::SavedGames);
            }
            Purpose::FetchGame(offer) => {
                self.saves.take_in(&prefix, found.as_ref());
                return Some(Arrival::SavedGame(offer));
            }
            Purpose::StoreReplay | Purpose::StoreReplaysAgain => self.note_replays_written(request, failure, outbox),
            Purpose::Import { ranks_added, ref games } => {
                self.saves.take_in(GAME_PREFIX, found.as_ref());
                let games_added = self.import_games(games, outbox);
                let mut known_keys = BTreeSet::new();
                known_keys.extend(found.iter().flat_map(|found| &found.keys).map(String::as_str));
                let replays_added = request.writes.iter().filter(|(key, _)| !known_keys.contains(key.as_str())).count();
                self.note_replays_written(request, failure, outbox);
                let notice = match games_added {
                    0 => sentence!("notice.imported", ranks_added, replays_added),
                    _ => sentence!("notice.imported-games", ranks_added, replays_added, games_added),
                };
                outbox.notify(if failure.is_some() { notice.because(sentence!("notice.storage")) } else { notice });
            }
            Purpose::Export => {
                self.saves.take_in(GAME_PREFIX, found.as_ref());
                return Some(Arrival::Export(self.replays_in(found, &request)));
            }
            Purpose::ListReplays => {
                if let Some(found) = found {
                    self.replays.note_listed(&found.keys);
                }
                return Some(Arrival::ReplayIds(self.replays.ids()));
            }
            Purpose::ReadReplays => return Some(Arrival::Replays(self.replays_in(found, &request))),
            Purpose::FetchBest => return self.replays_in(found, &request).pop().map(Arrival::BestReplay),
            Purpose::WatchReplay | Purpose::ShareReplay => match self.replays_in(found, &request).pop() {
                Some(record) if request.purpose == Purpose::ShareReplay => return Some(Arrival::ReplayToShare(record)),
                Some(record) => return Some(Arrival::ReplayToWatch(record)),
                None => outbox.notify(sentence!("notice.no-replay")),
            },
        }
        None
    }

    /// If IndexedDB has not answered in time, the game starts without it, and a patient request goes on waiting.
    fn open(&mut self, found: Option<Found>, is_patient: bool, outbox: &mut Outbox) -> Option<Arrival> {
        self.saves.take_in(GAME_PREFIX, found.as_ref());
        match found {
            Some(found) => {
                if let Some(mirror) = found.ranks {
                    self.ranks.take_in_mirror(mirror, outbox);
                }
                if let Some(mirror) = found.settings {
                    self.settings.take_in_mirror(mirror, outbox);
                }
                self.replays.note_listed(&found.keys);
            }
            None if is_patient => return None,
            None => outbox.ask_storage(opening_request(true)),
        }
        Some(Arrival::SavedGames)
    }

    fn replays_in(&self, found: Option<Found>, request: &StorageRequest) -> Vec<ReplayRecord> {
        self.replays.complete(&request.reads, found.unwrap_or_default().replays)
    }

    fn note_replays_written(&mut self, request: StorageRequest, failure: Option<Failure>, outbox: &mut Outbox) {
        match failure {
            None => self.replays.note_written(request, outbox),
            Some(failure) => self.replays.note_failure(request, failure, self.ranks.get(), outbox),
        }
    }

    /// A game that has ranked since the backup was made is over. Returns how many it has taken.
    fn import_games(&mut self, games: &[KeptGame], outbox: &mut Outbox) -> usize {
        let unfinished = games.iter().filter(|kept| !self.ranks.get().has_game(&kept.game.id));
        unfinished.filter(|&kept| self.saves.import(kept.clone(), outbox)).count()
    }

    /// The game on the board is taken from there, since storage may have failed to take it.
    pub fn export(&mut self, on_board: Option<KeptGame>, replays: Vec<ReplayRecord>, outbox: &mut Outbox) {
        self.ranks.sync(outbox);
        let mut games = self.saves.kept().to_vec();
        games.retain(|kept| on_board.as_ref().is_none_or(|on_board| on_board.key != kept.key));
        games.extend(on_board);
        let stored = replays.len();
        let backup = Backup::new(self.ranks.get(), self.settings.stored(), &games, replays, MAX_WRITTEN_BYTES);
        outbox.ask(HostRequest::Deliver(Delivery::BackupFile, json::write(&backup)));
        if backup.replays.len() < stored {
            outbox.notify(sentence!("notice.left-out", stored - backup.replays.len()));
        }
    }
}

fn opening_request(is_patient: bool) -> StorageRequest {
    let request = StorageRequest::new(Purpose::Open { is_patient });
    request.reading(RANKS_MIRROR).reading(SETTINGS_MIRROR).reading(GAME_PREFIX).listing(REPLAY_PREFIX)
}
