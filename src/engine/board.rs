//! The locked cells: `Grid` knows which are filled, and `Board` adds their colours.

use super::block::{Footprint, Kind};

pub const MAX_COLUMNS: usize = 24;
pub const MAX_ROWS: usize = 40;
/// The tallest board with the tallest block entering above it stays under this.
pub const CEILING: usize = 48;

/// 0 is empty, `GREY` belongs to no block, and the rest are `cell_of` a kind. The bits above `COLOR` number the block
/// that a cell came from, so that equal neighbours are one patch.
pub type Cell = u16;
pub const COLOR: Cell = 63;
pub const GREY: Cell = 1;
pub type Row = [Cell; MAX_COLUMNS];
/// Bit `y` stands for row `y`.
pub type RowSet = u64;

pub fn cell_of(kind: Kind) -> Cell {
    Cell::from(kind) + 2
}

pub fn kind_of(cell: Cell) -> Option<Kind> {
    ((cell & COLOR) as Kind).checked_sub(2)
}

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

    /// From the floor up to the highest filled cell.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.height]
    }

    pub fn height(&self) -> i32 {
        self.height as i32
    }

    pub fn full_row(&self) -> u32 {
        (1 << self.columns) - 1
    }

    /// Walls and floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        x < 0 || x >= self.columns || y < 0 || self.rows.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn column_height(&self, x: i32) -> i32 {
        self.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i32 + 1)
    }

    pub fn fits(&self, footprint: Footprint) -> bool {
        let Footprint { shape, left, bottom } = footprint;
        let rows = self.rows.get(bottom as usize..).filter(|rows| rows.len() >= shape.rows.len());
        let Some(rows) = rows.filter(|_| left >= 0 && left + shape.width <= self.columns) else { return false };
        // A plain loop, since the bot spends most of its time here and the wasm is built for size.
        let mut y = 0;
        while y < shape.rows.len() && rows[y] & shape.rows[y] << left == 0 {
            y += 1;
        }
        y == shape.rows.len()
    }

    pub fn place(&mut self, footprint: Footprint) {
        for (offset, bits) in footprint.shape.rows.iter().enumerate() {
            self.rows[footprint.bottom as usize + offset] |= bits << footprint.left;
        }
        self.height = self.height.max(footprint.top() as usize + 1);
    }

    pub fn clear_full_rows(&mut self) -> RowSet {
        let (full, mut cleared, mut kept, mut height) = (self.full_row(), 0, 0, 0);
        for y in 0..self.height {
            let row = std::mem::take(&mut self.rows[y]);
            if row == full {
                cleared |= 1 << y;
            } else {
                self.rows[kept] = row;
                kept += 1;
                height = if row == 0 { height } else { kept };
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

/// What it takes to put cleared rows back: each with its place, lowest first.
pub type ClearedRows = Vec<(usize, Row)>;

impl Board {
    /// `rows` run up from the floor.
    pub fn new(columns: i32, mut rows: Vec<Row>) -> Self {
        rows.truncate(CEILING);
        let mut grid = Grid::new(columns);
        for (y, row) in rows.iter().enumerate() {
            for x in (0..columns).filter(|&x| row[x as usize] != 0) {
                grid.rows[y] |= 1 << x;
                grid.height = y + 1;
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

    pub fn place(&mut self, footprint: Footprint, kind: Kind, number: u32) {
        self.grid.place(footprint);
        self.rows.resize(self.grid.height, Row::default());
        self.paint(footprint, cell_of(kind) | ((number % 1000 + 1) as Cell * (COLOR + 1)));
    }

    pub fn clear_full_rows(&mut self) -> ClearedRows {
        let set = self.grid.clear_full_rows();
        let mut cleared = Vec::new();
        for y in (0..self.rows.len()).filter(|y| set >> y & 1 == 1) {
            cleared.push((y, self.rows.remove(y - cleared.len())));
        }
        self.rows.truncate(self.grid.height);
        cleared
    }

    /// Raises the stack on grey rows. Returns false if that pushes a cell past the rows that are kept.
    pub fn lift(&mut self, rows: u32, hole: usize, kept: usize) -> bool {
        let mut row = Row::default();
        row[..self.grid.columns as usize].fill(GREY);
        row[hole] = 0;
        (0..rows).for_each(|_| self.rows.insert(0, row));
        *self = Self::new(self.grid.columns, std::mem::take(&mut self.rows));
        self.rows.len() <= kept
    }

    /// The reverse of `place` followed by `clear_full_rows`.
    pub fn take_back(&mut self, footprint: Footprint, cleared: &ClearedRows) {
        self.rows.resize(CEILING, Row::default());
        for &(y, row) in cleared {
            self.rows.insert(y, row);
        }
        self.paint(footprint, 0);
        *self = Self::new(self.grid.columns, std::mem::take(&mut self.rows));
    }

    fn paint(&mut self, footprint: Footprint, cell: Cell) {
        for (x, y) in footprint.cells() {
            self.rows[y as usize][x as usize] = cell;
        }
    }
}
