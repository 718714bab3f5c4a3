//! Every game begins here. The starter chooses its setup, its driver and its origin, and puts it on the stage.

use super::Lobby;
use super::{daily, seating};
use crate::app::go::Leaving;
use crate::app::host::context::Context;
use crate::app::learn::puzzles::{Puzzle, Puzzles};
use crate::app::learn::strictness;
use crate::app::panels::Panel;
use crate::app::panels::question::Question;
use crate::app::play::driver::Driver;
use crate::app::play::origin::{Origin, SecondTry};
use crate::app::play::stage::Stage;
use crate::app::play::{Pause, Play};
use crate::app::view::names::PanelName;
use crate::app::view::on_show::OnShow;
use chagok_base::calendar;
use chagok_bot::solver::Solver;
use chagok_engine::block::Block;
use chagok_engine::input::Input;
use chagok_engine::mode::Mode;
use chagok_engine::player::Friend;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_engine::side::Side;
use chagok_profile::kept_game::Filing;
use chagok_profile::profile::Profile;
use chagok_profile::setting::{Choice, Number};
use std::rc::Rc;

pub struct Starter<'a> {
    pub lobby: &'a mut Lobby,
    pub stage: &'a mut Stage,
    pub profile: &'a mut Profile,
    pub cx: &'a mut Context,
}

