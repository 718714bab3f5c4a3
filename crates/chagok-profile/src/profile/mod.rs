//! The `Profile`: owns a player's stores, routes storage replies to them, and does whatever involves more than one.

mod backups;

use crate::backoff::Backoff;
use crate::outbox::{Outbox, Request};
use crate::pins::Pins;
use crate::progress::{DayBest, Progress};
use crate::rank_list::{ListId, RankEntry};
use crate::ranks::Ranks;
use crate::replay_record::ReplayRecord;
use crate::replays::Replays;
use crate::replica::{Document, Replica, Synced};
use crate::request::{
    Candidates, Failure, Found, GAME_PREFIX, Imported, Purpose, REPLAY_PREFIX, ReplayUse, StorageReply, StorageRequest,
};
use crate::saved_game::SavedGame;
use crate::saves::Saves;
use crate::settings::Settings;
use crate::settings_document::SettingsDocument;
use crate::tables::Tables;
use crate::undo::Undo;
use chagok_base::clock::Instant;
use chagok_base::device::Device;
use chagok_base::sentence::Sentence;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use std::rc::Rc;

/// A player's stores. Each keeps its own invariants, so they are public, and a caller may borrow just one.
pub struct Profile {
    pub settings: Settings,
    pub progress: Replica<Progress>,
    pub ranks: Replica<Ranks>,
    pub saves: Saves,
    pub replays: Replays,
    pub tables: Tables,
    /// The replays of a backup that waits for its tables to be read.
    exported_replays: Vec<ReplayRecord>,
    /// What an import has added and whether it was stored, until its tables have been merged too.
    untold_import: Option<(Imported, bool)>,
    backoff: Backoff,
    outbox: Outbox,
}

/// What `Profile::backup` needs from IndexedDB.
pub struct Archive {
    replays: Vec<ReplayRecord>,
    /// Each table's id and JSON.
    tables: Vec<(String, String)>,
}

/// The result of a storage reply, for the caller to act on.
pub enum Arrival {
    /// Other tabs' changes have been merged, so the settings may have changed.
    Merged,
    /// The list of saved games has been read, as far as storage allows.
    SavedGames,
    /// The offer's candidate has been reread, now that its lock is held.
    SavedGame(Candidates),
    /// The game with this key has been written to IndexedDB.
    Saved(String),
    SaveFailed,
    /// The ids of every replay, newest first.
    ReplayIds(Vec<String>),
    /// The requested replays that exist, newest first.
    Replays(ReplayUse, Vec<ReplayRecord>),
    Export(Archive),
}

impl Profile {
    /// Reads localStorage at once, and requests the rest from IndexedDB. `Arrival::SavedGames` signals the reply.
    pub fn load(device: &Rc<dyn Device>) -> Self {
        let outbox = Outbox::default();
        outbox.ask_storage(opening_request(false));
        let mut profile = Self {
            settings: Settings::load(device, &outbox),
            progress: Replica::load(device, &outbox),
            ranks: Replica::load(device, &outbox),
            saves: Saves::new(device.clone(), outbox.clone()),
            replays: Replays::load(device.clone(), outbox.clone()),
            tables: Tables::new(device.clone(), outbox.clone()),
            exported_replays: Vec::new(),
            untold_import: None,
            backoff: Backoff::default(),
            outbox,
        };
        profile.migrate_progress();
        profile
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.outbox.take()
    }

    /// Merges what other tabs have put in localStorage.
    pub fn sync(&mut self) {
        for replica in self.replicas_mut() {
            replica.sync();
        }
        self.tables.sync();
        self.migrate_progress();
    }

    /// Does what `sync` does, also merges the mirrors in IndexedDB, and retries every failed write.
    pub fn sync_fully(&mut self) {
        self.sync();
        self.saves.retry();
        self.replays.retry();
        self.tables.read_again();
        self.outbox.ask_storage(reading_mirrors(Purpose::ReadMirrors));
    }

    /// Returns whether the player should be told that storage is blocked or full.
    pub fn is_storage_failing(&self) -> bool {
        self.has_failed_write() || self.ranks.is_blocked()
    }

    /// Returns when to call `is_retry_due` next.
    pub fn deadline(&self) -> Option<Instant> {
        self.backoff.deadline()
    }

    /// Returns whether failed writes should be tried again now, by `sync_fully`.
    pub fn is_retry_due(&mut self, now: Instant) -> bool {
        self.backoff.poll(self.has_failed_write(), now)
    }

