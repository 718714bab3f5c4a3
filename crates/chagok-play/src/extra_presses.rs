//! Counts the presses beyond the fewest that would have placed each block.

use chagok_engine::game::Game;

#[derive(Clone, Copy)]
struct Step {
    blocks: u32,
    total: u32,
}

/// It keeps each rise of the total, so that undo can take some back.
#[derive(Default)]
pub struct ExtraPresses {
    steps: Vec<Step>,
}

impl ExtraPresses {
    /// A saved game has the steps as pairs in one list.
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

    pub fn take_back(&mut self, game: &Game) {
        self.steps.retain(|step| step.blocks <= game.state().tally.blocks);
    }
}
