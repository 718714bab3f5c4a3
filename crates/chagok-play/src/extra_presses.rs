//! Counts finesse waste: key presses beyond the fewest that would have placed each block.

use chagok_engine::game::Game;

/// The running total after a number of blocks.
#[derive(Clone, Copy)]
struct Step {
    blocks: u32,
    total: u32,
}

/// A running total of extra presses. Each increase is kept, so that undo can reverse it.
#[derive(Default)]
pub struct ExtraPresses {
    steps: Vec<Step>,
}

impl ExtraPresses {
    /// Reads the flat list that a saved game stores: `[blocks, total, blocks, total, …]`.
    pub fn from_pairs(pairs: &[u32]) -> Self {
        Self { steps: pairs.as_chunks().0.iter().map(|&[blocks, total]| Step { blocks, total }).collect() }
    }

    pub fn as_pairs(&self) -> Vec<u32> {
        self.steps.iter().flat_map(|step| [step.blocks, step.total]).collect()
    }

    pub fn total(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.total)
    }

    pub fn count(&mut self, extra: u32, game: &Game) {
        if extra > 0 {
            self.steps.push(Step { blocks: game.state().tally.blocks, total: self.total().saturating_add(extra) });
        }
    }

    /// Drops the presses of blocks that were undone.
    pub fn take_back(&mut self, game: &Game) {
        self.steps.retain(|step| step.blocks <= game.state().tally.blocks);
    }
}
