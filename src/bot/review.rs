//! A review plays a replay back, a slice at a time, and finds the placements that cost most.

use super::columns::Columns;
use super::evaluation::{Features, Outcome, is_losing};
use super::placements::{MOVES, Search};
use super::ranking::Ranking;
use super::strategy::{Prospects, Strategy, TUNED};
use super::thinker::Thinker;
use crate::engine::block::Block;
use crate::engine::board::{Board, PATCHES, patch_number, patch_of};
use crate::engine::input::{Event, Lock};
use crate::engine::physics::Physics;
use crate::engine::replay::{Mark, Playback, Replay};
use crate::engine::scoring::Spin;
use std::collections::VecDeque;

const MISTAKES: usize = 3;
/// Smaller differences in worth are a matter of taste.
const LEAST_COST: i32 = 300;
/// To a player who attacks, a rough stack without holes is often a plan.
const LEAST_COST_WITHOUT_HOLES: i32 = 900;
/// This many are kept until the end, since a later clear may yet excuse some.
const SUSPECTS: usize = 60;
/// This brings a worth by `Strategy` to the scale of a worth by `Features`.
const STRATEGY_SCALE: i32 = 2;
/// Wells that are worse by no more than this are not given as the reason.
const WELL_TOLERANCE: i32 = 2;
/// A block that spins is drawn in a box this wide and high.
const SPIN_BOX: i32 = 3;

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
    /// Blocks are counted from 1.
    pub number: u32,
    /// Its block entered at this point of the replay.
    pub mark: Mark,
    pub board: Board,
    pub played: Block,
    pub better: Block,
    pub reason: Reason,
    /// A plain clear has taken some of it, so it was part of no plan.
    was_burnt: bool,
}

/// A turn is one block, from its entry to its lock.
struct Turn {
    entered: Mark,
    lock: Box<Lock>,
}

pub struct Review {
    /// The mistakes are ranked by their cost.
    mistakes: Ranking<Mistake>,
    is_finished: bool,
    playback: Playback,
    last_entry: Mark,
    turns_judged: u32,
    /// These turns were played and not undone, and wait to be judged.
    waiting: VecDeque<Turn>,
}

impl Review {
    pub fn new(replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self {
            mistakes: Ranking::of_best(SUSPECTS),
            is_finished: false,
            last_entry: playback.position(),
            playback,
            turns_judged: 0,
            waiting: VecDeque::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Returns the mistakes found so far, costliest first.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.entries().iter().map(|entry| &entry.item)
    }

    /// Returns the game up to where a mistake's block entered.
    pub fn up_to(&mut self, mistake: usize) -> Option<Replay> {
        let mark = self.mistakes().nth(mistake)?.mark;
        self.playback.seek(mark, &mut |_, _| {});
        Some(self.playback.so_far())
    }

    /// Searches about this many states.
    pub fn work(&mut self, states: usize) {
        let mut work = 0;
        while work < states && !self.is_finished {
            work += 1;
            let has_more = self.play_on();
            // Where there is undo, no lock is certain before the end.
            let may_be_undone = has_more && self.playback.game().setup.undo;
            if !may_be_undone && let Some(turn) = self.waiting.pop_front() {
                self.judge(turn, &mut work);
            }
            self.is_finished = !has_more && self.waiting.is_empty();
        }
        if self.is_finished {
            self.mistakes.truncate(MISTAKES);
        }
    }

    /// Plays one step of the replay, and returns whether there is more.
    fn play_on(&mut self) -> bool {
        self.playback.step(Mark::END, &mut |event, mark| match event {
            Event::Entered(_) => self.last_entry = mark,
            Event::Locked(lock) => self.waiting.push_back(Turn { entered: self.last_entry, lock }),
            Event::Undone => {
                self.waiting.pop_back();
            }
            _ => {}
        })
    }

    fn judge(&mut self, turn: Turn, work: &mut usize) {
        self.turns_judged += 1;
        let lock = *turn.lock;
        let is_feat = lock.clear.all_clear || lock.clear.is_difficult(self.playback.game().rules());
        self.excuse_parts_of(&lock, is_feat);
        if is_feat {
            return;
        }
        let game = self.playback.game();
        let physics = Physics { grid: lock.before.grid(), ..game.physics() };
        let attacks = Thinker::suits(physics.rules, physics.grid) && game.setup.dig_rows() == 0;
        if let Some(Fault { cost, better, reason }) = (Critic { physics, attacks }).find_fault(lock.block, work) {
            let mistake = Mistake {
                number: self.turns_judged,
                mark: turn.entered,
                board: lock.before,
                played: lock.block,
                better,
                reason,
                was_burnt: lock.clear.rows > 0,
            };
            self.mistakes.offer(cost, mistake);
        }
    }

    /// A placement that looked bad is excused when it turns out to be part of a feat: a quad, a spin or an all clear.
    fn excuse_parts_of(&mut self, lock: &Lock, is_feat: bool) {
        let patches = patches_in(lock);
        self.mistakes.retain(|mistake| {
            let still_owns_its_patch = self.turns_judged - mistake.number < PATCHES;
            let took_part = still_owns_its_patch && patches.contains(&patch_number(mistake.number - 1));
            if took_part && !is_feat && lock.clear.rows > 0 {
                mistake.was_burnt = true;
            }
            let is_excused = took_part && is_feat && (lock.clear.all_clear || !mistake.was_burnt);
            !is_excused
        });
    }
}

/// Returns the patch numbers of the blocks that a lock made use of.
fn patches_in(lock: &Lock) -> Vec<u16> {
    let mut patches = Vec::new();
    for (_, row) in &lock.cleared {
        patches.extend(row.map(patch_of));
    }
    // A spin needs its roof as much as its rows.
    if lock.clear.spin != Spin::None {
        let Block { x: left, y: bottom, .. } = lock.block;
        for y in bottom.max(0)..bottom + SPIN_BOX {
            for x in left.max(0)..left + SPIN_BOX {
                if let Some(row) = lock.before.rows().get(y as usize)
                    && let Some(&cell) = row.get(x as usize)
                {
                    patches.push(patch_of(cell));
                }
            }
        }
    }
    patches
}

/// A critic compares one placement with the others that its block had.
struct Critic<'a> {
    physics: Physics<'a>,
    /// The player is taken to be building for attack, and not only to be surviving.
    attacks: bool,
}

