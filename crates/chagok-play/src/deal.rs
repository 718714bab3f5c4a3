//! A drill deals blocks that can solve it. The search for them runs ahead of the game, a slice at a time.

use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;
use chagok_engine::pattern::Pattern;
use chagok_engine::setup::Setup;
use std::rc::Rc;

// These count search states. They decide what a page's `seed` deals, so they never change.
const WORK_IN_ALL: usize = 1_500_000;
const WORK_FOR_ONE_SEED: usize = 250_000;
const WORK_TO_SET_UP: usize = 2000;

/// It finds the first seed, from the setup's own on, whose blocks solve it. Failing that, it takes one that might.
pub struct Deal {
    asked: Setup,
    pattern: Pattern,
    seed: u64,
    trial: Option<Trial>,
    doubtful: Option<u64>,
    work: usize,
    is_found: bool,
}

struct Trial {
    solver: Box<Solver>,
    /// The solver gives up when its count of states reaches this.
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

    /// Until the search has ended, this has the blocks that are being tried.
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
            // Two that are too deep to search say that the others will be.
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

    fn pass_on(&mut self, solver: &Solver) {
        self.work += solver.states_searched() + WORK_TO_SET_UP;
        self.is_found = self.work >= WORK_IN_ALL;
        self.seed = if self.is_found { self.doubtful.unwrap_or(self.asked.seed) } else { self.seed.wrapping_add(1) };
    }
}
