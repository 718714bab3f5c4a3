//! How far a game has come, apart from its board. Small enough to keep one for each block, for undo.

use super::block::Kind;
use super::objective::ObjectiveProgress;
use super::scoring::Tally;
use super::setup::{Mode, SPRINT_LINES, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub tally: Tally,
    pub hold: Option<Kind>,
    /// Hold has been used on the block in play.
    pub held: bool,
    /// Grey rows left to dig.
    pub dig_rows: u32,
    pub achieved: ObjectiveProgress,
    /// Blocks dealt since the last one that is a straight bar.
    pub drought: u32,
    dealt: usize,
    last_dealt: Option<Kind>,
}

impl Progress {
    pub fn new(setup: &Setup) -> Self {
        let achieved = setup.objective.as_ref().map(|objective| objective.start()).unwrap_or_default();
        Self {
            achieved,
            tally: Tally::new(setup.level),
            hold: setup.hold,
            held: false,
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

    /// The next block. When a puzzle's queue is used up, the held block is its last.
    pub fn take_next(&mut self, setup: &Setup) -> Option<Kind> {
        self.held = false;
        self.deal(setup).or_else(|| self.hold.take())
    }

    /// Puts a block in hold and returns the one that enters instead.
    pub fn swap(&mut self, setup: &Setup, kind: Kind) -> Option<Kind> {
        if !setup.rules.hold || self.held {
            return None;
        }
        let entering = self.hold.or_else(|| self.deal(setup))?;
        (self.hold, self.held) = (Some(kind), true);
        Some(entering)
    }

    /// Both seats of a match begin it with the same blocks, at the start of a bag, and keep their totals.
    pub fn of_round(&self, setup: &Setup, round: u32) -> Self {
        let dealt = setup.queue.len() + round as usize % 1000 * 10_000 * setup.rules.blocks.len();
        Self { tally: Tally { level: setup.level, run: 0, chain: 0, ..self.tally }, dealt, ..Self::new(setup) }
    }

    /// Of a game that is no puzzle.
    pub fn has_finished(&self, mode: Mode) -> bool {
        mode == Mode::Sprint && self.tally.lines >= SPRINT_LINES || mode == Mode::Dig && self.dig_rows == 0
    }

    fn deal(&mut self, setup: &Setup) -> Option<Kind> {
        let kind = setup.block_at(self.dealt, self.last_dealt)?;
        (self.dealt, self.last_dealt) = (self.dealt + 1, Some(kind));
        let shape = &setup.rules.block(kind).shapes[0];
        self.drought = if shape.width.min(shape.height()) == 1 { 0 } else { self.drought + 1 };
        Some(kind)
    }
}
