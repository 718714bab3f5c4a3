//! Finds the placements of a game that cost most, a slice at a time.

use super::evaluation::{Features, LOSING, Outcome};
use super::keep_best;
use super::plan::best_placement;
use crate::engine::block::Block;
use crate::engine::board::Board;
use crate::engine::input::{Event, Lock};
use crate::engine::physics::Physics;
use crate::engine::replay::{Mark, Playback, Replay};
use crate::engine::scoring::Spin;

const MISTAKES: usize = 3;
/// Smaller differences in worth are a matter of taste.
const LEAST_COST: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    EndedTheGame,
    Holes(i32),
    MissedLines(u32),
    BuriedHoles,
    DeepWell,
    Higher,
    Uneven,
}

pub struct Mistake {
    /// Counted from 1.
    pub number: u32,
    /// When its block entered.
    pub mark: Mark,
    pub board: Board,
    pub played: Block,
    pub better: Block,
    pub reason: Reason,
}

pub struct Review {
    /// Costliest first, each with its cost.
    pub mistakes: Vec<(i32, Mistake)>,
    pub finished: bool,
    playback: Playback,
    entered: Mark,
    locks: u32,
    /// Every lock so far that was not undone, with the moment its block entered.
    standing: Vec<(Mark, Box<Lock>)>,
}

impl Review {
    pub fn new(replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self {
            entered: playback.position(),
            playback,
            mistakes: Vec::new(),
            finished: false,
            locks: 0,
            standing: Vec::new(),
        }
    }

    /// The game up to where a mistake's block entered.
    pub fn up_to(&mut self, mistake: usize) -> Option<Replay> {
        self.playback.seek(self.mistakes.get(mistake)?.1.mark, &mut |_, _| {});
        Some(self.playback.so_far())
    }

    /// Searches about this many states.
    pub fn work(&mut self, states: usize) {
        let mut work = 0;
        while work < states && !self.finished {
            work += 1;
            let more = self.playback.step(Mark::END, &mut |event, mark| match event {
                Event::Entered(_) => self.entered = mark,
                Event::Locked(lock) => self.standing.push((self.entered, lock)),
                Event::Undone => drop(self.standing.pop()),
                _ => {}
            });
            // Where there is undo, no lock is certain before the end.
            if !self.standing.is_empty() && !(more && self.playback.game().setup.undo) {
                let (mark, lock) = self.standing.remove(0);
                self.judge(mark, *lock, &mut work);
            }
            self.finished = !more && self.standing.is_empty();
        }
    }

    fn judge(&mut self, mark: Mark, lock: Lock, work: &mut usize) {
        self.locks += 1;
        // The evaluation values survival alone, so it would fault a spin for the roof that it needs.
        if lock.clear.spin != Spin::None && lock.clear.rows > 0 {
            return;
        }
        let physics = Physics { grid: lock.before.grid(), ..self.playback.game().physics() };
        let Some((best_worth, better)) = best_placement(physics, lock.block.kind, work) else { return };
        let (played, best) = (Outcome::of(physics, lock.block), Outcome::of(physics, better));
        let cost = best_worth - played.worth();
        if cost >= LEAST_COST && best_worth > LOSING / 2 {
            let reason = reason(&played, &best);
            let mistake = Mistake { number: self.locks, mark, board: lock.before, played: lock.block, better, reason };
            keep_best(&mut self.mistakes, cost, mistake, MISTAKES);
        }
    }
}

fn reason(played: &Outcome, best: &Outcome) -> Reason {
    let (left, could_leave) = (Features::of(&played.grid), Features::of(&best.grid));
    if played.move_worth < LOSING / 2 {
        Reason::EndedTheGame
    } else if left.holes > could_leave.holes {
        Reason::Holes(left.holes - could_leave.holes)
    } else if best.rows_cleared() > played.rows_cleared() {
        Reason::MissedLines(best.rows_cleared() - played.rows_cleared())
    } else if left.wells > could_leave.wells + 2 {
        Reason::DeepWell
    } else if left.hole_depth > could_leave.hole_depth {
        Reason::BuriedHoles
    } else if played.grid.height() > best.grid.height() {
        Reason::Higher
    } else {
        Reason::Uneven
    }
}
