//! The locked cells. `Grid` is a bitboard of the filled cells, and `Board` adds their colours.

use super::block::{Footprint, Kind};

pub const MAX_COLUMNS: usize = 24;
pub const MAX_ROWS: usize = 40;
/// Rows that a `Grid` holds: enough for the tallest board with the tallest block entering above it.
pub const CEILING: usize = 48;

/// A board cell. The bits in `COLOR` are `EMPTY`, `GREY` (filled, but by no block) or `cell_of` a kind. The higher bits
/// are a patch number, shared by the cells of one locked block so that they can be drawn as one patch.
pub type Cell = u16;
pub const COLOR: Cell = (1 << COLOR_BITS) - 1;
pub const EMPTY: Cell = 0;
pub const GREY: Cell = 1;
const COLOR_BITS: u32 = 6;
const FIRST_BLOCK_COLOR: Cell = 2;
/// Number of blocks after which patch numbers wrap around.
pub const PATCHES: u32 = 1000;

pub type Row = [Cell; MAX_COLUMNS];
/// A bit mask of rows, where bit `y` is row `y`.
pub type RowSet = u64;

pub fn cell_of(kind: Kind) -> Cell {
    Cell::from(kind) + FIRST_BLOCK_COLOR
}

pub fn kind_of(cell: Cell) -> Option<Kind> {
    let kind = (cell & COLOR).checked_sub(FIRST_BLOCK_COLOR)?;
    Some(kind as Kind)
}

/// Returns the patch number of the block that locks after this many others. It is never 0, which means no block.
pub fn patch_number(blocks_before: u32) -> u16 {
    (blocks_before % PATCHES + 1) as u16
}

pub fn patch_of(cell: Cell) -> u16 {
    cell >> COLOR_BITS
}

/// A bitboard. Bit `x` of a row is column `x`, so one `&` tests a whole row of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    rows: [u32; CEILING],
    height: usize,
    pub columns: i32,
}

impl Grid {
    pub fn new(columns: i32) -> Self {
        Self { rows: [0; CEILING], height: 0, columns }
    }

    /// Returns the rows from the floor up to the highest filled cell.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.height]
    }

    pub fn height(&self) -> i32 {
        self.height as i32
    }

    pub fn full_row(&self) -> u32 {
        (1 << self.columns) - 1
    }

    /// Returns whether a cell is filled. Walls and floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        x < 0 || x >= self.columns || y < 0 || self.rows.get(y as usize).is_some_and(|row| (row >> x) & 1 == 1)
    }

    pub fn column_height(&self, x: i32) -> i32 {
        self.rows().iter().rposition(|row| (row >> x) & 1 == 1).map_or(0, |y| y as i32 + 1)
    }

    pub fn fits(&self, footprint: Footprint) -> bool {
        let Footprint { shape, left, bottom } = footprint;
        let height = shape.rows.len();
        if left < 0 || left + shape.width > self.columns || bottom < 0 || bottom as usize + height > CEILING {
            return false;
        }
        // The bot spends most of its time here, and a build for size would not inline an iterator.
        let mut y = 0;
        while y < height {
            if self.rows[bottom as usize + y] & (shape.rows[y] << left) != 0 {
                return false;
            }
            y += 1;
        }
        true
    }

    pub fn place(&mut self, footprint: Footprint) {
        for (offset, bits) in footprint.shape.rows.iter().enumerate() {
            self.rows[footprint.bottom as usize + offset] |= bits << footprint.left;
        }
        self.height = self.height.max(footprint.top() as usize + 1);
    }

    pub fn clear_full_rows(&mut self) -> RowSet {
        let full = self.full_row();
        let mut cleared = 0;
        let mut kept = 0;
        let mut height = 0;
        for y in 0..self.height {
            let row = std::mem::take(&mut self.rows[y]);
            if row == full {
                cleared |= 1 << y;
            } else {
                self.rows[kept] = row;
                kept += 1;
                if row != 0 {
                    height = kept;
                }
            }
        }
        self.height = height;
        cleared
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
    rows: Vec<Row>,
}

/// Cleared rows, lowest first, each with its `y` so that undo can put it back.
pub type ClearedRows = Vec<(usize, Row)>;

pub fn row_set(cleared: &ClearedRows) -> RowSet {
    cleared.iter().fold(0, |set, (y, _)| set | (1 << y))
}

impl Board {
    /// Builds a board from rows listed from the floor up.
    pub fn new(columns: i32, mut rows: Vec<Row>) -> Self {
        rows.truncate(CEILING);
        let mut grid = Grid::new(columns);
        for (y, row) in rows.iter().enumerate() {
            for (x, &cell) in row[..columns as usize].iter().enumerate() {
                if cell != EMPTY {
                    grid.rows[y] |= 1 << x;
                    grid.height = y + 1;
                }
            }
        }
        rows.truncate(grid.height);
        Self { grid, rows }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn place(&mut self, footprint: Footprint, kind: Kind, blocks_before: u32) {
        self.grid.place(footprint);
        self.rows.resize(self.grid.height, Row::default());
        self.paint(footprint, cell_of(kind) | (patch_number(blocks_before) << COLOR_BITS));
    }

    pub fn clear_full_rows(&mut self) -> ClearedRows {
        let full_rows = self.grid.clear_full_rows();
        let mut cleared = Vec::new();
        for y in 0..self.rows.len() {
            if (full_rows >> y) & 1 == 1 {
                // Every row removed so far has moved this one down by one.
                let row = self.rows.remove(y - cleared.len());
                cleared.push((y, row));
            }
        }
        self.rows.truncate(self.grid.height);
        cleared
    }

    /// Pushes garbage rows in under the stack. Returns false if the stack is then more than `kept` rows high.
    pub fn lift(&mut self, rows: u32, hole: usize, kept: usize) -> bool {
        let mut row = Row::default();
        row[..self.grid.columns as usize].fill(GREY);
        row[hole] = EMPTY;
        for _ in 0..rows {
            self.rows.insert(0, row);
        }
        self.rebuild_grid();
        self.rows.len() <= kept
    }

    /// Undoes `place` followed by `clear_full_rows`.
    pub fn take_back(&mut self, footprint: Footprint, cleared: &ClearedRows) {
        self.rows.resize(CEILING, Row::default());
        for &(y, row) in cleared {
            self.rows.insert(y, row);
        }
        self.paint(footprint, EMPTY);
        self.rebuild_grid();
    }

    fn rebuild_grid(&mut self) {
        *self = Self::new(self.grid.columns, std::mem::take(&mut self.rows));
    }

    fn paint(&mut self, footprint: Footprint, cell: Cell) {
        for (x, y) in footprint.cells() {
            self.rows[y as usize][x as usize] = cell;
        }
    }
}
