//! A game's score, hold and place in the block sequence. Small enough for undo to keep a copy for each block.

use super::block::Kind;
use super::mode::Mode;
use super::objective::ObjectiveProgress;
use super::scoring::Tally;
use super::setup::Setup;

/// Spacing of a match's rounds in the block sequence, in bags. Each round is dealt from its own stretch.
const BAGS_PER_ROUND: usize = 10_000;
const DISTINCT_ROUNDS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameState {
    pub tally: Tally,
    pub hold: Option<Kind>,
    /// Whether hold has been used since the last lock.
    pub used_hold: bool,
    /// Garbage rows left to clear in Dig.
    pub dig_rows: u32,
    pub achieved: ObjectiveProgress,
    /// Blocks dealt since the last straight bar.
    pub drought: u32,
    dealt: usize,
    last_dealt: Option<Kind>,
}

impl GameState {
    pub fn new(setup: &Setup) -> Self {
        let achieved = setup.objective.as_ref().map(|objective| objective.start()).unwrap_or_default();
        Self {
            achieved,
            tally: Tally::new(setup.level),
            hold: setup.hold,
            used_hold: false,
            dig_rows: setup.dig_rows(),
            drought: 0,
            dealt: 0,
            last_dealt: None,
        }
    }

    pub fn upcoming(&self, setup: &Setup, count: usize) -> Vec<Kind> {
        let mut ahead = *self;
        (0..count).map_while(|_| ahead.deal(setup)).collect()
    }

    /// Deals the next block. When a puzzle's queue is used up, the held block is its last.
    pub fn take_next(&mut self, setup: &Setup) -> Option<Kind> {
        self.used_hold = false;
        self.deal(setup).or_else(|| self.hold.take())
    }

    /// Puts a block in hold and returns the one that enters instead.
    pub fn swap_with_hold(&mut self, setup: &Setup, kind: Kind) -> Option<Kind> {
        if !setup.rules.hold || self.used_hold {
            return None;
        }
        let entering = self.hold.or_else(|| self.deal(setup))?;
        self.hold = Some(kind);
        self.used_hold = true;
        Some(entering)
    }

    /// Returns the state in which a round begins. Both sides get the same blocks, from the start of a bag, and keep
    /// their totals.
    pub fn at_start_of_round(&self, setup: &Setup, round: u32) -> Self {
        let dealt = setup.queue.len() + (round as usize % DISTINCT_ROUNDS) * BAGS_PER_ROUND * setup.rules.blocks.len();
        Self {
            tally: Tally { level: setup.level, combo_length: 0, back_to_back_length: 0, ..self.tally },
            dealt,
            ..Self::new(setup)
        }
    }

    /// Returns the rows left to clear in Dig or towards a line goal, or `None` in other games.
    pub fn rows_left(&self, setup: &Setup) -> Option<u32> {
        match setup.mode {
            Mode::Dig => Some(self.dig_rows),
            _ => Some(setup.line_goal?.saturating_sub(self.tally.lines)),
        }
    }

    fn deal(&mut self, setup: &Setup) -> Option<Kind> {
        let kind = setup.block_at(self.dealt, self.last_dealt)?;
        self.dealt += 1;
        self.last_dealt = Some(kind);
        let shape = &setup.rules.block(kind).shapes[0];
        self.drought = if shape.width.min(shape.height()) == 1 { 0 } else { self.drought + 1 };
        Some(kind)
    }
}
