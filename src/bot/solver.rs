//! Solves a puzzle by depth-first search, a slice at a time so that the page stays responsive.

use super::choice::{Choice, Plan};
use super::evaluation::Outcome;
use super::keep_best;
use super::placements::{MOVES, QUARTER_TURNS};
use crate::engine::board::Grid;
use crate::engine::game::Game;
use crate::engine::input::{Action, Ending};
use crate::engine::objective::{Goal, ObjectiveProgress};
use crate::engine::physics::{Falling, Gravity, Physics};
use crate::engine::progress::Progress;
use crate::engine::setup::Setup;
use std::rc::Rc;

/// In search states: a few seconds in all.
const MAX_WORK: usize = 14_000_000;
/// Quarter turns are easier to follow, so half turns come in only when this much has found nothing without them.
const WORK_WITHOUT_HALF_TURNS: usize = 2_000_000;
/// A search that would have to go deeper than this gives up instead of saying no.
const MAX_DEPTH: usize = 100;
const REMEMBERED_POSITIONS: usize = 1 << 16;
/// Judging a placement takes about as long as this many search states.
const WORK_PER_PLACEMENT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved(Vec<Plan>),
    Unsolvable,
    GaveUp,
}

#[derive(Clone, Copy)]
struct Position {
    grid: Grid,
    progress: Progress,
    falling: Falling,
}

/// A position on the current path, with the placements not yet tried from it, best first.
struct Frame {
    position: Position,
    choices: Vec<Choice>,
    untried: std::vec::IntoIter<(i32, (usize, usize))>,
    trying: (usize, usize),
}

pub struct Solver {
    setup: Rc<Setup>,
    gravity: Gravity,
    moves: &'static [Action],
    start: Option<Position>,
    path: Vec<Frame>,
    /// Hashes of positions that were searched. A new one takes an old one's slot.
    searched: Vec<u64>,
    work: usize,
    cut_short: bool,
    solved: bool,
}

impl Solver {
    pub fn new(game: &Game) -> Self {
        let mut solver = Self {
            setup: game.setup.clone(),
            gravity: game.physics().gravity,
            moves: &[],
            start: game.falling().map(|falling| Position {
                grid: *game.board().grid(),
                progress: *game.progress(),
                falling,
            }),
            path: Vec::new(),
            searched: Vec::new(),
            work: 0,
            cut_short: false,
            solved: false,
        };
        solver.begin(&QUARTER_TURNS);
        solver
    }

    pub fn states_searched(&self) -> usize {
        self.work
    }

    fn begin(&mut self, moves: &'static [Action]) {
        (self.moves, self.path, self.searched) = (moves, Vec::new(), vec![0; REMEMBERED_POSITIONS]);
        if let Some(start) = self.start {
            self.expand(start);
        }
    }

    /// Searches about this many states. `None` means that there is more to do.
    pub fn work(&mut self, states: usize) -> Option<Verdict> {
        let stop = self.work + states;
        while !self.solved {
            if self.moves != MOVES
                && self.setup.rules.half_turn
                && (self.path.is_empty() || self.work > WORK_WITHOUT_HALF_TURNS)
            {
                self.begin(&MOVES);
                continue;
            }
            let Some(frame) = self.path.last_mut() else {
                return Some(if self.cut_short { Verdict::GaveUp } else { Verdict::Unsolvable });
            };
            if self.work >= stop {
                return (self.work >= MAX_WORK).then_some(Verdict::GaveUp);
            }
            self.work += 1;
            match frame.untried.next() {
                Some((_, next)) => {
                    frame.trying = next;
                    self.descend();
                }
                None => drop(self.path.pop()),
            }
        }
        let plan =
            |frame: &Frame| frame.choices[frame.trying.0].plan(self.physics(&frame.position.grid), frame.trying.1);
        Some(Verdict::Solved(self.path.iter().map(plan).collect()))
    }

    fn physics<'a>(&'a self, grid: &'a Grid) -> Physics<'a> {
        Physics { rules: &self.setup.rules, grid, gravity: self.gravity }
    }

