//! A puzzle to practise: blocks that can solve it, a word as soon as it is lost, and a streak.

use super::search::SLICE;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::game::Game;
use crate::engine::pattern::Pattern;
use crate::engine::setup::Setup;
use std::rc::Rc;

/// In search states. A deal is made at once, since `start()` returns with a block in play.
const WORK_TO_DEAL: usize = 1_500_000;
const WORK_FOR_ONE_DEAL: usize = 250_000;
const WORK_TO_CALL: usize = 1_500_000;

/// The first from the setup's own whose blocks solve it. Failing that, one that might.
pub fn solvable_seed(setup: &Setup, pattern: &Pattern) -> u64 {
    let (mut seed, mut doubtful, mut work) = (setup.seed, None, 0);
    while work < WORK_TO_DEAL {
        let mut solver = Solver::new(&Game::new(Rc::new(Setup { seed, queue: pattern.deal(seed), ..setup.clone() })));
        match solver.work(WORK_FOR_ONE_DEAL) {
            Some(Verdict::Solved(_)) => return seed,
            Some(Verdict::Unsolvable) => {}
            // Two that are too deep to search say that the others will be.
            _ if doubtful.replace(seed).is_some() => break,
            _ => {}
        }
        // Setting a search up has its own cost.
        (seed, work) = (seed.wrapping_add(1), work + solver.states_searched() + SLICE / 8);
    }
    doubtful.unwrap_or(setup.seed)
}

/// Looks at each position of a drill while the player does.
#[derive(Default)]
pub struct Referee {
    solver: Option<Box<Solver>>,
    is_at_start: bool,
    /// A drill that never had a solution is the author's mistake, and is left to be played out.
    was_hopeless: bool,
}

impl Referee {
    pub fn is_looking(&self) -> bool {
        self.solver.is_some()
    }

    pub fn look_at(&mut self, game: &Game) {
        self.is_at_start = game.progress().tally.blocks == 0;
        self.solver = (game.setup.is_drill() && game.falling().is_some()).then(|| Box::new(Solver::new(game)));
    }

    /// One slice. Returns whether the drill has turned out lost.
    pub fn work(&mut self) -> bool {
        let verdict = self.solver.as_mut().and_then(|solver| solver.work(SLICE));
        self.solver.take_if(|solver| verdict.is_some() || solver.states_searched() > WORK_TO_CALL);
        let is_lost = verdict == Some(Verdict::Unsolvable);
        self.was_hopeless |= is_lost && self.is_at_start;
        is_lost && !self.was_hopeless
    }
}

/// Solves in a row. Each try counts once, by how it first ends.
#[derive(Default)]
pub struct Streak {
    pub solves: u32,
    last_try: String,
}

impl Streak {
    pub fn note(&mut self, id: &str, is_solved: bool) {
        if std::mem::replace(&mut self.last_try, id.into()) != id {
            self.solves = if is_solved { self.solves + 1 } else { 0 };
        }
    }
}
