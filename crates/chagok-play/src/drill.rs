//! Dead-end detection and the streak of a drill: a practice puzzle that ends as soon as it can no longer be solved.

use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;

/// Budget for one position, in search states.
const WORK_TO_FIND_DEAD_END: usize = 1_500_000;

/// A background search that checks whether each position of a drill can still be solved.
#[derive(Default)]
pub struct DeadEndFinder {
    solver: Option<Box<Solver>>,
    is_at_start: bool,
    /// Whether the drill was unsolvable from the start. That is the author's mistake, so the player may play it out.
    was_hopeless: bool,
}

impl DeadEndFinder {
    pub fn is_looking(&self) -> bool {
        self.solver.is_some()
    }

    pub fn look_at(&mut self, game: &Game) {
        self.is_at_start = game.state().tally.blocks == 0;
        self.solver = (game.setup.is_drill() && game.falling().is_some()).then(|| Box::new(Solver::new(game)));
    }

    /// Searches one slice. Returns whether the drill has become unsolvable.
    pub fn work(&mut self, budget: usize) -> bool {
        let Some(solver) = &mut self.solver else { return false };
        let result = solver.work(budget);
        if result.is_some() || solver.states_searched() > WORK_TO_FIND_DEAD_END {
            self.solver = None;
        }
        let is_lost = result == Some(SolveResult::Unsolvable);
        self.was_hopeless |= is_lost && self.is_at_start;
        is_lost && !self.was_hopeless
    }
}

/// The number of consecutive solves. Each attempt counts once, by its first ending.
#[derive(Default)]
pub struct Streak {
    solves: u32,
    last_game_id: String,
}

impl Streak {
    pub fn solves(&self) -> u32 {
        self.solves
    }

    pub fn note(&mut self, game_id: &str, is_solved: bool) {
        if self.last_game_id != game_id {
            self.last_game_id = game_id.into();
            self.solves = if is_solved { self.solves + 1 } else { 0 };
        }
    }
}