    pub fn pins(&self) -> Pins<'_> {
        Pins { ranks: self.ranks.get(), progress: self.progress.get() }
    }

    /// Returns a warning if a finished game's result or replay is only in memory, and will be lost with the page.
    pub fn unstored_part(&self, game_id: &str) -> Option<Sentence> {
        if self.progress.is_only_in_memory() || (self.ranks.is_only_in_memory() && self.ranks.get().has_game(game_id)) {
            Some(sentence!("result.not-stored"))
        } else {
            self.replays.is_only_in_memory(game_id).then(|| sentence!("result.replay-not-stored"))
        }
    }

    /// Returns whether this save is a stale copy of a game that has since ended. A copy with more time or more points
    /// than every known ending is not stale.
    pub fn is_outdated(&self, saved: &SavedGame) -> bool {
        let ranked = self.ranks.get().entries().map(|entry| (&entry.id, entry.time_ms, entry.score));
        let others = self.progress.get().ended_games().iter().map(|ended| (&ended.id, ended.time_ms, ended.score));
        let later_endings =
            ranked.chain(others).filter(|&(id, time_ms, _)| *id == saved.id && time_ms >= saved.time_ms);
        let Some(best_score) = later_endings.map(|(_, _, score)| score).max() else { return false };
        saved.run().is_none_or(|run| run.game().state().tally.score <= best_score)
    }

    /// Returns the name under which a stored game was played.
    pub fn name_of(&self, game_id: &str) -> &str {
        let entry = self.ranks.get().entries().find(|entry| entry.id == game_id);
        entry.map(|entry| entry.name.as_str()).or(self.settings.player_name()).unwrap_or_default()
    }

    /// Sets the player's name, and renames this game's rank entry if it has one.
    pub fn name_player(&mut self, name: &str, game: &Game) {
        self.settings.set_player_name(name);
        let is_the_game = |entry: &&RankEntry| (entry.score, entry.time_ms) == (game.state().tally.score, game.now());
        let entry = self.ranks.get().list(&ListId::of(game)).and_then(|list| list.entries().iter().find(is_the_game));
        if let Some(id) = entry.map(|entry| entry.id.clone()) {
            self.ranks.change(|ranks| ranks.rename(&id, name));
        }
    }

    /// Adds the games in the ranks to the totals. That credits what was played before totals were kept.
    pub fn count_ranked_games(&mut self) {
        let ranks = self.ranks.get();
        let entries = ranks.entries().map(|entry| (&entry.id, entry.lines, entry.time_ms));
        // A list's history has more games than its top ten, but not their lines.
        let mut games = entries.chain(ranks.lists().flat_map(|(_, list)| list.ids_in_history()).map(|id| (id, 0, 0)));
        self.progress.change(|progress| progress.note_played(&mut games));
    }

    /// Adds a game to the totals, with those that its result could push out of this list and day.
    pub fn count_game(&mut self, game: Option<(&String, u32, u32)>, list: &ListId, day: i64) {
        let ranks = self.ranks.get();
        let top = ranks.top(list, day).iter().map(|entry| (&entry.id, entry.lines, entry.time_ms));
        let history = ranks.list(list).into_iter().flat_map(|list| list.ids_in_history()).map(|id| (id, 0, 0));
        let mut games = top.chain(history).chain(game);
        self.progress.change(|progress| progress.note_played(&mut games));
    }

    /// Adds these replays' games to the totals.
    pub fn count_replays(&mut self, records: &[ReplayRecord]) {
        let games = records.iter().filter(|record| !record.is_puzzle());
        let mut games = games.map(|record| (&record.id, record.lines, record.time_ms));
        self.progress.change(|progress| progress.note_played(&mut games));
    }

    /// Clears a rank list. In a Daily list, clears only `day`, which keeps its patch, its medal and its place in the streak.
    pub fn clear_ranks(&mut self, list: &ListId, day: i64) -> Undo {
        if list.mode == Mode::Daily
            && let Some(best) = self.ranks.get().top(list, day).first()
        {
            self.progress.change(|progress| {
                progress.note_streak_day(day);
                progress.note_daily(DayBest { day, score: best.score, id: best.id.clone() }, &list.rules);
            });
        }
        Undo::Ranks(list.clone(), self.ranks.change(|ranks| ranks.list_mut(list, "").clear(list.mode, day)))
    }

    pub fn put_back(&mut self, undo: Undo) {
        match undo {
            Undo::Ranks(list, erased) => {
                self.ranks.change(|ranks| ranks.list_mut(&list, erased.title()).unite(erased, list.mode));
            }
            Undo::Settings(changes) => self.settings.change(changes),
            Undo::SavedGame(kept) => self.saves.keep(*kept),
        }
    }

    pub fn receive(&mut self, StorageReply { request, outcome }: StorageReply) -> Option<Arrival> {
        for replica in self.replicas_mut() {
            replica.receive(&request, outcome.as_ref().ok());
        }
        if outcome.as_ref().is_ok_and(|found| !found.mirrors.is_empty()) {
            self.migrate_progress();
        }
        let found = outcome.as_ref().ok();
        self.tables.receive(&request, found);
        match request.purpose {
            Purpose::ReadTable(_) => {
                self.tell_of_import();
                self.finished_export()
            }
            Purpose::Mirror(_) | Purpose::DiscardGame => None,
            Purpose::ReadMirrors => Some(Arrival::Merged),
            Purpose::Open { is_patient } => self.open(found, is_patient),
            Purpose::SaveGame { key, extent } if found.is_some() => {
                self.saves.note_saved(&key, extent);
                Some(Arrival::Saved(key))
            }
            Purpose::SaveGame { key, .. } => {
                self.saves.note_failed(key);
                Some(Arrival::SaveFailed)
            }
            Purpose::ListGames => {
                self.saves.take_in(GAME_PREFIX, found);
                Some(Arrival::SavedGames)
            }
            Purpose::FetchGame(offer) => {
                self.saves.take_in(&offer.candidate.key, found);
                Some(Arrival::SavedGame(offer))
            }
            Purpose::ListReplays => {
                if let Some(found) = found {
                    self.replays.note_listed(&found.keys);
                }
                Some(Arrival::ReplayIds(self.replays.ids()))
            }
            Purpose::FetchReplays(wanted_for) => Some(Arrival::Replays(wanted_for, self.replays_in(outcome, &request))),
            Purpose::Export => {
                self.saves.take_in(GAME_PREFIX, found);
                self.tables.begin_export(found.map_or(&[], |found| &found.keys));
                self.exported_replays = self.replays_in(outcome, &request);
                self.finished_export()
            }
            Purpose::Import { so_far, games, replays } => {
                self.saves.take_in(GAME_PREFIX, found);
                self.import_games_and_replays(so_far, games, replays, &outcome.unwrap_or_default().replays);
                None
            }
            Purpose::StoreReplay | Purpose::StoreReplaysAgain | Purpose::PruneReplay | Purpose::StoreImported(_) => {
                self.note_replays_written(request, outcome);
                None
            }
        }
    }

    fn replicas_mut(&mut self) -> [&mut dyn Synced; 3] {
        [&mut self.settings, &mut self.progress, &mut self.ranks]
    }

    fn has_failed_write(&self) -> bool {
        let replicas: [&dyn Synced; 3] = [&self.settings, &self.progress, &self.ranks];
        replicas.iter().any(|replica| replica.has_failed_write())
            || self.saves.has_failed_write()
            || self.replays.has_failed_write()
            || self.tables.has_failed_write()
    }

    /// Merges in the progress that earlier releases kept among the settings.
    fn migrate_progress(&mut self) {
        if *self.settings.progress() != Progress::default() {
            self.progress.merge(self.settings.progress().clone());
        }
    }

    /// Handles the reply to the opening request. If IndexedDB failed or timed out, the game starts without it, and a
    /// second request waits with no timeout.
    fn open(&mut self, found: Option<&Found>, is_patient: bool) -> Option<Arrival> {
        self.saves.take_in(GAME_PREFIX, found);
        match found {
            Some(found) => {
                self.replays.note_listed(&found.keys);
                self.replays.retry();
            }
            None if is_patient => return None,
            None => self.outbox.ask_storage(opening_request(true)),
        }
        Some(Arrival::SavedGames)
    }

    fn replays_in(&self, outcome: Result<Found, Failure>, request: &StorageRequest) -> Vec<ReplayRecord> {
        self.replays.complete(&request.reads, outcome.unwrap_or_default().replays, self.pins())
    }

    fn note_replays_written(&mut self, request: StorageRequest, outcome: Result<Found, Failure>) {
        if let Purpose::StoreImported(imported) = request.purpose {
            self.note_import_written(imported, outcome.is_ok());
        }
        let pins = Pins { ranks: self.ranks.get(), progress: self.progress.get() };
        match outcome {
            Ok(found) => self.replays.note_written(request, found.replays, pins),
            Err(failure) => self.replays.note_failure(request, failure, pins),
        }
    }
}

fn reading_mirrors(purpose: Purpose) -> StorageRequest {
    StorageRequest::new(purpose).reading(SettingsDocument::MIRROR).reading(Progress::MIRROR).reading(Ranks::MIRROR)
}

fn opening_request(is_patient: bool) -> StorageRequest {
    reading_mirrors(Purpose::Open { is_patient }).reading(GAME_PREFIX).listing(REPLAY_PREFIX)
}
