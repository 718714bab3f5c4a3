//! Decides which game Play, Restart and similar commands begin, and gives it a storage slot.

use super::App;
use crate::go::Leaving;
use crate::live_game::LiveGame;
use crate::lobby::new_game::NewGame;
use crate::page::effect::Effect;
use crate::panels::panel::Panel;
use crate::panels::puzzles::PuzzlesPanel;
use crate::panels::question::Question;
use crate::screen::Screen;
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::setup::Setup;
use chagok_play::driver::Driver;
use chagok_play::origin::Origin;
use chagok_play::phase::Pause;
use chagok_play::play::Play;
use chagok_profile::kept_game::Slot;
use chagok_profile::setting::Number;

impl App {
    /// Goes to the start screen, or to the demo if the page asks for one. May ask before ending a long game.
    pub(super) fn show_start(&mut self, leaving: Leaving) {
        if leaving == Leaving::Asked && self.stage.screen().has_long_game() {
            self.show(Question::EndGame);
            return;
        }
        self.clear_board(leaving);
        self.lobby.refresh(&self.profile.settings, &*self.device);
        if self.lobby.attributes().demo {
            self.begin_demo();
        }
    }

    /// Handles the Play button, which resumes, plays again, moves to the next puzzle or begins the lobby's game.
    pub(super) fn play(&mut self) {
        let Some(LiveGame { play, slot }) = self.stage.screen().on_board().filter(|live| !live.play.is_demo()) else {
            self.begin_lobby_game();
            return;
        };
        match play.origin() {
            Origin::Puzzle(id) if play.game().won() => match self.puzzles.index_after(id) {
                Some(next) => self.begin_puzzle(next),
                None => self.open_panel(PuzzlesPanel::NAME),
            },
            _ if !play.is_over() => self.resume(),
            Origin::FinesseDrill(_) => self.begin_by_rules(&play.game().rules().id.clone(), Mode::Sprint, None),
            _ if slot.page_key != self.lobby.page_key() || self.lobby.has_new_rules() => self.begin_lobby_game(),
            Origin::Branch(_) => self.begin_like(&play.game().setup.clone()),
            _ => self.restart(),
        }
    }

    pub(super) fn restart(&mut self) {
        match self.stage.screen() {
            Screen::Playing(live) => {
                let game = NewGame::again(&live.play, &mut self.lobby, &self.profile.settings, &*self.device);
                self.begin(game, Leaving::Decided);
            }
            Screen::Start => self.begin_lobby_game(),
            Screen::Watching { .. } => {}
        }
    }

    /// Handles a script's `start()`: ends any game in progress and begins a new one without a countdown.
    pub(super) fn start_at_once(&mut self) {
        let game = NewGame::from_lobby(&mut self.lobby, &self.profile.settings, &*self.device);
        let live = self.give_slot(game);
        self.put_on_board(live, Leaving::Decided);
        self.stage.begin_at_once();
        self.outbox.push_effect(Effect::PauseOtherGames);
    }

    pub(super) fn begin_by_rules(&mut self, rules_id: &str, mode: Mode, friend: Option<Friend>) {
        let (model, settings) = (self.on_show().model, &self.profile.settings);
        // A shared match may use rules that the lobby does not know.
        let rules = self.lobby.rules_by_id(rules_id).unwrap_or_else(|| model.rules.clone());
        let level = if rules.id == model.rules.id { model.level } else { settings.level_for(&rules) };
        let plain = Setup::new(rules, mode, 0).with_line_goal(Some(settings.number(Number::Lines)));
        self.begin_like(&Setup { level, rival: settings.number(Number::Rival), friend, ..plain });
    }

    pub(super) fn begin_puzzle(&mut self, index: usize) {
        let game = self.puzzles.all().get(index).map(|puzzle| NewGame::puzzle(puzzle, &self.profile.settings));
        self.begin(game, Leaving::Aside);
    }

    pub(super) fn show_solution(&mut self) {
        let settings = &self.profile.settings;
        let game = match self.stage.screen() {
            Screen::Playing(live) => NewGame::solution(&live.play.game().setup, live.play.origin().again(), settings),
            Screen::Start => {
                self.lobby.settle(settings, &*self.device);
                NewGame::solution(&self.lobby.preview().setup, self.lobby.origin(), settings)
            }
            Screen::Watching { .. } => None,
        };
        self.begin(game, Leaving::Decided);
    }

    /// Replaces the start screen or another demo with a new demo. Any panel stays open, and the demo runs once visible.
    pub(super) fn begin_demo(&mut self) {
        if self.stage.screen().is_idle() {
            let NewGame { run, driver, origin } = NewGame::demo(&mut self.lobby, &self.profile.settings, &*self.device);
            self.stage.put_on_board(LiveGame { play: Play::new(run, driver, origin), slot: Slot::default() });
        }
    }

    /// Puts a new game on the board and starts it. Does nothing if `game` is `None`.
    pub(super) fn begin(&mut self, game: Option<NewGame>, leaving: Leaving) {
        let Some(game) = game else { return };
        let should_wait = game.should_wait();
        let live = self.give_slot(game);
        self.put_on_board(live, leaving);
        self.resume();
        if should_wait {
            self.follow_game();
            self.stage.pause(Pause::UntilKey);
        }
    }

    fn begin_lobby_game(&mut self) {
        let game = NewGame::from_lobby(&mut self.lobby, &self.profile.settings, &*self.device);
        self.begin(Some(game), Leaving::Aside);
    }

    fn begin_like(&mut self, model: &Setup) {
        let game = NewGame::like(model, &mut self.lobby, &self.profile.settings, &*self.device);
        self.begin(Some(game), Leaving::Aside);
    }

    fn give_slot(&mut self, NewGame { run, driver, origin }: NewGame) -> LiveGame {
        let page_key = self.lobby.page_key();
        let is_saved = self.lobby.attributes().saves && matches!(driver, Driver::Person) && !origin.is_finesse_drill();
        let slot = Slot {
            game_id: self.profile.replays.new_id(),
            key: is_saved.then(|| self.profile.saves.new_key(page_key)),
            page_key: page_key.into(),
            keeps_replay: is_saved,
        };
        LiveGame { play: Play::new(run, driver, origin), slot }
    }
}
