//! A node of the beam search: a sequence of placements, called a variation as in chess, and the position after it.

use super::choice::Pick;
use super::columns::Columns;
use super::reach::resting_places;
use chagok_engine::block::{Block, Kind};
use chagok_engine::rules::Rules;
use chagok_engine::scoring::{Clear, Spin};

#[derive(Clone, Copy)]
pub struct Variation {
    /// The variation's first placement, which is the only one that will be played.
    pub first: Pick,
    pub board: Columns,
    pub hold: Option<Kind>,
    pub previews_used: usize,
    /// Whether a difficult clear would now be back-to-back.
    pub is_back_to_back_ready: bool,
    /// Consecutive placements that have cleared rows.
    pub combo_length: u32,
    /// Sum of the discounted rewards of its placements.
    pub rewards: i32,
}

/// The blocks for which to search under overhangs: only those that can spin, or all.
#[derive(Clone, Copy, PartialEq)]
pub enum Tucks {
    Spinners,
    All,
}

impl Variation {
    /// Calls `found` for each next placement, with the variation after that block is taken from the queue or hold but
    /// before it is placed.
    pub fn branch(&self, rules: &Rules, previews: &[Kind], tucks: Tucks, found: &mut dyn FnMut(Self, Block, Spin)) {
        let mut take = |kind: Kind, hold: Option<Kind>, previews_used: usize| {
            let variation = Self { hold, previews_used, ..*self };
            let may_tuck = tucks == Tucks::All || rules.block(kind).spins;
            resting_places(&self.board, rules, kind, may_tuck, &mut |block, spin| found(variation, block, spin));
        };
        let next = previews.get(self.previews_used).copied();
        if let Some(kind) = next {
            take(kind, self.hold, self.previews_used + 1);
        }
        // An empty hold brings in the preview after the next.
        let (swapped, previews_used) = match self.hold {
            Some(held) => (Some(held), self.previews_used + 1),
            None => (previews.get(self.previews_used + 1).copied(), self.previews_used + 2),
        };
        if let Some(kind) = swapped
            && rules.hold
            && swapped != next
        {
            take(kind, next, previews_used);
        }
    }

    pub fn place(&mut self, rules: &Rules, block: Block, spin: Spin) -> Clear {
        let rows = self.board.place(rules, block);
        let mut clear = Clear { rows, spin, ..Clear::default() };
        if rows == 0 {
            self.combo_length = 0;
            return clear;
        }
        let is_difficult = clear.is_difficult(rules);
        clear.back_to_back = is_difficult && self.is_back_to_back_ready;
        clear.combo = self.combo_length;
        clear.all_clear = self.board.rows() == 0;
        self.is_back_to_back_ready = is_difficult;
        self.combo_length += 1;
        clear
    }
}
