//! A match on one device: two recorded games, and the referee between them.
//!
//! The referee forwards attacks, and starts and ends rounds. Each ruling is recorded as an input, so either side plays
//! back alone. The referee has no state of its own: it reads the state of the match from the two games.

use super::recorded_game::RecordedGame;
use crate::game::Game;
use crate::input::{Ending, Event, Input, Ruling, Verdict};
use crate::rounds::INTERVAL_MS;
use crate::side::Side;

/// The rule for two attacks made in the same millisecond by blocks that lock on a timer.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    /// Both arrive whole.
    Cross,
    /// The first side's attack arrives first, and the second side's cancels against it. Used by replay format 2.
    FirstSideFirst,
}

pub struct Match {
    sides: [RecordedGame; 2],
    ties: Ties,
    /// Each side's events that the referee has processed, kept for `take_events`.
    events: [Vec<Event>; 2],
}

impl Match {
    pub fn new(sides: [RecordedGame; 2], ties: Ties) -> Self {
        let mut this = Self { sides, ties, events: Default::default() };
        this.follow_events();
        this
    }

    pub fn sides(&self) -> &[RecordedGame; 2] {
        &self.sides
    }

    pub fn take_events(&mut self, side: Side) -> Vec<Event> {
        std::mem::take(&mut self.events[side.index()])
    }

    /// Takes an input from whoever plays a side. Returns whether that side's block or board changed.
    pub fn input(&mut self, side: Side, input: Input) -> bool {
        if self.is_over() || matches!(input, Input::Ruling(_)) {
            return false;
        }
        let changed = self.sides[side.index()].input(input);
        self.follow_events();
        changed
    }

    /// Returns when the match next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        if self.is_over() {
            return None;
        }
        let verdict_at = self.needs_verdict().then(|| self.now() + 1);
        let [first, second] = self.games().map(Game::deadline);
        [first, second, verdict_at, self.next_round_at()].into_iter().flatten().min()
    }

    /// Moves both sides on together, from one deadline to the next, so that each attack arrives when it is made.
    pub fn advance(&mut self, to: u32) {
        while !self.is_over() {
            if self.needs_verdict() && self.now() < to {
                self.end_round();
                continue;
            }
            let due = self.deadline().filter(|&at| at <= to);
            self.advance_both(due.unwrap_or(to));
            if self.next_round_at().is_some_and(|at| at <= self.now()) {
                self.rule_for_both([Ruling::StartRound; 2]);
            } else if due.is_none() {
                return;
            }
        }
    }

    fn games(&self) -> [&Game; 2] {
        self.sides.each_ref().map(RecordedGame::game)
    }

    fn now(&self) -> u32 {
        let [first, second] = self.games();
        first.now().max(second.now())
    }

    fn is_over(&self) -> bool {
        self.games().iter().any(|game| game.ending().is_some())
    }

    fn needs_verdict(&self) -> bool {
        self.games().iter().any(|game| game.awaits_verdict())
    }

    fn next_round_at(&self) -> Option<u32> {
        let intervals = self.games().into_iter().filter_map(|game| game.rounds().interval);
        intervals.map(|interval| interval.since + INTERVAL_MS).min()
    }

    /// Ends the round. After one side tops out, the other has the rest of that millisecond to do so too, so the verdict
    /// comes in the next one.
    fn end_round(&mut self) {
        let verdicts = match self.games().map(Game::has_topped_out_of_round) {
            [false, true] => [Verdict::Won, Verdict::Lost],
            [true, false] => [Verdict::Lost, Verdict::Won],
            _ => [Verdict::Drawn; 2],
        };
        self.rule_for_both([Ruling::SitOut; 2]);
        self.advance_both(self.now() + 1);
        self.rule_for_both(verdicts.map(Ruling::EndRound));
    }

    fn advance_both(&mut self, to: u32) {
        for side in &mut self.sides {
            side.advance(to);
        }
        self.follow_events();
    }

    fn rule_for_both(&mut self, rulings: [Ruling; 2]) {
        for (side, ruling) in self.sides.iter_mut().zip(rulings) {
            side.input(Input::Ruling(ruling));
        }
        self.follow_events();
    }

    fn follow_events(&mut self) {
        self.pass_attacks();
        for side in Side::BOTH {
            self.call_off_if_ended(side);
        }
    }

    /// Ends the other side's game if this side's has ended. Has no effect after the last round, which ends both.
    fn call_off_if_ended(&mut self, side: Side) {
        let Some(ending) = self.games()[side.index()].ending() else { return };
        let verdict = if ending == Ending::GaveUp { Verdict::Won } else { Verdict::Drawn };
        self.sides[side.other().index()].input(Input::Ruling(Ruling::CallOff(verdict)));
        self.collect_events(side.other());
    }

    fn pass_attacks(&mut self) {
        let mut attacks = Side::BOTH.map(|side| self.collect_events(side));
        if self.ties == Ties::FirstSideFirst {
            let [first, second] = &mut attacks;
            spend_on(first, second);
        }
        for (sender, attacks) in Side::BOTH.into_iter().zip(attacks) {
            for rows in attacks {
                self.sides[sender.other().index()].input(Input::Ruling(Ruling::Attack { rows }));
                self.collect_events(sender.other());
            }
        }
    }

    /// Moves a side's new events into `events`, and returns the rows of each attack among them.
    fn collect_events(&mut self, side: Side) -> Vec<u32> {
        let mut attacks = Vec::new();
        for event in self.sides[side.index()].take_events() {
            if let Event::AttackSent { rows } = event {
                attacks.push(rows);
            }
            self.events[side.index()].push(event);
        }
        attacks
    }
}

/// Cancels the earlier attacks with the later ones. A fully cancelled earlier attack still arrives, with no rows, and
/// so advances the sequence of holes.
fn spend_on(earlier: &mut [u32], later: &mut Vec<u32>) {
    for spent in later.iter_mut() {
        for rows in earlier.iter_mut() {
            let cancelled = (*rows).min(*spent);
            *rows -= cancelled;
            *spent -= cancelled;
        }
    }
    later.retain(|&rows| rows > 0);
}
