//! A sprint's split times, taken every ten lines.

use crate::chase::Chase;
use chagok_engine::game::Game;
use chagok_engine::input::Lock;

pub const LINES_PER_SPLIT: u32 = 10;

#[derive(Clone, Copy)]
pub struct Split {
    pub lines: u32,
    pub time_ms: u32,
}

impl Split {
    /// Returns the split that this lock reached, if any.
    pub fn made_by(lock: &Lock, game: &Game) -> Option<Self> {
        let before = lock.start.tally.lines;
        let lines = (before + lock.clear.rows) / LINES_PER_SPLIT * LINES_PER_SPLIT;
        (game.setup.line_goal.is_some() && lines > before).then_some(Self { lines, time_ms: lock.time })
    }

    /// Returns the lead over the best game at the same split, or `None` if that game's times are not known.
    pub fn lead_ms(self, best: &Chase) -> Option<i64> {
        let Chase::Rows { times_by_rows_left, .. } = best else { return None };
        let rows_left = times_by_rows_left.len().checked_sub(self.lines as usize)?;
        let best_ms = times_by_rows_left.get(rows_left)?;
        Some(i64::from(*best_ms) - i64::from(self.time_ms))
    }
}
