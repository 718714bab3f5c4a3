//! Puzzle objectives, and the tracking of progress towards them.

use super::block::{Footprint, Kind, Point};
use super::board::{EMPTY, GREY, Row, RowSet, cell_of};
use super::ending::Ending;
use super::scoring::{Clear, Spin};

pub const MAX_GOALS: usize = 8;
pub const MAX_GOAL_LINES: u32 = 999;
pub const QUAD_ROWS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Lines(u32),
    /// A spin that clears exactly this many rows.
    Spin(u32),
    /// An all clear.
    Clear,
    /// An all clear that uses only the bottom rows, up to this many.
    ClearWithin(u32),
    /// A clear of at least `QUAD_ROWS` rows at once.
    Quad,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    /// Goals to reach, in order.
    pub goals: Vec<Goal>,
    /// A shape to build, from the floor up. A grey cell accepts any block.
    pub target: Vec<Row>,
    /// Whether the puzzle is a drill, which ends as soon as it can no longer be won. Older replays have no drills.
    pub is_drill: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectiveProgress {
    pub goals_met: usize,
    /// Lines cleared since the last goal was met.
    pub lines: u32,
    pub cells_to_build: u32,
    /// Rows cleared while building the target, by their original row numbers.
    pub rows_gone: RowSet,
}

impl Objective {
    pub fn start(&self) -> ObjectiveProgress {
        let cells = self.target.as_flattened().iter().filter(|&&cell| cell != EMPTY);
        ObjectiveProgress { cells_to_build: cells.count() as u32, ..ObjectiveProgress::default() }
    }

    pub fn goal(&self, achieved: ObjectiveProgress) -> Option<Goal> {
        self.goals.get(achieved.goals_met).copied()
    }

    /// Returns the height limit that a `ClearWithin` goal puts on the stack now.
    pub fn ceiling(&self, achieved: ObjectiveProgress) -> Option<i32> {
        let Some(Goal::ClearWithin(rows)) = self.goal(achieved) else { return None };
        Some(rows as i32 - achieved.lines as i32)
    }

    /// Returns the row of the target that now stands at `y`.
    pub fn target_row(&self, achieved: ObjectiveProgress, y: i32) -> Row {
        self.target.get(row_at_start(achieved.rows_gone, y)).copied().unwrap_or_default()
    }

    /// Returns whether a block may lock there.
    pub fn allows(&self, achieved: ObjectiveProgress, footprint: Footprint, kind: Kind) -> bool {
        let is_wanted = |(x, y): Point| {
            let wanted = self.target_row(achieved, y)[x as usize];
            wanted == GREY || wanted == cell_of(kind)
        };
        let is_low_enough = self.ceiling(achieved).is_none_or(|ceiling| footprint.top() < ceiling);
        is_low_enough && (achieved.cells_to_build == 0 || footprint.cells().all(is_wanted))
    }

    /// Updates the progress for a lock, and returns the ending that the lock causes, if any.
    pub fn judge(
        &self,
        achieved: &mut ObjectiveProgress,
        footprint: Footprint,
        kind: Kind,
        cleared: RowSet,
        clear: Clear,
    ) -> Option<Ending> {
        if !self.allows(*achieved, footprint, kind) {
            return Some(Ending::Missed);
        }
        if achieved.cells_to_build > 0 {
            achieved.build(footprint, cleared);
        }
        achieved.lines += clear.rows;
        if self.goal(*achieved).is_some_and(|goal| goal.is_met(achieved.lines, clear)) {
            achieved.goals_met += 1;
            achieved.lines = 0;
        }
        let is_done = achieved.cells_to_build == 0 && self.goal(*achieved).is_none();
        is_done.then_some(Ending::GoalReached)
    }
}

impl Goal {
    fn is_met(self, lines: u32, clear: Clear) -> bool {
        match self {
            Self::Lines(wanted) => lines >= wanted,
            Self::Spin(rows) => clear.spin != Spin::None && clear.rows == rows,
            Self::Clear | Self::ClearWithin(_) => clear.all_clear,
            Self::Quad => clear.rows >= QUAD_ROWS,
        }
    }
}

impl ObjectiveProgress {
    fn build(&mut self, footprint: Footprint, cleared: RowSet) {
        let gone_before = self.rows_gone;
        for y in footprint.bottom..=footprint.top() {
            if (cleared >> y) & 1 == 1 {
                self.rows_gone |= 1 << row_at_start(gone_before, y);
            }
        }
        self.cells_to_build = self.cells_to_build.saturating_sub(footprint.shape.cells.len() as u32);
    }
}

/// Returns where the row that is now at `y` stood before these rows were cleared.
fn row_at_start(gone: RowSet, y: i32) -> usize {
    let mut rows_left = (0..RowSet::BITS as usize).filter(|row| (gone >> row) & 1 == 0);
    rows_left.nth(y as usize).unwrap_or(usize::MAX)
}
