//! Compares a live game with the player's personal best, by score or by time.

use chagok_engine::game::Game;
use chagok_engine::input::Lock;
use chagok_engine::replay::{Mark, Playback, Replay};

#[derive(Default)]
pub enum Chase {
    #[default]
    Nothing,
    /// The best score, not yet passed.
    Score(i64),
    /// The best score has been passed.
    Passed,
    /// A chase against the clock, in a mode with rows to clear.
    Rows {
        /// Times at which the best game had no rows left, one row left, and so on.
        times_by_rows_left: Vec<u32>,
        /// This game's lead over the best at its last clear; negative when behind.
        lead_ms: Option<i64>,
    },
}

impl Chase {
    pub fn of_score(best: i64, game: &Game) -> Self {
        if best <= 0 {
            Self::Nothing
        } else if game.state().tally.score > best {
            Self::Passed
        } else {
            Self::Score(best)
        }
    }

    /// Plays the best game's replay through to collect the time of each row.
    pub fn of_rows(best: Replay) -> Self {
        let mut playback = Playback::new(best);
        let mut times_by_rows_left = vec![0; playback.game().rows_left().unwrap_or(0) as usize];
        let mut rows_before = times_by_rows_left.len();
        let mut has_more = true;
        while has_more {
            has_more = playback.step(Mark::END, &mut |_, _| {});
            let rows = rows_before.min(playback.game().rows_left().unwrap_or(0) as usize);
            times_by_rows_left[rows..rows_before].fill(playback.game().last_lock_ms());
            rows_before = rows;
        }
        Self::Rows { times_by_rows_left, lead_ms: None }
    }

    /// Updates the chase after a lock. Returns whether that lock has passed the best score.
    pub fn follow(&mut self, lock: &Lock, game: &Game) -> bool {
        let tally = game.state().tally;
        match self {
            Self::Score(best) if tally.score > *best && game.is_ranked() => {
                *self = Self::Passed;
                return true;
            }
            Self::Rows { times_by_rows_left, lead_ms } if lock.clear.rows > 0 => {
                let best_ms = game.rows_left().and_then(|rows| times_by_rows_left.get(rows as usize));
                *lead_ms = best_ms.map(|&time| i64::from(time) - i64::from(game.now()));
            }
            _ => {}
        }
        false
    }
}
