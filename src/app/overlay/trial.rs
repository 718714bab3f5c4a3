//! The small board in Controls, on which a change of handling can be felt at once.

use crate::app::clock::{Instant, Stopwatch};
use crate::engine::game::Game;
use crate::engine::handling::Handling;
use crate::engine::input::{Action, Input};
use crate::engine::mode::Mode;
use crate::engine::rules::Rules;
use crate::engine::setup::Setup;
use std::rc::Rc;

const RULES: &str = r#"{"extends":"modern","board":{"rows":5},"hold":false}"#;

pub struct Trial {
    pub game: Game,
    stopwatch: Stopwatch,
}

impl Trial {
    pub fn new(now: Instant) -> Option<Box<Self>> {
        let setup = Setup { gravity: false, ..Setup::new(Rules::from_source(RULES).ok()?, Mode::Marathon, now as u64) };
        Some(Box::new(Self { game: Game::new(Rc::new(setup)), stopwatch: Stopwatch::start(now, 0, 100) }))
    }

    pub fn press(&mut self, action: Action, handling: Handling) {
        self.game.input(Input::Handling(handling));
        self.game.input(Input::Press(action));
    }

    pub fn advance(&mut self, now: Instant) {
        self.game.advance(self.stopwatch.game_time(now));
        self.game.take_events();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.game.deadline().map(|at| self.stopwatch.page_time(at))
    }
}
