//! The visited set for searches over a block's positions.

use super::block::{Block, MARGIN};
use super::board::{CEILING, MAX_COLUMNS};
use super::scoring::Spin;

/// The states that a search has visited: for each position, one bit per spin and orientation.
pub struct Seen(Vec<u16>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![0; (Self::WIDTH * Self::HEIGHT) as usize])
    }
}

impl Seen {
    const WIDTH: i32 = MAX_COLUMNS as i32 + 2 * MARGIN;
    const HEIGHT: i32 = CEILING as i32 + 2 * MARGIN;

    /// Marks a state as visited, and returns whether it is new.
    pub fn insert(&mut self, block: Block, spin: Spin) -> bool {
        let states = &mut self.0[((block.y + MARGIN) * Self::WIDTH + block.x + MARGIN) as usize];
        let bit = 1 << (4 * spin as u8 + block.orientation);
        let new = *states & bit == 0;
        *states |= bit;
        new
    }
}
