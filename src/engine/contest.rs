//! The seats of a game: one alone, or two in a match. A seat is a game that takes inputs, from whoever plays it.

use super::dealer::Random;
use super::game::Game;
use super::input::{Ending, Event, Input};
use super::setup::{Mode, Setup};
use std::rc::Rc;

pub const ROUNDS_TO_WIN: u32 = 2;
const BREAK_MS: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Fighting,
    /// A seat is out. The other has the rest of that millisecond to lose too.
    Judging {
        at: u32,
    },
    Break {
        until: u32,
        winner: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub seats: Vec<Game>,
    pub wins: [u32; 2],
    pub stage: Stage,
    round: u32,
    /// How many each seat has been sent. The same number has the same hole for both.
    attacks: [u64; 2],
}

impl Contest {
    pub fn new(setup: Rc<Setup>) -> Self {
        let seats = (0..=u8::from(setup.mode == Mode::Versus)).map(|_| Game::new(setup.clone())).collect();
        let mut contest = Self { seats, wins: [0; 2], stage: Stage::Fighting, round: 0, attacks: [0; 2] };
        contest.follow(0);
        contest
    }

    /// The first seat's, whose ending is the whole contest's.
    pub fn game(&self) -> &Game {
        &self.seats[0]
    }

    pub fn rival(&self) -> Option<&Game> {
        self.seats.get(1)
    }

    pub fn accepts(&self, seat: usize, input: Input) -> bool {
        self.game().accepts(input) && self.seats.get(seat).is_some_and(|game| game.accepts(input))
    }

    pub fn input(&mut self, seat: usize, input: Input) -> bool {
        let changed = self.accepts(seat, input) && self.seats[seat].input(input);
        self.follow(seat);
        changed
    }

    /// The first seat's, and the match's own.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.seats[0].take_events()
    }

    pub fn deadline(&self) -> Option<u32> {
        let own = match self.stage {
            Stage::Fighting => None,
            Stage::Judging { at } | Stage::Break { until: at, .. } => Some(at),
        };
        self.seats.iter().filter_map(Game::deadline).chain(own).min().filter(|_| self.game().ending().is_none())
    }

    pub fn advance(&mut self, to: u32) {
        while self.rival().is_some() && self.game().ending().is_none() {
            let due = self.deadline().filter(|&at| at <= to);
            let now = due.unwrap_or(to);
            // Before any timer of the next millisecond can change the outcome.
            let winner = self.seats.iter().position(|game| !game.is_out());
            if self.stage == (Stage::Judging { at: now }) {
                self.seats.iter_mut().for_each(Game::sit_out);
            }
            for seat in 0..self.seats.len() {
                self.seats[seat].advance(now);
                self.follow(seat);
            }
            match self.stage {
                _ if self.game().ending().is_some() => {}
                Stage::Judging { at } if at <= now => self.judge(winner, now),
                Stage::Break { until, .. } if until <= now => {
                    (self.stage, self.round) = (Stage::Fighting, self.round + 1);
                    self.seats.iter_mut().for_each(|game| game.begin_round(self.round));
                    self.follow(0);
                }
                _ if due.is_none() => break,
                _ => {}
            }
        }
        self.seats[0].advance(to);
    }

    /// Passes a seat's attacks on, and sees whether it has lost.
    fn follow(&mut self, seat: usize) {
        let [first, second] = &mut self.seats[..] else { return };
        second.take_events();
        let (setup, now, other) = (first.setup.clone(), first.now(), 1 - seat);
        for rows in std::mem::take(&mut self.seats[seat].garbage.outgoing) {
            self.attacks[other] += 1;
            let hole = Random::new(!setup.seed, self.attacks[other]).below(setup.rules.columns as usize);
            self.seats[other].garbage.receive(rows, hole, now);
            self.seats[0].note(Event::Attacked { by: seat, rows });
        }
        if self.stage == Stage::Fighting && self.seats[seat].is_out() {
            self.stage = Stage::Judging { at: now + 1 };
        }
    }

    fn judge(&mut self, winner: Option<usize>, now: u32) {
        winner.iter().for_each(|&seat| self.wins[seat] += 1);
        self.stage = Stage::Break { until: now + BREAK_MS, winner };
        match winner.filter(|&seat| self.wins[seat] == ROUNDS_TO_WIN) {
            Some(seat) => self.seats[0].end(if seat == 0 { Ending::GoalReached } else { Ending::ToppedOut }),
            None => self.seats[0].note(Event::Round { winner }),
        }
    }
}
