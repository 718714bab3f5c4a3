//! A game as one seat of a match.

use super::{Game, Phase};
use crate::engine::board::MAX_ROWS;
use crate::engine::garbage::Garbage;
use crate::engine::input::{Ending, Event};
use crate::engine::scoring::Clear;
use crate::engine::setup::Mode;

impl Game {
    pub fn is_out(&self) -> bool {
        matches!(self.phase, Phase::Out | Phase::Over(_))
    }

    pub(in crate::engine) fn note(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(in crate::engine) fn sit_out(&mut self) {
        self.settle_tally();
        self.waiting.clear();
        if self.ending().is_none() {
            self.phase = Phase::Out;
        }
    }

    pub(in crate::engine) fn begin_round(&mut self, round: u32) {
        (self.board, self.garbage) = (self.setup.board(), Garbage::default());
        self.progress = self.progress.of_round(&self.setup, round);
        self.begin_turn();
    }

    pub(super) fn top_out(&mut self) {
        if self.setup.mode == Mode::Versus { self.sit_out() } else { self.end(Ending::ToppedOut) }
    }

    /// After a lock. Returns false if a cell was pushed out of the rows that are kept.
    pub(super) fn trade_garbage(&mut self, clear: Clear) -> bool {
        let (kept, mut fits) = (MAX_ROWS.max(self.rules().rows as usize + 3), true);
        if clear.rows == 0 {
            self.garbage.enter(self.now, &mut |rows, hole| fits &= self.board.lift(rows, hole, kept));
        } else if self.setup.mode == Mode::Versus {
            self.garbage.attack(clear.attack(&self.setup.rules));
        }
        fits
    }
}
