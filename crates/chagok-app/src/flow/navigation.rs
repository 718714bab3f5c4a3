//! Carries out navigation requests ([`Go`]).

use super::App;
use crate::go::{Go, Leaving};
use crate::lobby::new_game::NewGame;
use crate::page::effect::Effect;
use crate::panels::challenge::Challenge;
use crate::panels::panel::{Panel, Parent};
use crate::panels::ranks::RanksPanel;
use crate::panels::result::ResultPanel;
use crate::panels::review::ReviewPanel;
use crate::panels::share::Share;
use crate::panels::shared_game::{Destination, SharedGame};
use crate::screen::OpenedBy;
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_play::play::Play;

impl App {
    pub(super) fn go(&mut self, go: Go) {
        // A saved game may yet be restored. If none is, the element repeats the press on Play.
        let is_too_early = go.begins_a_game() && !self.finder.has_searched();
        // Only the page can correct an invalid attribute.
        if is_too_early || self.stage.is_refused() {
            return;
        }
        let Some(go) = self.divert_in_room(go) else { return };
        let (settings, device) = (&self.profile.settings, &*self.device);
        match go {
            Go::Open(name) => self.open_panel(name),
            Go::Ranks(list) => self.show(RanksPanel::of_list(list, self.profile.ranks.get(), device)),
            Go::Back
                if self.stage.can_return_to_list()
                    && (self.stage.panel().is_none() || self.stage.shows::<Challenge>()) =>
            {
                self.close_replay();
            }
            Go::Back if let Some(daily) = self.stage.take_daily_behind_panel() => self.show(daily),
            Go::Back => match self.stage.panel().map(|panel| panel.parent) {
                Some(Parent::Panel(name)) => self.open_panel(name),
                Some(Parent::ResultIfAny) if self.stage.screen().has_result() => self.open_panel(ResultPanel::NAME),
                Some(Parent::ResultIfAny | Parent::Board) | None => self.stage.close_panel(),
            },
            Go::Start(leaving) => self.show_start(leaving),
            Go::Play => self.play(),
            Go::Restart => self.restart(),
            Go::ShowSolution => self.show_solution(),
            Go::Match { rules_id, friend } => self.begin_by_rules(&rules_id, Mode::Versus, friend),
            Go::Puzzle(index) => self.begin_puzzle(index),
            Go::Daily(day) => self.begin(NewGame::daily(day, settings, device), Leaving::Aside),
            Go::DailyBy(rules_id) => {
                let game = self.lobby.rules_by_id(&rules_id).map(|rules| NewGame::daily_by(rules, settings, device));
                self.begin(game, Leaving::Aside);
            }
            Go::FinesseDrill(rules, placements) => {
                self.begin(Some(NewGame::finesse_drill(&rules, &placements, settings)), Leaving::Aside);
            }
            Go::PlayOn(so_far) => self.begin(NewGame::branch(so_far, settings), Leaving::Aside),
            Go::TryAgain(second_try) => self.begin(NewGame::second_try(second_try, settings), Leaving::Aside),
            Go::Race(replay) => {
                let race = NewGame::race(replay, &mut self.lobby, settings, device);
                self.begin(Some(race), Leaving::Aside);
            }
            Go::Invite(rules_id) => {
                if let Err(reason) = self.invite(&rules_id) {
                    self.outbox.notify(reason);
                }
            }
            Go::Watch(replay) => {
                self.watch(replay, OpenedBy::Player);
                self.resume();
            }
            Go::WatchOwn(replay) => {
                self.watch(replay, OpenedBy::Owner);
                self.resume();
            }
            Go::Challenge(replay) => self.watch(replay, OpenedBy::Link),
            Go::Review(replay) => {
                self.watch(replay, OpenedBy::Player);
                self.open_panel(ReviewPanel::NAME);
            }
            Go::CloseReplay => self.close_replay(),
            Go::Share(replay) => self.share(replay, false),
            Go::ShareOwn(replay) => {
                let name =
                    replay.player_name().or(replay.author()).or(settings.player_name()).unwrap_or_default().to_string();
                self.share(replay.by(&name), true);
            }
            Go::Hint => {
                self.resume();
                self.stage.play_mut().map(Play::ask_for_hint);
            }
            Go::GiveUp => {
                self.stage.close_panel();
                self.stage.play_mut().map(Play::give_up);
            }
        }
    }

    /// Opens a result link, given the text after `#chagok=` in the URL.
    pub(super) fn open_result_link(&mut self, text: &str) {
        match Replay::from_code_in(text, self.lobby.contest()) {
            Ok(replay) => {
                self.collect_link(text);
                self.go(Go::Challenge(replay));
            }
            Err(cause) => self.outbox.notify(sentence!("error.link").because(cause)),
        }
        self.outbox.push_effect(Effect::Reveal);
    }

    /// Returns to the game that waited behind the replay, and to the list that it was opened from or else the result.
    pub(super) fn close_replay(&mut self) {
        let list = self.stage.close_replay();
        if self.stage.screen().is_start() {
            self.show_start(Leaving::Aside);
        } else if self.stage.screen().has_result() {
            self.open_panel(ResultPanel::NAME);
        }
        if let Some(list) = list {
            self.stage.show(list);
        }
    }

    fn share(&mut self, replay: Replay, is_own: bool) {
        let is_of_this_page = self.lobby.is_own_contest(replay.setup());
        let destination = match self.lobby.attributes() {
            _ if !is_of_this_page => Destination::Anywhere,
            attributes if attributes.reads_comments => Destination::Comments(attributes.reply_limit()),
            _ => Destination::Group,
        };
        let shared = SharedGame::new(replay, destination, &self.surroundings, &self.texts, &*self.device);
        let share = Share::game(shared, is_own, self.is_name_taken(), &self.texts, &*self.device, &mut self.outbox);
        self.show(share);
    }
}
