//! How good a board is: the DT features of Scherrer and others (2015), and two more for its surface.
//!
//! The weights began as their DT-10, in hundredths, and were tuned on the yardstick of docs/performance.md.

use crate::engine::block::{Block, Footprint};
use crate::engine::board::{Grid, MAX_COLUMNS, RowSet};
use crate::engine::physics::Physics;

/// Below any board's worth, and still safe to add up.
pub const LOSING: i32 = -100_000_000;

#[derive(Default)]
pub struct Features {
    pub row_changes: i32,
    pub column_changes: i32,
    pub holes: i32,
    pub wells: i32,
    /// Filled cells with a hole somewhere under them.
    pub hole_depth: i32,
    pub rows_with_holes: i32,
    /// How many different steps of two rows or less there are between neighbouring columns.
    pub diversity: i32,
    /// Steps of more than two rows.
    pub cliffs: i32,
    /// All steps added up.
    pub roughness: i32,
}

impl Features {
    pub fn of(grid: &Grid) -> Self {
        let mut features = Self::default();
        let (full, columns) = (grid.full_row(), grid.columns as usize);
        let (mut heights, mut well_depths) = ([0; MAX_COLUMNS], [0; MAX_COLUMNS]);
        let (mut covered, mut above, mut wells_above) = (0, 0, 0);
        for (y, &row) in grid.rows().iter().enumerate().rev() {
            let walled = 1 | row << 1 | 2 << columns;
            // An empty row has two changes, so only what a row adds to that counts.
            features.row_changes += ((walled ^ walled >> 1) & (full << 1 | 1)).count_ones() as i32 - 2;
            features.column_changes += (row ^ above).count_ones() as i32;
            let holes = covered & !row;
            features.holes += holes.count_ones() as i32;
            features.rows_with_holes += i32::from(holes != 0);
            let wells = walled & walled >> 2 & !row & full;
            for x in bits(wells) {
                well_depths[x] = if wells_above >> x & 1 == 1 { well_depths[x] + 1 } else { 1 };
                features.wells += well_depths[x];
            }
            for x in bits(row & !covered) {
                heights[x] = y as i32 + 1;
            }
            (covered, above, wells_above) = (covered | row, row, wells);
        }
        features.column_changes += (above ^ full).count_ones() as i32;
        let mut open_below = 0;
        for &row in grid.rows() {
            features.hole_depth += (row & open_below).count_ones() as i32;
            open_below |= !row;
        }
        let mut steps = 0u32;
        for x in 1..columns {
            let step = heights[x] - heights[x - 1];
            if step.abs() <= 2 {
                steps |= 1 << (step + 2);
            } else {
                features.cliffs += 1;
            }
            features.roughness += step.abs();
        }
        features.diversity = steps.count_ones() as i32;
        features
    }

    pub fn worth(&self) -> i32 {
        -240 * self.row_changes - 321 * self.column_changes + 73 * self.holes
            - 305 * self.wells
            - 127 * self.hole_depth
            - 1329 * self.rows_with_holes
            + 100 * self.diversity
            - 168 * self.cliffs
            - 13 * self.roughness
    }
}

fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A board after one placement.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub grid: Grid,
    pub cleared: RowSet,
    /// What the placement itself is worth, apart from the board that it leaves.
    pub move_worth: i32,
}

impl Outcome {
    pub fn new(grid: &Grid, footprint: Footprint) -> Self {
        let mut grid = *grid;
        grid.place(footprint);
        let cleared = grid.clear_full_rows();
        let own_cleared = footprint.cells().filter(|(_, y)| cleared >> y & 1 == 1).count() as i32;
        let twice_landing_height = footprint.bottom + footprint.top();
        let move_worth = -127 * twice_landing_height + 175 * cleared.count_ones() as i32 * own_cleared;
        Self { grid, cleared, move_worth }
    }

    /// Ranks a placement that ends the game last.
    pub fn of(physics: Physics, block: Block) -> Self {
        let outcome = Self::new(physics.grid, physics.rules.footprint(block));
        Self { move_worth: outcome.move_worth + if physics.tops_out(block) { LOSING } else { 0 }, ..outcome }
    }

    pub fn rows_cleared(&self) -> u32 {
        self.cleared.count_ones()
    }

    pub fn worth(&self) -> i32 {
        self.move_worth + Features::of(&self.grid).worth()
    }
}