struct Fault {
    cost: i32,
    better: Block,
    reason: Reason,
}

impl Critic<'_> {
    /// Adds the states that it searches to `work`.
    fn find_fault(&self, played: Block, work: &mut usize) -> Option<Fault> {
        let physics = self.physics;
        let search = Search::new(physics, physics.enter(played.kind)?, &MOVES);
        *work += search.work();
        let best = search.best_by(&|block| self.worth(block))?;
        if is_losing(best.worth) {
            return None;
        }
        let cost = best.worth - self.worth(played);
        let reason = reason(&Outcome::of(physics, played), &Outcome::of(physics, best.item));
        let least_cost = match reason {
            // A player who attacks saves rows up on purpose.
            Reason::MissedLines(_) if self.attacks => return None,
            Reason::DeepWell | Reason::Higher | Reason::Uneven | Reason::BuriedHoles if self.attacks => {
                LEAST_COST_WITHOUT_HOLES
            }
            _ => LEAST_COST,
        };
        (cost >= least_cost).then_some(Fault { cost, better: best.item, reason })
    }

    fn worth(&self, block: Block) -> i32 {
        let outcome = Outcome::of(self.physics, block);
        if !self.attacks || is_losing(outcome.move_worth) {
            return outcome.worth();
        }
        let rules = self.physics.rules;
        let strategy = Strategy { rules, weights: &TUNED, incoming: 0 };
        let spinners = if rules.has_spins() { 1 } else { 0 };
        let prospects = Prospects { has_chain: false, holds_spinner: false, spinners };
        STRATEGY_SCALE * strategy.worth(Columns::of(&outcome.grid), prospects)
    }
}

/// Returns the gravest way in which the played outcome is worse than the best.
fn reason(played: &Outcome, best: &Outcome) -> Reason {
    let after_played = Features::of(&played.grid);
    let after_best = Features::of(&best.grid);
    if is_losing(played.move_worth) {
        Reason::EndedTheGame
    } else if after_played.holes > after_best.holes {
        Reason::Holes(after_played.holes - after_best.holes)
    } else if best.rows_cleared() > played.rows_cleared() {
        Reason::MissedLines(best.rows_cleared() - played.rows_cleared())
    } else if after_played.wells > after_best.wells + WELL_TOLERANCE {
        Reason::DeepWell
    } else if after_played.hole_depth > after_best.hole_depth {
        Reason::BuriedHoles
    } else if played.grid.height() > best.grid.height() {
        Reason::Higher
    } else {
        Reason::Uneven
    }
}
