//! The evaluation function for survival: the Dellacherie–Thiery (DT) features, plus cliffs and roughness.
//!
//! The weights started from the DT-10 set of Scherrer and others (2015), in hundredths, and were tuned on the small board
//! that docs/performance.md calls the yardstick. A score is called a "worth", and higher is better.

use chagok_engine::block::{Block, Footprint};
use chagok_engine::board::{Grid, MAX_COLUMNS, RowSet};
use chagok_engine::physics::Physics;

/// Penalty for losing: lower than any board's worth, yet safe from overflow when a few are added up.
pub const LOSING: i32 = -100_000_000;
/// Largest height difference between neighbouring columns that is not a cliff.
const HIGHEST_STEP: i32 = 2;
/// For each half row of the height of a block's middle.
const LANDING_HEIGHT_WEIGHT: i32 = -127;
/// Eroded cells are the rows that a block clears, times its own cells in them.
const ERODED_CELLS_WEIGHT: i32 = 175;

/// Returns whether a worth includes the `LOSING` penalty.
pub fn is_losing(worth: i32) -> bool {
    worth < LOSING / 2
}

#[derive(Default)]
pub struct Features {
    /// Row transitions: filled cells beside empty ones, where the walls count as filled.
    pub row_changes: i32,
    /// Column transitions: filled cells above or below empty ones, where the floor counts as filled.
    pub column_changes: i32,
    pub holes: i32,
    /// Cumulative depth of the gaps that are one cell wide, which the literature calls wells. A gap's cells count 1, 2, 3
    /// and so on from its top.
    pub wells: i32,
    /// Filled cells that have a hole somewhere under them.
    pub hole_depth: i32,
    pub rows_with_holes: i32,
    /// Number of distinct height differences between neighbouring columns, not counting cliffs.
    pub diversity: i32,
    pub cliffs: i32,
    /// Sum of the absolute height differences between neighbouring columns.
    pub roughness: i32,
}

impl Features {
    pub fn of(grid: &Grid) -> Self {
        let mut features = Self::default();
        features.count_changes(grid);
        features.count_holes(grid);
        features.count_wells(grid);
        features.count_steps(grid);
        features
    }

    pub fn worth(&self) -> i32 {
        self.worth_of_holes() + self.worth_of_surface() + self.worth_of_wells()
    }

    /// The four terms overlap, so the small positive weight of `holes` only softens the cost of each further hole.
    pub fn worth_of_holes(&self) -> i32 {
        -321 * self.column_changes + 73 * self.holes - 127 * self.hole_depth - 1329 * self.rows_with_holes
    }

    pub fn worth_of_surface(&self) -> i32 {
        -240 * self.row_changes + 100 * self.diversity - 168 * self.cliffs - 13 * self.roughness
    }

    pub fn worth_of_wells(&self) -> i32 {
        -305 * self.wells
    }

    fn count_changes(&mut self, grid: &Grid) {
        let neighbour_mask = (grid.full_row() << 1) | 1;
        let mut below = grid.full_row();
        for &row in grid.rows() {
            let walled = with_walls(row, grid);
            let changes = (walled ^ (walled >> 1)) & neighbour_mask;
            // An empty row has two changes, so only what a row adds to that counts.
            self.row_changes += changes.count_ones() as i32 - 2;
            self.column_changes += (row ^ below).count_ones() as i32;
            below = row;
        }
        // The top row meets the air.
        self.column_changes += below.count_ones() as i32;
    }

    fn count_holes(&mut self, grid: &Grid) {
        let mut filled_above = 0;
        for &row in grid.rows().iter().rev() {
            let holes = filled_above & !row;
            if holes != 0 {
                self.holes += holes.count_ones() as i32;
                self.rows_with_holes += 1;
            }
            filled_above |= row;
        }
        let mut empty_below = 0;
        for &row in grid.rows() {
            self.hole_depth += (row & empty_below).count_ones() as i32;
            empty_below |= !row;
        }
    }

    /// Sums the wells from the floor up, which gives the same total as from the top down.
    fn count_wells(&mut self, grid: &Grid) {
        let mut depths = [0; MAX_COLUMNS];
        let mut wells_below = 0;
        for &row in grid.rows() {
            let walled = with_walls(row, grid);
            let wells = walled & (walled >> 2) & !row & grid.full_row();
            let mut uncounted = wells;
            while uncounted != 0 {
                let x = take_lowest(&mut uncounted);
                let goes_on = (wells_below >> x) & 1 == 1;
                depths[x] = if goes_on { depths[x] + 1 } else { 1 };
                self.wells += depths[x];
            }
            wells_below = wells;
        }
    }

    fn count_steps(&mut self, grid: &Grid) {
        let heights = column_heights(grid);
        let mut steps_seen = 0u32;
        for x in 1..grid.columns as usize {
            let step = heights[x] - heights[x - 1];
            if step.abs() <= HIGHEST_STEP {
                steps_seen |= 1 << (step + HIGHEST_STEP);
            } else {
                self.cliffs += 1;
            }
            self.roughness += step.abs();
        }
        self.diversity = steps_seen.count_ones() as i32;
    }
}

/// Shifts a row's mask by one bit, and adds a filled cell at each end.
fn with_walls(row: u32, grid: &Grid) -> u32 {
    1 | (row << 1) | (1 << (grid.columns + 1))
}

fn column_heights(grid: &Grid) -> [i32; MAX_COLUMNS] {
    let rows = grid.rows();
    let mut heights = [0; MAX_COLUMNS];
    let mut filled_above = 0;
    let mut y = rows.len();
    while y > 0 {
        y -= 1;
        let mut tops = rows[y] & !filled_above;
        while tops != 0 {
            heights[take_lowest(&mut tops)] = y as i32 + 1;
        }
        filled_above |= rows[y];
    }
    heights
}

/// Clears the lowest set bit of a nonzero mask, and returns its index.
fn take_lowest(set: &mut u32) -> usize {
    let lowest = set.trailing_zeros();
    *set &= *set - 1;
    lowest as usize
}

/// The board after one placement and its line clears.
#[derive(Clone, Copy)]
pub struct Afterstate {
    pub grid: Grid,
    pub cleared: RowSet,
    /// Worth of the placement itself (landing height and eroded cells), apart from the board that it leaves.
    pub move_worth: i32,
}

impl Afterstate {
    pub fn new(grid: &Grid, footprint: Footprint) -> Self {
        let mut grid = *grid;
        grid.place(footprint);
        let cleared = grid.clear_full_rows();
        let own_cells_cleared = footprint.cells().filter(|(_, y)| (cleared >> y) & 1 == 1).count() as i32;
        let eroded_cells = cleared.count_ones() as i32 * own_cells_cleared;
        let twice_landing_height = footprint.bottom + footprint.top();
        let move_worth = LANDING_HEIGHT_WEIGHT * twice_landing_height + ERODED_CELLS_WEIGHT * eroded_cells;
        Self { grid, cleared, move_worth }
    }

    /// Like `new`, but adds the `LOSING` penalty if the placement tops out.
    pub fn of(physics: Physics, block: Block) -> Self {
        let mut afterstate = Self::new(physics.grid, physics.rules.footprint(block));
        if physics.tops_out(block) {
            afterstate.move_worth += LOSING;
        }
        afterstate
    }

    pub fn rows_cleared(&self) -> u32 {
        self.cleared.count_ones()
    }

    pub fn worth(&self) -> i32 {
        self.move_worth + Features::of(&self.grid).worth()
    }
}
