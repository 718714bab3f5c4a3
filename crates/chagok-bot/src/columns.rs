//! The beam search's bitboard: one bit mask for each column, where bit `y` is row `y`.
//!
//! The bot spends its time here, and a build for size would not inline iterator adaptors, so the loops are plain.

use chagok_engine::block::Block;
use chagok_engine::board::Grid;
use chagok_engine::rules::Rules;

pub const WIDEST: usize = 12;
/// Greatest stack height at which a block on top still fits in a column's 32 bits.
pub const TALLEST: i32 = 26;

#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    /// One mask for each column. Those past `width` are empty.
    pub bits: [u32; WIDEST],
    pub width: usize,
}

/// Returns how many rows there are up to and including the highest one in the set.
pub fn height(rows: u32) -> i32 {
    (u32::BITS - rows.leading_zeros()) as i32
}

impl Columns {
    pub fn of(grid: &Grid) -> Self {
        let mut columns = Self { bits: [0; WIDEST], width: grid.columns as usize };
        for (y, row) in grid.rows().iter().enumerate() {
            for x in 0..columns.width {
                columns.bits[x] |= ((row >> x) & 1) << y;
            }
        }
        columns
    }

    /// Locks a block, and returns how many rows it clears.
    pub fn place(&mut self, rules: &Rules, block: Block) -> u32 {
        for &(x, y) in &rules.block(block.kind).shapes[usize::from(block.orientation)].cells {
            self.bits[(block.x + x) as usize] |= 1 << (block.y + y);
        }
        self.clear_full_rows()
    }

    /// Clears the full rows, and returns how many there were.
    pub fn clear_full_rows(&mut self) -> u32 {
        let mut full = u32::MAX;
        let mut x = 0;
        while x < self.width && full != 0 {
            full &= self.bits[x];
            x += 1;
        }
        let cleared = full.count_ones();
        // The highest row goes first, so that the others stay where they are.
        while full != 0 {
            let below = (1 << (height(full) - 1)) - 1;
            for column in &mut self.bits {
                *column = (*column & below) | ((*column >> 1) & !below);
            }
            full &= below;
        }
        cleared
    }

    /// Returns a bit mask of the rows that are not empty.
    pub fn rows(&self) -> u32 {
        let mut rows = 0;
        for column in &self.bits {
            rows |= column;
        }
        rows
    }

    pub fn cells(&self) -> i32 {
        let mut cells = 0;
        for column in &self.bits {
            cells += column.count_ones() as i32;
        }
        cells
    }

    /// Returns whether a cell is filled. Walls and floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        x < 0 || x >= self.width as i32 || y < 0 || (self.bits[x as usize] >> y) & 1 == 1
    }

    pub fn has_overhang(&self) -> bool {
        for column in &self.bits {
            // A column without gaps is 2^n - 1, which shares no bits with 2^n.
            if column & (column + 1) != 0 {
                return true;
            }
        }
        false
    }
}