    fn descend(&mut self) {
        let Some(frame) = self.path.last() else { return };
        let choice = &frame.choices[frame.trying.0];
        let (outcome, mut progress, _) = self.place(&frame.position.grid, choice, frame.trying.1);
        let entering = progress.take_next(&self.setup).and_then(|kind| self.physics(&outcome.grid).enter(kind));
        let Some(falling) = entering else { return };
        let hold = progress.hold.map_or(0, |kind| u32::from(kind) + 1);
        let ObjectiveProgress { goals_met, lines, rows_gone, .. } = progress.achieved;
        let facts = [progress.tally.blocks, goals_met as u32, lines, rows_gone as u32, hold, falling.block.kind.into()];
        let mix = |hash: u64, &word: &u32| (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = outcome.grid.rows().iter().chain(&facts).fold(1, mix);
        if std::mem::replace(&mut self.searched[(hash >> 32) as usize % REMEMBERED_POSITIONS], hash) != hash {
            self.expand(Position { grid: outcome.grid, progress, falling });
        }
    }

    fn expand(&mut self, position: Position) {
        if self.path.len() == MAX_DEPTH {
            self.cut_short = true;
            return;
        }
        let physics = self.physics(&position.grid);
        let choices = Choice::all(physics, &self.setup, position.falling, position.progress, self.moves);
        let (mut untried, mut winner, mut work) = (Vec::new(), None, 0);
        for (choice_index, choice) in choices.iter().enumerate() {
            work += choice.search.work();
            let supply = Supply::of(&self.setup, &choice.progress);
            for (index, placement) in choice.search.placements.iter().enumerate() {
                let (block, achieved) = (placement.block, choice.progress.achieved);
                let Some(objective) = self
                    .setup
                    .objective
                    .as_ref()
                    .filter(|objective| objective.allows(achieved, physics.rules.footprint(block), block.kind))
                else {
                    continue;
                };
                let (outcome, progress, wins) = self.place(&position.grid, choice, index);
                work += WORK_PER_PLACEMENT;
                if physics.tops_out(block) {
                } else if wins {
                    winner = winner.or(Some((choice_index, index)));
                } else if supply.might_reach(objective.goal(progress.achieved), progress.achieved, &outcome.grid)
                    && objective
                        .ceiling(progress.achieved)
                        .is_none_or(|rows| might_fill(&outcome.grid, rows, physics.rules.common_size()))
                {
                    keep_best(&mut untried, outcome.worth(), (choice_index, index), usize::MAX);
                }
            }
        }
        self.work += work;
        self.solved = winner.is_some();
        self.path.push(Frame { position, choices, untried: untried.into_iter(), trying: winner.unwrap_or_default() });
    }

    fn place(&self, grid: &Grid, choice: &Choice, index: usize) -> (Outcome, Progress, bool) {
        let placement = choice.search.placements[index];
        let outcome = Outcome::of(self.physics(grid), placement.block);
        let mut progress = choice.progress;
        let clear =
            progress.tally.lock(&self.setup.rules, outcome.rows_cleared(), placement.spin, outcome.grid.height() == 0);
        let (footprint, kind) = (self.setup.rules.footprint(placement.block), placement.block.kind);
        let ending = self
            .setup
            .objective
            .as_ref()
            .and_then(|objective| objective.judge(&mut progress.achieved, footprint, kind, outcome.cleared, clear));
        (outcome, progress, ending == Some(Ending::GoalReached))
    }
}

/// The blocks that are left after the one being placed.
struct Supply {
    cells: u32,
    can_spin: bool,
}

impl Supply {
    fn of(setup: &Setup, progress: &Progress) -> Self {
        if !setup.is_finite() {
            return Self { cells: u32::MAX, can_spin: true };
        }
        let mut supply = Self { cells: 0, can_spin: false };
        for kind in progress.upcoming(setup, 2 * MAX_DEPTH).into_iter().chain(progress.hold) {
            supply.cells += setup.rules.block(kind).shapes[0].cells.len() as u32;
            supply.can_spin |= setup.rules.block(kind).spins;
        }
        if setup.queue.len() > 2 * MAX_DEPTH { Self { cells: u32::MAX, can_spin: true } } else { supply }
    }

    /// False only when too few cells are left to fill the rows that the goal needs.
    fn might_reach(&self, goal: Option<Goal>, achieved: ObjectiveProgress, grid: &Grid) -> bool {
        let rows = match goal {
            Some(Goal::Lines(wanted)) => wanted.saturating_sub(achieved.lines),
            Some(Goal::Spin(_)) if !self.can_spin => return false,
            Some(Goal::Spin(rows)) => rows,
            Some(Goal::Clear | Goal::ClearWithin(_)) => grid.rows().iter().filter(|&&row| row != 0).count() as u32,
            None => 0,
        };
        let mut fullest = Vec::new();
        for row in grid.rows() {
            keep_best(&mut fullest, row.count_ones() as i32, (), rows as usize);
        }
        let filled: i32 = fullest.iter().map(|(cells, ())| cells).sum();
        (rows * grid.columns as u32 - filled as u32).max(achieved.cells_to_build) <= self.cells
    }
}

/// False when the stack walls off a part of the lowest rows that no number of blocks fills exactly.
fn might_fill(grid: &Grid, rows: i32, block_size: usize) -> bool {
    let mut empty = 0;
    (0..grid.columns).all(|x| {
        empty += (0..rows).filter(|&y| !grid.is_filled(x, y)).count();
        // With its top row empty, fewer rows may do.
        grid.height() < rows
            || empty % block_size == 0
            || (0..rows).any(|y| !grid.is_filled(x, y) && !grid.is_filled(x + 1, y))
    })
}
