//! Sends the profile's storage requests to the page, and routes each reply to whatever is waiting for it.

use super::App;
use crate::fabrics;
use crate::finder::Vacancy;
use crate::go::{Go, Leaving};
use crate::keeping;
use crate::live_game::LiveGame;
use crate::lobby::{Lobby, daily};
use crate::page::effect::{Delivery, HostRequest, Part};
use crate::page::outbox::Topic;
use crate::page::surroundings::Host;
use crate::panels::backup::BackupPanel;
use crate::panels::daily::DailyPanel;
use crate::panels::replays::ReplaysPanel;
use crate::panels::saved_games::SavedGames;
use crate::screen::{OpenedBy, Screen};
use chagok_engine::replay::Replay;
use chagok_play::chase::Chase;
use chagok_play::origin::Origin;
use chagok_profile::kept_game::Slot;
use chagok_profile::profile::{Archive, Arrival};
use chagok_profile::rank_list::ListId;
use chagok_profile::replay_record::ReplayRecord;
use chagok_profile::request::{Candidates, Intent, ReplayUse, StorageReply};

impl App {
    /// Writes the journal of the game in progress, so that the next visit can restore it.
    /// Changes nothing in the app, so it also works after a crash.
    pub fn write_journal(&self) {
        if let Some(live) = self.stage.screen().in_progress() {
            keeping::write_journal(live, &self.profile.saves, &*self.device);
        }
    }

    /// Saves the game if a save is due, and forwards the profile's requests to the page.
    pub(super) fn follow_profile(&mut self) {
        if self.profile.is_retry_due(self.stage.now()) {
            self.save_everything_again();
        }
        if let Some(live) = self.stage.live_game_mut() {
            keeping::save_if_due(live, &self.profile.saves, &*self.device);
        }
        // A closing page releases its lock, so that the next page need not wait for it.
        let locked = self.stage.screen().in_progress().filter(|_| !self.surroundings.is_closing);
        self.profile.saves.hold_lock(locked.and_then(|live| live.slot.key.as_deref()));

        for request in self.profile.take_requests() {
            self.outbox.relay(request);
        }
        self.outbox.follow_storage(self.profile.is_storage_failing());
    }

    /// Retries every failed write, and saves the game in progress, whose record another tab may have removed.
    pub(super) fn save_everything_again(&mut self) {
        self.profile.sync_fully();
        if let Some(live) = self.stage.live_game_mut() {
            live.play.mark_save_due();
        }
    }

    pub(super) fn receive(&mut self, reply: StorageReply) {
        let Some(arrival) = self.profile.receive(reply) else { return };
        match arrival {
            Arrival::Merged => self.follow_settings(),
            Arrival::SavedGames
                if self.finder.is_done()
                    && let Some(panel) = self.stage.panel_as_mut::<SavedGames>() =>
            {
                panel.refresh(&self.profile)
            }
            Arrival::SavedGames => {
                // The settings' mirror in IndexedDB arrives with the saved games.
                self.follow_settings();
                self.finder.search(vacancy(&self.lobby, self.stage.screen()), &self.profile.saves);
            }
            Arrival::SavedGame(offer) if offer.intent == Intent::Remove => self.remove_saved_game(&offer.candidate.key),
            Arrival::SavedGame(offer) => self.restore(offer),
            Arrival::Saved(key) => {
                if self.outbox.has_notice_of(Topic::GameKept) && self.profile.saves.find(&key).is_some() {
                    keeping::say_where_kept(&key, &self.profile.saves, &mut self.outbox);
                }
            }
            Arrival::SaveFailed => self.write_journal(),
            Arrival::Export(archive) => self.export(archive),
            Arrival::ReplayIds(ids) if let Some(panel) = self.stage.panel_as_mut::<ReplaysPanel>() => {
                panel.list(ids, &self.profile.replays)
            }
            Arrival::Replays(ReplayUse::List, records)
                if let Some(panel) = self.stage.panel_as_mut::<ReplaysPanel>() =>
            {
                panel.show(records)
            }
            Arrival::Replays(ReplayUse::List, records) if let Some(panel) = self.stage.panel_as_mut::<DailyPanel>() => {
                panel.take_in(records)
            }
            // The player has already closed the list.
            Arrival::ReplayIds(_) | Arrival::Replays(ReplayUse::List, _) => {}
            Arrival::Replays(ReplayUse::Count, records) => {
                self.profile.count_replays(&records);
                fabrics::award(&mut self.profile);
            }
            Arrival::Replays(ReplayUse::Chase, records) => self.chase(records.first()),
            Arrival::Replays(ReplayUse::Recognise, records) => records.iter().for_each(|record| self.recognise(record)),
            Arrival::Replays(wanted_for, records) => self.open_stored(records.first(), wanted_for),
        }
    }

    /// Tries the next saved game, because the offer's candidate is locked by another tab or is gone.
    pub(super) fn skip_candidate(&mut self, offer: Candidates) {
        self.finder.skip_candidate(
            offer,
            vacancy(&self.lobby, self.stage.screen()),
            &self.profile.saves,
            &mut self.outbox,
        );
    }

