//! What a puzzle asks, and how far a game has come with it.

use super::block::{Footprint, Kind};
use super::board::{GREY, Row, RowSet, cell_of};
use super::input::Ending;
use super::scoring::{Clear, Spin};

pub const MAX_GOALS: usize = 8;
pub const MAX_GOAL_LINES: u32 = 999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Lines(u32),
    /// One spin that clears this many rows.
    Spin(u32),
    Clear,
    /// An all clear within this many of the lowest rows.
    ClearWithin(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    /// To be reached in order.
    pub goals: Vec<Goal>,
    /// The shape to build, from the floor up. A grey cell takes any block.
    pub target: Vec<Row>,
    /// It ends as soon as it can no longer be won. The first release had no such puzzles.
    pub is_drill: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectiveProgress {
    pub goals_met: usize,
    /// Since the last goal was met.
    pub lines: u32,
    pub cells_to_build: u32,
    /// Of the rows as they were at the start.
    pub rows_gone: RowSet,
}

impl Objective {
    pub fn start(&self) -> ObjectiveProgress {
        let cells = self.target.as_flattened().iter().filter(|&&cell| cell != 0);
        ObjectiveProgress { cells_to_build: cells.count() as u32, ..ObjectiveProgress::default() }
    }

    pub fn goal(&self, achieved: ObjectiveProgress) -> Option<Goal> {
        self.goals.get(achieved.goals_met).copied()
    }

    /// How many rows high the stack may still be.
    pub fn ceiling(&self, achieved: ObjectiveProgress) -> Option<i32> {
        let Some(Goal::ClearWithin(rows)) = self.goal(achieved) else { return None };
        Some(rows as i32 - achieved.lines as i32)
    }

    /// A row of the target, where it now stands.
    pub fn target_row(&self, achieved: ObjectiveProgress, y: i32) -> Row {
        self.target.get(row_at_start(achieved.rows_gone, y)).copied().unwrap_or_default()
    }

    /// Whether a block may lock there.
    pub fn allows(&self, achieved: ObjectiveProgress, footprint: Footprint, kind: Kind) -> bool {
        let is_wanted = |(x, y): (i32, i32)| [GREY, cell_of(kind)].contains(&self.target_row(achieved, y)[x as usize]);
        self.ceiling(achieved).is_none_or(|ceiling| footprint.top() < ceiling)
            && (achieved.cells_to_build == 0 || footprint.cells().all(is_wanted))
    }

    /// Takes a lock, which cleared these rows, into account.
    pub fn judge(
        &self,
        achieved: &mut ObjectiveProgress,
        footprint: Footprint,
        kind: Kind,
        rows: RowSet,
        clear: Clear,
    ) -> Option<Ending> {
        if !self.allows(*achieved, footprint, kind) {
            return Some(Ending::Missed);
        }
        let gone = achieved.rows_gone;
        for y in (footprint.bottom..=footprint.top()).filter(|y| achieved.cells_to_build > 0 && rows >> y & 1 == 1) {
            achieved.rows_gone |= 1 << row_at_start(gone, y);
        }
        achieved.cells_to_build = achieved.cells_to_build.saturating_sub(footprint.shape.cells.len() as u32);
        achieved.lines += clear.rows;
        let is_met = self.goal(*achieved).is_some_and(|goal| match goal {
            Goal::Lines(lines) => achieved.lines >= lines,
            Goal::Spin(rows) => clear.spin != Spin::None && clear.rows == rows,
            Goal::Clear | Goal::ClearWithin(_) => clear.all_clear,
        });
        if is_met {
            (achieved.goals_met, achieved.lines) = (achieved.goals_met + 1, 0);
        }
        (achieved.cells_to_build == 0 && self.goal(*achieved).is_none()).then_some(Ending::GoalReached)
    }
}

fn row_at_start(gone: RowSet, y: i32) -> usize {
    (0..RowSet::BITS as usize).filter(|row| gone >> row & 1 == 0).nth(y as usize).unwrap_or(usize::MAX)
}