impl Starter<'_> {
    /// Goes to the start screen, or to the demo that the page wants there.
    pub fn show_start(&mut self, leaving: Leaving) {
        if leaving == Leaving::Asked && self.stage.screen().has_long_game() {
            self.stage.show(Panel::Question(Question::EndGame), self.profile, self.cx);
            return;
        }
        self.stage.leave(leaving, self.profile, self.cx);
        self.lobby.refresh(&self.profile.settings, &*self.cx.device);
        if self.lobby.attributes().demo {
            self.demo();
        }
    }

    pub fn open_panel(&mut self, name: PanelName) {
        // Elements of one page get no storage events from each other.
        self.profile.sync();
        self.follow_settings();
        let on_show = OnShow::new(self.stage.screen(), self.lobby);
        if let Some(panel) = Panel::open(name, self.stage.panel(), on_show, self.profile, self.cx) {
            self.stage.show(panel, self.profile, self.cx);
        }
    }

    /// Goes back to the game that waited behind the replay, with its result if it is over.
    pub fn close_replay(&mut self) {
        self.stage.close_replay(self.cx);
        if self.stage.screen().is_start() {
            self.show_start(Leaving::Aside);
        } else if self.stage.screen().has_result() {
            self.open_panel(PanelName::Result);
        }
    }

    /// Call it after a setting may have changed.
    pub fn follow_settings(&mut self) {
        self.lobby.refresh(&self.profile.settings, &*self.cx.device);
        self.cx.follow_language(self.profile.settings.choice(Choice::Lang));
        let demo = self.stage.screen().play().filter(|play| play.is_demo());
        if demo.is_some_and(|demo| demo.game().rules().id != self.lobby.preview().rules().id) {
            self.demo();
        }
    }

    /// Does what the Play button says on this screen: it goes on, goes again, or begins the lobby's game.
    pub fn play(&mut self, puzzles: &Puzzles) {
        let Some(play) = self.stage.screen().play().filter(|play| !play.is_demo()) else {
            self.lobby_game();
            return;
        };
        let next_puzzle = play.origin().puzzle_id().and_then(|id| puzzles.index_after(id));
        match next_puzzle {
            Some(index) if play.game().won() => self.puzzle(&puzzles.all()[index]),
            None if play.game().won() && play.origin().puzzle_id().is_some() => self.open_panel(PanelName::Puzzles),
            _ if !play.is_over() => self.stage.resume(self.profile, self.cx),
            _ if play.origin().is_of_habits() => self.by_rules(&play.game().rules().id.clone(), Mode::Sprint, None),
            _ if play.filing().slot != self.lobby.slot() || self.lobby.has_new_rules() => self.lobby_game(),
            _ if matches!(play.origin(), Origin::Branch(_)) => self.game_like(&play.game().setup.clone()),
            _ => self.restart(),
        }
    }

    /// A script's `start()` ends the game in progress, and wants no countdown.
    pub fn start_at_once(&mut self) {
        let run = self.lobby_run();
        let play = self.new_play(run, Driver::Person, self.lobby_origin());
        self.stage.put_on_board(play, Leaving::Decided, self.profile, self.cx);
        self.stage.begin_at_once(self.profile, self.cx);
    }

    pub fn by_rules(&mut self, rules_id: &str, mode: Mode, friend: Option<Friend>) {
        let model = OnShow::new(self.stage.screen(), self.lobby).model;
        // A shared match may have brought rules that the lobby does not know.
        let rules = self.lobby.rules_by_id(rules_id).unwrap_or_else(|| model.rules.clone());
        let level = if rules.id == model.rules.id { model.level } else { self.profile.settings.level_for(&rules) };
        let rival = self.profile.settings.number(Number::Rival);
        let lines = self.profile.settings.number(Number::Lines);
        self.game_like(&Setup { level, rival, friend, ..Setup::new(rules, mode, 0).with_line_goal(Some(lines)) });
    }

    /// A player who has turned to something else meanwhile finds the match paused.
    pub fn by_link(&mut self, run: Run, id: &str) {
        let is_attentive = self.cx.surroundings.tab_visible && !self.stage.screen().is_running_for_player();
        self.stage.put_on_board(Play::by_link(run, self.filing_by_link(id)), Leaving::Aside, self.profile, self.cx);
        if is_attentive {
            self.stage.resume(self.profile, self.cx);
        }
    }

    /// Puts a match by link back on the board after a reload.
    pub fn rejoin(&mut self, run: Run, id: &str) {
        self.stage.put_on_board(Play::by_link(run, self.filing_by_link(id)), Leaving::Aside, self.profile, self.cx);
        self.open_panel(PanelName::Result);
    }

    pub fn daily(&mut self, day: i64, leaving: Leaving) {
        let Ok(setup) = daily::setup(day, &self.profile.settings, &*self.cx.device) else { return };
        let is_late = day != calendar::today(&*self.cx.device);
        self.begin(Run::new(setup), Driver::Person, Origin::Daily { is_late }, leaving);
    }

    /// A game from the lobby has new blocks. Any other has the same again, and so has the try after "Show me".
    pub fn restart(&mut self) {
        let Some((same, origin)) = self.same_again() else { return };
        if let Origin::Branch(Some(second_try)) = origin {
            self.try_again(second_try, Leaving::Decided);
            return;
        }
        if let Origin::Daily { is_late } = origin {
            let device = &*self.cx.device;
            let day = if is_late { daily::day_of(&same, device) } else { calendar::today(device) };
            self.daily(day, Leaving::Decided);
            return;
        }
        let settings = &self.profile.settings;
        let setup = match self.stage.screen().play().filter(|_| origin.is_lobby()) {
            None if origin.ghost().is_some() => self.for_race(&same),
            None => same,
            Some(play) if !play.is_players() => Setup { gravity: self.lobby.preview().setup.gravity, ..same },
            Some(_) if self.lobby.has_new_rules() => self.lobby.take_setup(settings, &*self.cx.device),
            Some(play) => self.lobby.take_setup_like(&play.game().setup, settings, &*self.cx.device),
        };
        self.begin(seating::new_run(setup, &self.profile.settings), Driver::Person, origin, Leaving::Decided);
    }

    pub fn show_solution(&mut self) {
        if self.stage.screen().is_start() {
            self.lobby.settle(&self.profile.settings, &*self.cx.device);
        }
        let is_puzzle = |(setup, origin): &(Setup, Origin)| setup.objective.is_some() && !origin.is_of_habits();
        let Some((setup, origin)) = self.same_again().filter(is_puzzle) else { return };
        let run = Run::new(Setup { gravity: false, ..setup });
        let driver = Driver::Solving(Box::new(Solver::new(run.game())));
        self.begin(run, driver, origin, Leaving::Decided);
    }

    pub fn puzzle(&mut self, puzzle: &Puzzle) {
        let run = Run::new(Setup { handling: self.profile.settings.handling(), ..puzzle.setup.clone() });
        self.begin(run, Driver::Person, Origin::Puzzle(puzzle.id.clone()), Leaving::Aside);
    }

    pub fn drill(&mut self, rules: &Rc<Rules>, habits: &[Block]) {
        let (setup, places) = strictness::drill_of(rules, habits);
        self.begin(Run::new(self.unranked(&setup)), Driver::Person, Origin::Habits(places), Leaving::Aside);
    }

    /// Takes the controls at the end of a replay.
    pub fn play_on(&mut self, so_far: Replay) {
        self.branch(so_far, None, Leaving::Aside);
    }

    pub fn try_again(&mut self, second_try: Rc<SecondTry>, leaving: Leaving) {
        self.branch(second_try.so_far.clone(), Some(second_try), leaving);
    }

    fn branch(&mut self, so_far: Replay, second_try: Option<Rc<SecondTry>>, leaving: Leaving) {
        let mut run = Run::resume(so_far);
        // In a match from a short code, the rival takes over too.
        run.input_of(Side::Second, Input::Assist);
        for input in [Input::Assist, Input::ReleaseAll, Input::Handling(self.profile.settings.handling())] {
            run.input(input);
        }
        if run.game().ending().is_some() {
            return;
        }
        // A resting block would lock before the player had seen it.
        let is_urgent = run.game().setup.gravity && run.game().falling().is_some_and(|falling| falling.resting);
        self.begin(run, Driver::Person, Origin::Branch(second_try), leaving);
        if is_urgent {
            self.stage.pause(Pause::Asked, self.profile, self.cx);
        }
    }

    pub fn race(&mut self, replay: Replay) {
        let setup = Setup { friend: None, ..self.for_race(replay.setup()) };
        let run = seating::new_run(setup, &self.profile.settings);
        // A match has its rival already.
        let origin = if replay.setup().mode == Mode::Versus { Origin::Branch(None) } else { Origin::race(replay) };
        self.begin(run, Driver::Person, origin, Leaving::Aside);
    }

    /// It runs once it is seen.
    pub fn demo(&mut self) {
        let setup = self.lobby.take_setup(&self.profile.settings, &*self.cx.device);
        // A demo shows one board.
        let mode = if setup.mode == Mode::Versus { Mode::Marathon } else { setup.mode };
        let run = Run::new(Setup { mode, friend: None, gravity: false, ranked: false, ..setup });
        let demo = Play::new(run, Driver::demo(), Origin::Lobby { fumen_page: 0 }, Filing::default());
        self.stage.put_demo(demo, self.profile, self.cx);
    }

    /// Its seat saves it, so it has no key.
    fn filing_by_link(&self, id: &str) -> Filing {
        Filing { id: id.into(), key: None, slot: self.lobby.slot().into(), keeps_replay: self.lobby.attributes().saves }
    }

    fn lobby_game(&mut self) {
        let run = self.lobby_run();
        self.begin(run, Driver::Person, self.lobby_origin(), Leaving::Aside);
    }

    fn lobby_run(&mut self) -> Run {
        let settings = &self.profile.settings;
        seating::new_run(self.lobby.take_setup(settings, &*self.cx.device), settings)
    }

    fn game_like(&mut self, model: &Setup) {
        let settings = &self.profile.settings;
        let run = seating::new_run(self.lobby.take_setup_like(model, settings, &*self.cx.device), settings);
        self.begin(run, Driver::Person, Origin::Lobby { fumen_page: 0 }, Leaving::Aside);
    }

    fn lobby_origin(&self) -> Origin {
        Origin::Lobby { fumen_page: self.lobby.fumen_page_index() }
    }

    /// Returns the game on show, with the same blocks. A replay is not begun again this way.
    fn same_again(&self) -> Option<(Setup, Origin)> {
        match self.stage.screen().play() {
            Some(play) => Some((self.unranked(&play.game().setup), play.origin().again())),
            None if self.stage.screen().is_start() => {
                Some((self.unranked(&self.lobby.preview().setup), self.lobby_origin()))
            }
            None => None,
        }
    }

    /// In a contest or a Daily everyone knows the blocks, so a race is a try like any other.
    fn for_race(&mut self, raced: &Setup) -> Setup {
        if self.lobby.is_own_contest(raced) {
            self.lobby.take_setup(&self.profile.settings, &*self.cx.device)
        } else if let Some(day) = daily::day_of_blocks(raced, &*self.cx.device) {
            daily::setup_by(raced.rules.clone(), day, &self.profile.settings, &*self.cx.device)
        } else {
            self.unranked(raced)
        }
    }

    /// A game whose blocks are known does not rank.
    fn unranked(&self, known: &Setup) -> Setup {
        Setup { ranked: false, handling: self.profile.settings.handling(), ..known.clone() }
    }

    fn begin(&mut self, run: Run, driver: Driver, origin: Origin, leaving: Leaving) {
        let play = self.new_play(run, driver, origin);
        self.stage.put_on_board(play, leaving, self.profile, self.cx);
        self.stage.resume(self.profile, self.cx);
    }

    fn new_play(&mut self, run: Run, driver: Driver, origin: Origin) -> Play {
        let slot = self.lobby.slot();
        let is_saved = self.lobby.attributes().saves && matches!(driver, Driver::Person) && !origin.is_of_habits();
        let filing = Filing {
            id: self.profile.replays.new_id(),
            key: is_saved.then(|| self.profile.saves.new_key(slot)),
            slot: slot.into(),
            keeps_replay: is_saved,
        };
        Play::new(run, driver, origin, filing)
    }
}
