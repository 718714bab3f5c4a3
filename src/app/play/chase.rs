//! Follows how a game stands against the player's best.

use crate::engine::game::Game;
use crate::engine::input::{Event, Lock};
use crate::engine::replay::{Mark, Playback, Replay};

#[derive(Default)]
pub enum Chase {
    #[default]
    Nothing,
    Score(i64),
    Passed,
    Lines {
        /// The best game cleared each of its lines at these times.
        splits: Vec<u32>,
        /// This game was so far ahead at its last clear.
        lead_ms: Option<i64>,
    },
}

impl Chase {
    pub fn of_score(best: i64, game: &Game) -> Self {
        if best <= 0 {
            Self::Nothing
        } else if game.progress().tally.score > best {
            Self::Passed
        } else {
            Self::Score(best)
        }
    }

    pub fn of_lines(best: Replay) -> Self {
        let mut splits = Vec::new();
        Playback::new(best).seek(Mark::END, &mut |event, mark| {
            if let Event::Locked(lock) = event {
                splits.resize(splits.len() + lock.cleared.len(), mark.time);
            }
        });
        Self::Lines { splits, lead_ms: None }
    }

    /// Returns whether this lock has made a new best.
    pub fn follow(&mut self, lock: &Lock, game: &Game) -> bool {
        let tally = game.progress().tally;
        match self {
            Self::Score(best) if tally.score > *best && game.is_ranked() => {
                *self = Self::Passed;
                return true;
            }
            Self::Lines { splits, lead_ms } if lock.clear.rows > 0 => {
                let split = splits.get((tally.lines as usize).wrapping_sub(1)).or(splits.last());
                *lead_ms = split.map(|&time| i64::from(time) - i64::from(game.now()));
            }
            _ => {}
        }
        false
    }
}
