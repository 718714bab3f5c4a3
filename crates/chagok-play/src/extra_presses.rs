//! Counts finesse waste: key presses beyond the fewest that would have placed each block.

use chagok_engine::game::Game;

/// The running total after a number of blocks.
#[derive(Clone, Copy)]
struct Subtotal {
    blocks: u32,
    total: u32,
}

/// A running total of extra presses. Each increase is kept, so that undo can reverse it.
#[derive(Default)]
pub struct ExtraPresses {
    subtotals: Vec<Subtotal>,
}

impl ExtraPresses {
    /// Reads the flat list that a saved game stores: `[blocks, total, blocks, total, …]`.
    pub fn from_pairs(pairs: &[u32]) -> Self {
        Self { subtotals: pairs.as_chunks().0.iter().map(|&[blocks, total]| Subtotal { blocks, total }).collect() }
    }

    pub fn as_pairs(&self) -> Vec<u32> {
        self.subtotals.iter().flat_map(|subtotal| [subtotal.blocks, subtotal.total]).collect()
    }

    pub fn total(&self) -> u32 {
        self.subtotals.last().map_or(0, |subtotal| subtotal.total)
    }

    pub fn count(&mut self, extra: u32, game: &Game) {
        if extra > 0 {
            self.subtotals
                .push(Subtotal { blocks: game.state().tally.blocks, total: self.total().saturating_add(extra) });
        }
    }

    /// Drops the presses of blocks that were undone.
    pub fn take_back(&mut self, game: &Game) {
        self.subtotals.retain(|subtotal| subtotal.blocks <= game.state().tally.blocks);
    }
}
