//! One side's part in a match: garbage and rounds. All that it knows of the other side arrives as `Ruling` inputs.

use super::{BlockState, Game};
use crate::board::MAX_ROWS;
use crate::dealer::Random;
use crate::garbage::Garbage;
use crate::input::{Ending, Event, Ruling, Verdict};
use crate::mode::Mode;
use crate::player::FULL_ATTACK;
use crate::rounds::{Interval, ROUNDS_TO_WIN, Rounds};
use crate::scoring::Clear;

impl Game {
    /// Returns the state of the match, as this side sees it.
    pub fn rounds(&self) -> Rounds {
        self.rounds
    }

    /// Returns the rows of garbage that are waiting to enter the board.
    pub fn incoming_rows(&self) -> u32 {
        self.garbage.rows_waiting()
    }

    /// Returns whether this side has stopped playing a round that is not yet decided.
    pub fn awaits_verdict(&self) -> bool {
        matches!(self.block_state, BlockState::ToppedOut | BlockState::SittingOut) && self.rounds.interval.is_none()
    }

    /// Returns whether this side has topped out in the current round of a match that is still going on.
    pub fn has_topped_out_of_round(&self) -> bool {
        self.block_state == BlockState::ToppedOut
    }

    pub(super) fn obey(&mut self, ruling: Ruling) {
        match ruling {
            Ruling::Attack { rows } => self.receive_attack(rows),
            Ruling::SitOut if self.block_state == BlockState::ToppedOut => {}
            Ruling::SitOut => self.stop_playing(BlockState::SittingOut),
            Ruling::EndRound(verdict) => self.end_round(verdict),
            Ruling::StartRound => self.start_round(),
            Ruling::CallOff(verdict) => self.call_off(verdict),
        }
    }

    pub(super) fn top_out(&mut self) {
        if self.setup.mode == Mode::Versus {
            self.rounds.topped_out_at = Some(self.now);
            self.stop_playing(BlockState::ToppedOut);
        } else {
            self.end(Ending::ToppedOut);
        }
    }

    /// Sends an attack after a clear, or lets waiting garbage in after any other lock. Returns false if the garbage
    /// pushes the stack past the height limit.
    pub(super) fn trade_garbage(&mut self, clear: Clear) -> bool {
        if self.setup.mode != Mode::Versus {
            return true;
        }
        if clear.rows > 0 {
            let uncancelled = self.garbage.cancel(clear.attack(&self.setup.rules));
            let percent = uncancelled * self.setup.player.attack_percent + self.rounds.unsent_percent;
            let rows = percent / FULL_ATTACK;
            self.rounds.unsent_percent = percent % FULL_ATTACK;
            if rows > 0 {
                self.events.push(Event::AttackSent { rows });
            }
            return true;
        }
        let kept_rows = MAX_ROWS.max(self.rules().rows as usize + 3);
        let mut fits = true;
        for batch in self.garbage.take_ready(self.now) {
            fits &= self.board.lift(batch.rows, batch.hole, kept_rows);
        }
        fits
    }

    fn receive_attack(&mut self, rows: u32) {
        self.rounds.attacks_received += 1;
        self.rounds.attacks_this_round += 1;
        let hole = Random::new(!self.setup.seed, self.rounds.attacks_received).below(self.rules().columns as usize);
        self.garbage.receive(rows, hole, self.now);
        self.events.push(Event::AttackReceived);
    }

    fn stop_playing(&mut self, block_state: BlockState) {
        self.settle_tally();
        self.waiting.clear();
        self.block_state = block_state;
    }

    fn end_round(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Won => self.rounds.won += 1,
            Verdict::Lost => self.rounds.lost += 1,
            Verdict::Drawn => {}
        }
        self.rounds.interval = Some(Interval { since: self.now, verdict });
        if self.rounds.won == ROUNDS_TO_WIN {
            self.end(Ending::GoalReached);
        } else if self.rounds.lost == ROUNDS_TO_WIN {
            self.end(Ending::ToppedOut);
        } else {
            self.events.push(Event::RoundEnded(verdict));
        }
    }

    fn call_off(&mut self, verdict: Verdict) {
        // The board stops as it is, so a clear that has not scored yet never does.
        self.due_tally = None;
        self.end(if verdict == Verdict::Won { Ending::GoalReached } else { Ending::Limit });
    }

    fn start_round(&mut self) {
        let started = self.rounds.started + 1;
        self.rounds = Rounds { started, interval: None, attacks_this_round: 0, topped_out_at: None, ..self.rounds };
        self.board = self.setup.board();
        self.garbage = Garbage::default();
        self.state = self.state.at_start_of_round(&self.setup, self.rounds.started);
        self.begin_turn();
    }
}
