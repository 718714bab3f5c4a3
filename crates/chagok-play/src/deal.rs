//! Searches for a queue of blocks that can solve a drill. The search runs ahead of the game, a slice at a time.

use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;
use chagok_engine::pattern::Pattern;
use chagok_engine::setup::Setup;
use std::rc::Rc;

// Budgets in search states. They decide which blocks a page's `seed` deals, so they must never change.
const WORK_IN_ALL: usize = 1_500_000;
const WORK_FOR_ONE_SEED: usize = 250_000;
const WORK_TO_SET_UP: usize = 2000;

/// A search for the first seed, counting up from the setup's own, whose queue solves the drill.
///
/// If none is found within the budget, it settles for a seed that could not be ruled out.
pub struct Deal {
    asked: Setup,
    pattern: Pattern,
    seed: u64,
    trial: Option<Trial>,
    /// The first seed that was too deep to search, and so may or may not be solvable.
    doubtful: Option<u64>,
    work: usize,
    is_found: bool,
}

struct Trial {
    solver: Box<Solver>,
    /// State count at which this seed is abandoned.
    limit: usize,
}

impl Deal {
    pub fn new(asked: Setup, pattern: Pattern) -> Self {
        Self { seed: asked.seed, asked, pattern, trial: None, doubtful: None, work: 0, is_found: false }
    }

    pub fn is_for(&self, setup: &Setup) -> bool {
        self.asked == *setup
    }

    pub fn is_found(&self) -> bool {
        self.is_found
    }

    /// Returns the setup with the queue that was found or, during the search, the queue being tried.
    pub fn setup(&self) -> Setup {
        Setup { seed: self.seed, queue: self.pattern.deal(self.seed), ..self.asked.clone() }
    }

    pub fn work(&mut self, budget: usize) {
        let Trial { mut solver, limit } = self.trial.take().unwrap_or_else(|| self.next_trial());
        let result = solver.work(budget.min(limit - solver.states_searched()));
        match result {
            None if solver.states_searched() < limit => self.trial = Some(Trial { solver, limit }),
            Some(SolveResult::Solved(_)) => self.is_found = true,
            Some(SolveResult::Unsolvable) => self.pass_on(&solver),
            // A second seed too deep to search suggests that the rest will be too, so settle for this one.
            _ if self.doubtful.is_some() => self.is_found = true,
            _ => {
                self.doubtful = Some(self.seed);
                self.pass_on(&solver);
            }
        }
    }

    fn next_trial(&self) -> Trial {
        let solver = Box::new(Solver::new(&Game::new(Rc::new(self.setup()))));
        Trial { limit: solver.states_searched() + WORK_FOR_ONE_SEED, solver }
    }

    /// Moves to the next seed, or ends the search once the total budget is spent.
    fn pass_on(&mut self, solver: &Solver) {
        self.work += solver.states_searched() + WORK_TO_SET_UP;
        self.is_found = self.work >= WORK_IN_ALL;
        self.seed = if self.is_found { self.doubtful.unwrap_or(self.asked.seed) } else { self.seed.wrapping_add(1) };
    }
}
