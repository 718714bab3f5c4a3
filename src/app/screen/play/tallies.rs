//! Figures that the screen keeps beside the engine's own.

use crate::bot::finesse::fewest_presses;
use crate::engine::game::Game;
use crate::engine::input::{Event, Lock};
use crate::engine::physics::Physics;
use crate::engine::replay::{Mark, Playback, Replay};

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

/// How a game stands against the player's best.
#[derive(Default)]
pub enum Chase {
    #[default]
    Nothing,
    Score(i64),
    Passed,
    /// When the best game had cleared each line, and by how many milliseconds this one was ahead at its last.
    Lines(Vec<u32>, Option<i64>),
}

impl Chase {
    pub fn of_lines(best: Replay) -> Self {
        let mut splits = Vec::new();
        Playback::new(best).seek(Mark::END, &mut |event, mark| {
            if let Event::Locked(lock) = event {
                splits.resize(splits.len() + lock.cleared.len(), mark.time);
            }
        });
        Self::Lines(splits, None)
    }

    /// After a lock. Returns whether it has just made a new best.
    pub fn follow(&mut self, lock: &Lock, game: &Game) -> bool {
        let tally = game.progress().tally;
        match self {
            Self::Score(best) if tally.score > *best && game.is_ranked() => {
                *self = Self::Passed;
                return true;
            }
            Self::Lines(splits, lead) if lock.clear.rows > 0 => {
                *lead = splits
                    .get(tally.lines as usize - 1)
                    .or(splits.last())
                    .map(|&time| i64::from(time) - i64::from(game.now()));
            }
            _ => {}
        }
        false
    }
}
