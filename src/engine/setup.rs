//! Everything that is fixed before the first block enters.

use super::block::Kind;
use super::board::{Board, GREY, Row};
use super::dealer::{self, Random};
use super::frames::Frames;
use super::handling::Handling;
use super::objective::Objective;
use super::rules::Rules;
use std::rc::Rc;

pub const SPRINT_LINES: u32 = 40;
pub const ULTRA_MS: u32 = 120_000;
pub const MAX_QUEUE: usize = 4096;
pub const RIVALS: u32 = 5;
const DIG_ROWS: i32 = 10;
/// Fumen boards are three rows taller than Modern's.
const ROWS_ABOVE_AT_START: i32 = 3;

named! {
    /// Replays store these by position, so the order is fixed.
    pub enum Mode {
        Marathon = "marathon",
        Sprint = "sprint",
        Ultra = "ultra",
        Dig = "dig",
        Daily = "daily",
        Practice = "practice",
        Versus = "versus",
    }
}

impl Mode {
    pub fn ranks_by_time(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }

    pub fn time_limit(self) -> Option<u32> {
        matches!(self, Self::Ultra | Self::Daily).then_some(ULTRA_MS)
    }

    pub fn counts_down(self) -> bool {
        self.is_timed() || self == Self::Versus
    }

    pub fn is_timed(self) -> bool {
        self.ranks_by_time() || self.time_limit().is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rc<Rules>,
    pub mode: Mode,
    pub level: u32,
    /// In versus, which of the rivals has the second seat, from 1. Only its recorded inputs decide how it plays.
    pub rival: u32,
    pub seed: u64,
    /// Dealt first. With an objective, nothing comes after it.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    /// From the floor up.
    pub rows: Vec<Row>,
    pub objective: Option<Rc<Objective>>,
    pub gravity: bool,
    pub undo: bool,
    /// Nothing about the start keeps the game out of the rank list.
    pub ranked: bool,
    pub handling: Handling,
}

impl Setup {
    pub fn new(rules: Rc<Rules>, mode: Mode, seed: u64) -> Self {
        let practice = mode == Mode::Practice;
        Self {
            level: rules.levels.lowest,
            rules,
            mode,
            rival: 1,
            seed,
            queue: Vec::new(),
            hold: None,
            rows: Vec::new(),
            objective: None,
            gravity: true,
            undo: practice,
            ranked: !practice && mode != Mode::Versus,
            handling: Handling::DEFAULT,
        }
    }

    pub fn max_rows(rules: &Rules) -> usize {
        (rules.rows + ROWS_ABOVE_AT_START) as usize
    }

    /// Without gravity there is no clock to keep.
    pub fn frames(&self) -> Option<&Frames> {
        self.rules.frames.as_ref().filter(|_| self.gravity)
    }

    pub fn is_drill(&self) -> bool {
        self.objective.as_ref().is_some_and(|objective| objective.is_drill)
    }

    /// Whether the blocks run out.
    pub fn is_finite(&self) -> bool {
        self.objective.is_some() && !self.queue.is_empty()
    }

    pub fn block_at(&self, index: usize, last: Option<Kind>) -> Option<Kind> {
        match index.checked_sub(self.queue.len()) {
            None => Some(self.queue[index]),
            Some(_) if self.is_finite() => None,
            Some(dealt) => Some(dealer::deal(&self.rules, self.seed, dealt, last)),
        }
    }

    /// Fewer than ten only on a board too low for them.
    pub fn dig_rows(&self) -> u32 {
        if self.mode == Mode::Dig { (self.rules.rows - 4).clamp(1, DIG_ROWS) as u32 } else { 0 }
    }

    pub fn board(&self) -> Board {
        let columns = self.rules.columns as usize;
        let mut random = Random::new(self.seed, u64::MAX);
        let mut hole = random.below(columns);
        let mut rows = Vec::new();
        for _ in 0..self.dig_rows() {
            hole = (hole + 1 + random.below(columns - 1)) % columns;
            let mut row = Row::default();
            row[..columns].fill(GREY);
            row[hole] = 0;
            rows.push(row);
        }
        rows.extend_from_slice(&self.rows);
        Board::new(self.rules.columns, rows)
    }
}
