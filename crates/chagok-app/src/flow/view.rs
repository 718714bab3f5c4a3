//! Builds the app's outputs: the [`View`] for the markup, the [`Scene`] for the canvases, the [`Mood`] for the sound and
//! the [`State`] for scripts.

use super::App;
use crate::live_game::LiveGame;
use crate::markup::names::{Flag, List, Text};
use crate::markup::view::View;
use crate::on_show::OnShow;
use crate::page::state::State;
use crate::panels::menus::GameMenu;
use crate::panels::result::ResultPanel;
use crate::screen::Screen;
use crate::view::mood::Mood;
use crate::view::scene::Scene;
use crate::view::{captions, choices, contest, flags, lesson, player_bar, sides, start, stats};
use crate::words::headline::headline;
use crate::words::keys::{self, KeyNames};
use crate::words::presses::finesse_caption;
use chagok_play::play::Play;
use chagok_profile::setting::Switch;

impl App {
    pub fn view(&self) -> View {
        let mut view = View::default();
        let prefers_dark = self.surroundings.preferences.dark;
        view.flag(Flag("loaded"), self.finder.has_searched() && !self.stage.is_refused());
        view.flag(Flag("can-invite"), self.can_invite());
        flags::of_frame(&self.profile.settings, prefers_dark, self.outbox.notice(), &self.texts, &mut view);
        if !self.stage.is_refused() {
            self.fill_stage(&mut view);
        }
        if let Some(panel) = self.stage.panel() {
            self.fill_panel(panel, &mut view);
        }
        self.fill_link(&mut view);
        view
    }

    /// Returns `None` until storage has answered, since a saved game may yet replace the start screen.
    pub fn scene(&self) -> Option<Scene> {
        self.finder.has_searched().then(|| {
            let pictures = self.stage.panel().map(|panel| self.pictures_in(panel)).unwrap_or_default();
            Scene::new(self.on_show(), self.lobby.fumen_page(), pictures, &self.profile.settings, &self.surroundings)
        })
    }

    pub fn mood(&self) -> Mood {
        Mood::new(self.on_show(), &self.surroundings, &self.profile.settings)
    }

    pub fn state(&self) -> State {
        let OnShow { screen, game, rival, .. } = self.on_show();
        match screen {
            Screen::Start => State::before_start(game, rival),
            Screen::Playing(live) => State::of_play(&live.play),
            Screen::Watching { watch, .. } => State::of_watch(watch),
        }
    }

    /// Returns what is displayed: the game on the board, or the preview on the start screen.
    pub fn on_show(&self) -> OnShow<'_> {
        OnShow::new(self.stage.screen(), &self.lobby)
    }

    pub(super) fn key_names(&self) -> KeyNames<'_> {
        KeyNames::new(&self.texts, &self.surroundings)
    }

    pub(super) fn fill_result(&self, panel: &ResultPanel, view: &mut View) {
        let Some(live @ LiveGame { play, .. }) = self.stage.screen().on_board() else { return };
        let is_of_this_contest = self.lobby.is_own_contest(&play.game().setup);
        let own_row = contest::own_row(&play.game().setup, self.contest_standings(), &self.profile);
        let rank = self.contest_standings().rank_of(play.game(), own_row);
        let names = self.key_names();
        panel.fill(live, rank.filter(|_| is_of_this_contest), &self.profile, names, &*self.device, view);

        let links = choices::result_links(play, self.match_by_link().is_some());
        view.buttons(List("result-actions"), &choices::result_actions(play), &self.texts);
        view.buttons(List("result-links"), &links, &self.texts);
    }

    fn fill_stage(&self, view: &mut View) {
        let (lobby, settings, texts) = (&self.lobby, &self.profile.settings, &self.texts);
        let names = self.key_names();
        let on_show @ OnShow { screen, game, .. } = self.on_show();
        flags::of_settings(screen, settings, &self.surroundings, view);
        flags::of_screen(on_show, lobby.attributes().pages.len(), view);
        flags::of_game(on_show, view);
        let strict = screen.play().filter(|play| play.demands_finesse(settings.is_on(Switch::Strict)));
        let coaching = strict.map(|play| finesse_caption(play, settings.bindings(), names));
        captions::fill_caption(on_show, lobby, &self.puzzles, coaching, texts, view);
        captions::fill_streak(&self.streak, texts, view);
        stats::fill(on_show, settings, self.profile.progress.get().is_beginner(), texts, view);
        if let Some(second) = on_show.rival {
            sides::fill(game, second, texts, view);
            if on_show.is_duel(settings, &self.surroundings) {
                sides::fill_duel(screen, [game, second], self.stage.pads(), settings, names, view);
            }
        }
        view.text(Text("headline"), &self.headline());
        match screen {
            Screen::Playing(live) => self.fill_play(&live.play, view),
            Screen::Watching { watch, .. } => player_bar::fill(watch, view),
            Screen::Start if let Some(contest) = lobby.contest() => {
                self.fill_contest(contest, List("standings"), view);
                view.flag(Flag("offers-adding"), self.tables.contest().is_some() && self.stage.panel().is_none());
            }
            Screen::Start => {}
        }
        if screen.is_idle() {
            start::fill(lobby, &self.profile, names, &*self.device, view);
        }
    }

    fn fill_play(&self, play: &Play, view: &mut View) {
        let (bindings, names) = (self.profile.settings.bindings(), self.key_names());
        flags::of_play(play, self.on_show().opponent().is_some(), view);
        lesson::fill(play, self.profile.progress.get(), bindings, names, view);
        if play.origin().puzzle_id().and_then(|id| self.puzzles.find(id)).is_some_and(|puzzle| puzzle.pack == 0) {
            view.flag(Flag("names-controls"), true);
            view.text(Text("tip"), &keys::tip_for_puzzles(bindings, names));
        }
        if play.is_running() || play.is_demo() {
            return;
        }
        let is_menu_open = self.stage.shows::<GameMenu>();
        let mut buttons = match play.is_over() {
            true => choices::when_over(play, &self.puzzles),
            false => choices::in_pause(
                play,
                self.friend_in_match(),
                is_menu_open,
                self.lobby.is_own_contest(&play.game().setup),
            ),
        };
        if play.origin().is_lobby() && self.lobby.fumen_page().is_some() {
            buttons.push(choices::back_to_pages());
        }
        view.buttons(List("choices"), &buttons, &self.texts);
    }

    fn headline(&self) -> String {
        // The result panel already says how the game ended.
        let play = self.stage.screen().play().filter(|_| !self.stage.shows::<ResultPanel>());
        play.map(|play| headline(play, self.stage.held().restart_at().is_some(), &self.texts)).unwrap_or_default()
    }
}
