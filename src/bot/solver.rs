//! Solves a puzzle by depth-first search, a slice at a time so that the page stays responsive.

use super::evaluation::Outcome;
use super::keep_best;
use super::plan::{Choice, Plan};
use crate::engine::board::Grid;
use crate::engine::game::Game;
use crate::engine::physics::{Falling, Gravity, Physics};
use crate::engine::progress::Progress;
use crate::engine::setup::{Goal, Setup};
use std::rc::Rc;

/// In search states: a few seconds in all.
const MAX_WORK: usize = 12_000_000;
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
            path: Vec::new(),
            searched: vec![0; REMEMBERED_POSITIONS],
            work: 0,
            cut_short: false,
            solved: false,
        };
        if let Some(falling) = game.falling() {
            solver.expand(Position { grid: *game.board().grid(), progress: *game.progress(), falling });
        }
        solver
    }

    /// Searches about this many states. `None` means that there is more to do.
    pub fn work(&mut self, states: usize) -> Option<Verdict> {
        let stop = self.work + states;
        while !self.solved {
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
        let facts = [progress.tally.blocks, progress.tally.lines, hold, falling.block.kind.into()];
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
        let choices = Choice::all(physics, &self.setup, position.falling, position.progress);
        let (mut untried, mut winner, mut work) = (Vec::new(), None, 0);
        for (choice_index, choice) in choices.iter().enumerate() {
            work += choice.search.work() + WORK_PER_PLACEMENT * choice.search.placements.len();
            let supply = Supply::of(&self.setup, &choice.progress);
            for (index, placement) in choice.search.placements.iter().enumerate() {
                let (outcome, progress, wins) = self.place(&position.grid, choice, index);
                if physics.tops_out(placement.block) {
                } else if wins {
                    winner = winner.or(Some((choice_index, index)));
                } else if supply.might_reach(self.setup.goal, &outcome.grid, progress.tally.lines) {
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
            progress.tally.lock(&self.setup.rules, outcome.rows_cleared, placement.spin, outcome.grid.height() == 0);
        (outcome, progress, progress.reaches_goal(&self.setup, clear))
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
    fn might_reach(&self, goal: Option<Goal>, grid: &Grid, lines: u32) -> bool {
        let rows = match goal {
            Some(Goal::Lines(wanted)) => wanted.saturating_sub(lines),
            Some(Goal::Spin(_)) if !self.can_spin => return false,
            Some(Goal::Spin(rows)) => rows,
            Some(Goal::Clear) => grid.rows().iter().filter(|&&row| row != 0).count() as u32,
            None => return false,
        };
        let mut fullest = Vec::new();
        for row in grid.rows() {
            keep_best(&mut fullest, row.count_ones() as i32, (), rows as usize);
        }
        let filled: i32 = fullest.iter().map(|(cells, ())| cells).sum();
        rows * grid.columns as u32 - filled as u32 <= self.cells
    }
}
