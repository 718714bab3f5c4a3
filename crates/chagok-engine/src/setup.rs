//! A setup holds everything that is fixed before the first block enters.

use super::block::Kind;
use super::board::{Board, GREY, Row};
use super::contest::Contest;
use super::dealer::{self, Random};
use super::handling::Handling;
use super::mode::Mode;
use super::objective::Objective;
use super::player::{Friend, Player};
use super::rules::{Frames, Rules};
use chagok_base::hash::hash;
use chagok_base::named::Named;
use std::rc::Rc;

pub const MAX_QUEUE: usize = 4096;
pub const MAX_LINE_GOAL: u32 = 1000;
pub const RIVALS: u32 = 5;
const DIG_ROWS: i32 = 10;
/// Fumen boards are three rows taller than Modern's.
const ROWS_ABOVE_AT_START: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rc<Rules>,
    pub mode: Mode,
    pub level: u32,
    /// The game is won when it has cleared this many lines.
    pub line_goal: Option<u32>,
    pub contest: Option<Rc<Contest>>,
    /// In versus this names the bot that is played against, from 1. It is only a label, since its inputs are recorded.
    pub rival: u32,
    /// A friend takes the place of the rival.
    pub friend: Option<Friend>,
    /// Only a match says who plays this side.
    pub player: Player,
    pub seed: u64,
    /// These are dealt first. With an objective, nothing comes after it.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    /// The rows run from the floor up.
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
        Self {
            level: rules.levels.lowest,
            rules,
            mode,
            line_goal: mode.line_goal(),
            contest: None,
            rival: 1,
            friend: None,
            player: Player::default(),
            seed,
            queue: Vec::new(),
            hold: None,
            rows: Vec::new(),
            objective: None,
            gravity: true,
            undo: mode == Mode::Practice,
            ranked: mode.has_rank_list(),
            handling: Handling::DEFAULT,
        }
    }

    /// Only a mode that has a line goal takes another.
    pub fn with_line_goal(self, lines: Option<u32>) -> Self {
        Self { line_goal: self.line_goal.map(|own| lines.unwrap_or(own)), ..self }
    }

    /// Posted results depend on the seed and the id, so how they are made never changes.
    pub fn for_contest(self, title: &str, seed: Option<&str>) -> Self {
        let length = self.line_goal.unwrap_or(0);
        let terms = format!("{title}\n{}\n{}\n{}\n{length}", self.rules.id, self.mode.name(), self.level);
        let seed = hash(seed.unwrap_or(&terms).as_bytes());
        let id = (hash(format!("{seed}\n{terms}").as_bytes()) >> 32) as u32;
        Self { seed, contest: Some(Rc::new(Contest { id, title: title.into() })), ..self }
    }

    pub fn contest_id(&self) -> Option<u32> {
        self.contest.as_ref().map(|contest| contest.id)
    }

    /// Returns the line goal, if it is not the mode's own.
    pub fn own_line_goal(&self) -> Option<u32> {
        self.line_goal.filter(|_| self.line_goal != self.mode.line_goal())
    }

    pub fn max_rows(rules: &Rules) -> usize {
        (rules.rows + ROWS_ABOVE_AT_START) as usize
    }

    /// Without gravity there is no clock to keep.
    pub fn frames(&self) -> Option<&Frames> {
        if self.gravity { self.rules.frames.as_ref() } else { None }
    }

    /// Whether it starts from anything but an empty board and the rules' own blocks.
    pub fn has_position(&self) -> bool {
        self.objective.is_some() || !self.rows.is_empty() || !self.queue.is_empty() || self.hold.is_some()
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

    /// There are fewer than ten only on a board too low for them.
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
