//! Finds the placements of a game that cost most, a slice at a time.

use super::columns::Columns;
use super::evaluation::{Features, LOSING, Outcome};
use super::keep_best;
use super::placements::{MOVES, Search};
use super::strategy::{Strategy, TUNED};
use super::thinker::Thinker;
use crate::engine::block::Block;
use crate::engine::board::{Board, COLOR, Cell};
use crate::engine::input::{Event, Lock};
use crate::engine::physics::Physics;
use crate::engine::replay::{Mark, Playback, Replay};
use crate::engine::scoring::{Clear, Spin};

const MISTAKES: usize = 3;
/// Smaller differences in worth are a matter of taste.
const LEAST_COST: i32 = 300;
/// To a player who attacks, a rough stack without holes is often a plan.
const LEAST_COST_WITHOUT_HOLES: i32 = 900;
/// This many are kept until the end, since a later clear may yet excuse some.
const SUSPECTS: usize = 60;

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
    /// A plain clear has taken some of it, so it was part of no plan.
    was_burnt: bool,
}

pub struct Review {
    /// Costliest first, each with its cost.
    mistakes: Vec<(i32, Mistake)>,
    finished: bool,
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

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Returns the mistakes found so far, costliest first.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().map(|(_, mistake)| mistake)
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
            if !(self.standing.is_empty() || more && self.playback.game().setup.undo) {
                let (mark, lock) = self.standing.remove(0);
                self.judge(mark, *lock, &mut work);
            }
            self.finished = !more && self.standing.is_empty();
        }
        self.mistakes.truncate(if self.finished { MISTAKES } else { SUSPECTS });
    }

    fn judge(&mut self, mark: Mark, lock: Lock, work: &mut usize) {
        self.locks += 1;
        let physics = Physics { grid: lock.before.grid(), ..self.playback.game().physics() };
        let (rules, Clear { rows, spin, all_clear, .. }) = (physics.rules, lock.clear);
        let is_feat = all_clear || rows >= rules.scoring.difficult_rows || rows > 0 && spin != Spin::None;
        // A spin needs its roof as much as its rows.
        let around = (0..9).filter(|_| spin != Spin::None).filter_map(|index| {
            lock.before.rows().get((lock.block.y + index / 3) as usize)?.get((lock.block.x + index % 3) as usize)
        });
        let fed: Vec<Cell> =
            lock.cleared.iter().flat_map(|(_, row)| row).chain(around).map(|cell| cell / (COLOR + 1)).collect();
        self.mistakes.retain_mut(|(_, mistake)| {
            let took_part =
                self.locks - mistake.number < 1000 && fed.contains(&(((mistake.number - 1) % 1000 + 1) as Cell));
            mistake.was_burnt |= took_part && !is_feat && rows > 0;
            !(is_feat && took_part && (all_clear || !mistake.was_burnt))
        });
        let Some(entering) = physics.enter(lock.block.kind).filter(|_| !is_feat) else { return };

        let attacks = Thinker::suits(rules, physics.grid) && self.playback.game().setup.dig_rows() == 0;
        let worth = |block: Block| {
            let outcome = Outcome::of(physics, block);
            if !attacks || outcome.move_worth < LOSING / 2 {
                return outcome.worth();
            }
            // Doubled, to be on the same scale.
            2 * Strategy { rules, weights: &TUNED, incoming: 0 }.worth(
                Columns::of(&outcome.grid),
                false,
                false,
                rules.has_spins().into(),
            )
        };
        let (search, mut best) = (Search::new(physics, entering, &MOVES), Vec::new());
        search.placements.iter().for_each(|placement| keep_best(&mut best, worth(placement.block), placement.block, 1));
        *work += search.work();
        let Some((best_worth, better)) = best.pop().filter(|(worth, _)| *worth > LOSING / 2) else { return };
        let (cost, reason) =
            (best_worth - worth(lock.block), reason(&Outcome::of(physics, lock.block), &Outcome::of(physics, better)));
        let least = match reason {
            Reason::MissedLines(_) if attacks => return,
            Reason::DeepWell | Reason::Higher | Reason::Uneven | Reason::BuriedHoles if attacks => {
                LEAST_COST_WITHOUT_HOLES
            }
            _ => LEAST_COST,
        };
        if cost >= least {
            let mistake = Mistake {
                number: self.locks,
                mark,
                board: lock.before,
                played: lock.block,
                better,
                reason,
                was_burnt: rows > 0,
            };
            keep_best(&mut self.mistakes, cost, mistake, SUSPECTS);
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
