//! Quick tests that let the solver skip hopeless positions. They reject a position only when it is certainly lost.

use super::shortlist::Shortlist;
use chagok_engine::board::Grid;
use chagok_engine::game_state::GameState;
use chagok_engine::objective::{Goal, ObjectiveProgress, QUAD_ROWS};
use chagok_engine::setup::Setup;

/// Length above which a queue is treated as endless.
const LONGEST_COUNTED_QUEUE: usize = 200;

/// A summary of the blocks that are left after the one being placed.
pub struct Supply {
    cells: u32,
    can_spin: bool,
}

impl Supply {
    pub fn of(setup: &Setup, state: &GameState) -> Self {
        if !setup.is_finite() || setup.queue.len() > LONGEST_COUNTED_QUEUE {
            return Self { cells: u32::MAX, can_spin: true };
        }
        let mut supply = Self { cells: 0, can_spin: false };
        for kind in state.upcoming(setup, LONGEST_COUNTED_QUEUE).into_iter().chain(state.hold) {
            let block = setup.rules.block(kind);
            supply.cells += block.size() as u32;
            supply.can_spin |= block.spins;
        }
        supply
    }

    /// Returns false when too few cells are left for the target or the goal's rows, or no block for its spin.
    pub fn might_reach(&self, goal: Option<Goal>, achieved: ObjectiveProgress, grid: &Grid) -> bool {
        let rows_to_clear = match goal {
            Some(Goal::Lines(wanted)) => wanted.saturating_sub(achieved.lines),
            Some(Goal::Spin(_)) if !self.can_spin => return false,
            Some(Goal::Spin(rows)) => rows,
            Some(Goal::Clear | Goal::ClearWithin(_)) => grid.rows().iter().filter(|&&row| row != 0).count() as u32,
            Some(Goal::Quad) => QUAD_ROWS,
            None => 0,
        };
        self.cells >= fewest_cells_to_clear(grid, rows_to_clear) && self.cells >= achieved.cells_to_build
    }
}

/// Returns a lower bound on the cells needed to clear this many rows, by assuming that they are the fullest ones.
fn fewest_cells_to_clear(grid: &Grid, rows: u32) -> u32 {
    let mut fullest = Shortlist::of_best(rows as usize);
    for row in grid.rows() {
        fullest.offer(row.count_ones() as i32, ());
    }
    let filled: i32 = fullest.entries().iter().map(|row| row.worth).sum();
    rows * grid.columns as u32 - filled as u32
}

/// Returns false when the stack walls off a part of the lowest rows that no number of blocks fills exactly.
pub fn might_fill(grid: &Grid, rows: i32, block_size: usize) -> bool {
    // While the top row is empty, an all clear of fewer rows may do.
    if grid.height() < rows {
        return true;
    }
    let mut empty_so_far = 0;
    for x in 0..grid.columns {
        empty_so_far += (0..rows).filter(|&y| !grid.is_filled(x, y)).count();
        let is_walled_off = || (0..rows).all(|y| grid.is_filled(x, y) || grid.is_filled(x + 1, y));
        if empty_so_far % block_size != 0 && is_walled_off() {
            return false;
        }
    }
    true
}