    fn open_stored(&mut self, record: Option<&ReplayRecord>, wanted_for: ReplayUse) {
        let is_still_wanted = self.stage.panel().is_some() || self.stage.screen().is_start();
        if !is_still_wanted {
            return;
        }
        let Some(record) = record else { return self.outbox.notify(sentence!("notice.no-replay")) };
        match Replay::from_code(&record.code) {
            Ok(replay) if wanted_for == ReplayUse::Share => self.go(Go::ShareOwn(replay)),
            Ok(replay) => {
                let name = replay.player_name().unwrap_or(self.profile.name_of(&record.id)).to_string();
                self.go(Go::WatchOwn(replay.by(&name)));
            }
            Err(cause) => self.outbox.notify(cause),
        }
    }

    fn export(&mut self, archive: Archive) {
        let on_board = self.stage.screen().in_progress().map(|live| live.to_kept(self.device.date()));
        let text = self.profile.backup(on_board, archive);
        if let Some(panel) = self.stage.panel_as_mut::<BackupPanel>() {
            panel.offer_text(text.clone());
        }
        self.outbox.ask(HostRequest::Deliver(Delivery::BackupFile, text));
    }

    /// Deletes a saved game. The caller holds its lock, so no other tab is playing it.
    fn remove_saved_game(&mut self, key: &str) {
        self.outbox.offer_undo(sentence!("notice.game-removed"), self.profile.saves.erase(key));
        self.profile.saves.give_back_other_locks();
        if let Some(panel) = self.stage.panel_as_mut::<SavedGames>() {
            panel.refresh(&self.profile);
        }
    }

    /// Starts chasing the personal best, now that its replay has been fetched.
    fn chase(&mut self, best: Option<&ReplayRecord>) {
        // Another game may have begun during the fetch.
        if let Some(Ok(best)) = best.map(|record| Replay::from_code(&record.code))
            && let Some(play) = self.stage.play_mut()
            && ListId::of(play.game()) == ListId::of_setup(best.setup())
        {
            play.start_chase(Chase::of_rows(best));
        }
    }

    /// Puts the offer's candidate on the board, paused.
    fn restore(&mut self, offer: Candidates) {
        let Some(mut live) = self.revive(&offer) else { return self.skip_candidate(offer) };
        self.profile.saves.forget(&offer.candidate.key);
        match *live.play.origin() {
            Origin::Lobby { fumen_page } => self.lobby.return_to_page(fumen_page),
            Origin::Puzzle(_) => self.outbox.ask(HostRequest::Load(Part::Puzzles)),
            Origin::Daily { .. } | Origin::Branch(_) | Origin::FinesseDrill(_) | Origin::Race(_) => {}
        }
        if offer.intent == Intent::Resume {
            self.clear_board(Leaving::Aside);
        } else {
            self.finder.finish();
        }
        keeping::start_chase(&mut live.play, &self.profile, &*self.device);

        // A replay opened by a link or by the player stays on screen.
        // An embed's `replay` attribute gives way, since a game saved under that attribute was begun from the replay.
        let stays = |opened_by| self.surroundings.host == Host::Page || opened_by != OpenedBy::Attribute;
        if self.stage.screen().replay_opened_by().is_some_and(stays) {
            self.stage.put_behind_replay(live);
        } else {
            let notice = match daily::date_unless_today(&live.play.game().setup, &*self.device) {
                Some(date) => sentence!("notice.restored-daily", date),
                None => sentence!("notice.restored"),
            };
            self.stage.put_on_board(live);
            if self.outbox.notice().is_none() {
                self.outbox.notify_of(Topic::GameRestored, notice);
            }
        }
    }

    /// Rebuilds the offer's candidate. Returns `None` if it is no longer wanted, cannot be read, or has ended.
    fn revive(&mut self, offer: &Candidates) -> Option<LiveGame> {
        // The player or the page may have moved on while storage was answering.
        let is_wanted = match &offer.intent {
            Intent::Restore(page_key) => {
                page_key == self.lobby.page_key() && self.stage.screen().has_room_for_saved_game()
            }
            Intent::Resume | Intent::Remove => self.stage.shows::<SavedGames>(),
        };
        let key = &offer.candidate.key;
        let kept = self.profile.saves.find(key).filter(|_| is_wanted)?;
        let slot = Slot {
            game_id: kept.game.id.clone(),
            key: kept.is_stored().then(|| key.clone()),
            page_key: self.lobby.page_key().into(),
            keeps_replay: kept.is_stored(),
        };
        let live = LiveGame::restore(&kept.game, slot)?;

        // A page that closed just as its game ended may not have had time to remove the save.
        if !live.play.can_go_on() || self.profile.is_outdated(&kept.game) {
            self.profile.saves.discard(key);
            return None;
        }
        Some(live)
    }
}

fn vacancy<'a>(lobby: &'a Lobby, screen: &Screen) -> Vacancy<'a> {
    Vacancy {
        page_key: lobby.page_key(),
        earlier_page_key: lobby.earlier_page_key(),
        is_open: lobby.attributes().saves && screen.has_room_for_saved_game(),
    }
}
