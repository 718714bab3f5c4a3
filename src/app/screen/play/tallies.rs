//! Figures that the screen keeps beside the engine's own.

use crate::bot::finesse::fewest_presses;
use crate::engine::game::Game;
use crate::engine::input::Lock;
use crate::engine::physics::Physics;

const STEP_MS: u32 = 50;

/// The score on screen, which counts up to its value.
#[derive(Default)]
pub struct Counter {
    pub shown: i64,
    pub step_at: Option<u32>,
}

impl Counter {
    pub fn settled(game: &Game) -> Self {
        Self { shown: game.progress().tally.score, step_at: None }
    }

    pub fn start(&mut self, game: &Game) {
        self.step_at = Some(game.now() + STEP_MS);
    }

    pub fn follow(&mut self, game: &Game) {
        let missing = game.progress().tally.score - self.shown;
        match self.step_at {
            Some(at) if at > game.now() => {}
            Some(_) if missing > 8 => {
                *self = Self { shown: self.shown + missing / 2, step_at: Some(game.now() + STEP_MS) }
            }
            _ => *self = Self::settled(game),
        }
    }
}

/// Presses beyond the fewest: pairs of a number of blocks and the total up to there, so that undo can take some back.
#[derive(Default)]
pub struct ExtraPresses(pub Vec<u32>);

impl ExtraPresses {
    pub fn total(&self) -> u32 {
        self.0.last().copied().unwrap_or(0)
    }

    pub fn count(&mut self, lock: &Lock, game: &Game) {
        let physics = Physics { grid: lock.before.grid(), ..game.physics() };
        let fewest = fewest_presses(physics, lock.block, lock.clear.spin).unwrap_or(lock.presses);
        if lock.presses > fewest {
            self.0.extend([game.progress().tally.blocks, self.total().saturating_add(lock.presses - fewest)]);
        }
    }

    pub fn take_back(&mut self, game: &Game) {
        while let [.., blocks, _] = self.0[..]
            && blocks > game.progress().tally.blocks
        {
            self.0.truncate(self.0.len() - 2);
        }
    }
}
