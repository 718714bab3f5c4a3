//! The small board in the Controls panel, where the player can try a handling change at once.

use crate::pictures::board::{self, Dressing};
use crate::pictures::picture::Picture;
use chagok_base::clock::{Instant, Stopwatch};
use chagok_engine::game::Game;
use chagok_engine::handling::Handling;
use chagok_engine::input::{Action, Input};
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use std::rc::Rc;

const RULES: &str = r#"{"extends":"modern","board":{"rows":5},"hold":false}"#;

pub struct TestBoard {
    game: Game,
    held: Vec<Action>,
    stopwatch: Stopwatch,
    now: Instant,
}

impl TestBoard {
    pub fn new(now: Instant) -> Option<Self> {
        Some(Self::by_rules(Rules::from_source(RULES).ok()?, now))
    }

    pub fn picture(&self) -> Picture {
        board::picture(&self.game, &Dressing::default())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.game.deadline().map(|at| self.stopwatch.page_time(at))
    }

    pub fn press(&mut self, action: Action, handling: Handling) {
        self.game.input(Input::Handling(handling));
        self.game.input(Input::Press(action));
        self.held.push(action);
        self.start_again_if_over();
    }

    /// Releases an action. Returns whether it was pressed on this board, and not on a button or a field beside it.
    pub fn release(&mut self, action: Action) -> bool {
        self.game.input(Input::Release(action));
        self.held.extract_if(.., |held| *held == action).count() > 0
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.game.advance(self.stopwatch.game_time(now));
        self.game.forget_events();
        self.start_again_if_over();
    }

    fn by_rules(rules: Rc<Rules>, now: Instant) -> Self {
        let setup = Setup { gravity: false, ..Setup::new(rules, Mode::Marathon, now as u64) };
        Self { game: Game::new(Rc::new(setup)), held: Vec::new(), stopwatch: Stopwatch::start(now, 0, 100), now }
    }

    fn start_again_if_over(&mut self) {
        if self.game.ending().is_some() {
            *self = Self::by_rules(self.game.setup.rules.clone(), self.now);
        }
    }
}
