//! The starting conditions of a game.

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
/// Number of bot opponents.
pub const RIVALS: u32 = 5;
const DIG_ROWS: i32 = 10;
/// Rows by which a starting stack may exceed the board. Fumen boards are three rows taller than Modern's.
const ROWS_ABOVE_AT_START: i32 = 3;

/// Everything that is fixed before the first block enters.
///
/// Start from [`Setup::new`] and change fields as needed. The same setup and timed inputs always give the same game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rc<Rules>,
    pub mode: Mode,
    /// The starting level.
    pub level: u32,
    /// Number of cleared lines that wins the game.
    pub line_goal: Option<u32>,
    /// The contest that the game is an entry in.
    pub contest: Option<Rc<Contest>>,
    /// Number of the bot opponent in Versus, from 1. Only a label to the engine, since the bot's inputs are recorded.
    pub rival: u32,
    /// The human opponent, if there is one in place of the bot.
    pub friend: Option<Friend>,
    /// The name and handicap of this side's player. Set only in a match.
    pub player: Player,
    /// Seed for the block sequence and the holes in garbage.
    pub seed: u64,
    /// Blocks dealt before the random ones. If there are any and an objective is set, no more blocks follow.
    pub queue: Vec<Kind>,
    /// Whether no blocks follow `queue`, even without an objective. Replays do not store it.
    pub ends_with_queue: bool,
    /// The block that starts in hold.
    pub hold: Option<Kind>,
    /// The starting stack, from the floor up.
    pub rows: Vec<Row>,
    /// The goals that make the game a puzzle.
    pub objective: Option<Rc<Objective>>,
    /// Whether blocks fall by themselves.
    pub gravity: bool,
    /// Whether [`Action::Undo`](crate::Action::Undo) is allowed. Ignored in Versus.
    pub undo: bool,
    /// Whether the game starts out eligible for a rank list.
    pub ranked: bool,
    /// The player's auto-repeat settings at the start.
    pub handling: Handling,
}

impl Setup {
    /// Builds the default setup for a mode: the lowest level, no starting position, and gravity on.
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
            ends_with_queue: false,
            hold: None,
            rows: Vec::new(),
            objective: None,
            gravity: true,
            undo: mode == Mode::Practice,
            ranked: mode.has_rank_list(),
            handling: Handling::DEFAULT,
        }
    }

    /// Overrides the line goal with `lines`, if given. Does nothing if the setup has no line goal.
    pub fn with_line_goal(self, lines: Option<u32>) -> Self {
        Self { line_goal: self.line_goal.map(|own| lines.unwrap_or(own)), ..self }
    }

    /// Makes this the setup of a contest. The seed is a hash of `seed`, or else of the title and settings.
    ///
    /// Posted results depend on the seed and the contest's id, so their derivation must never change.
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

    /// Returns the line goal if it differs from the mode's default.
    pub fn own_line_goal(&self) -> Option<u32> {
        self.line_goal.filter(|_| self.line_goal != self.mode.line_goal())
    }

    /// Returns the greatest height that a starting stack may have under these rules.
    pub fn max_rows(rules: &Rules) -> usize {
        (rules.rows + ROWS_ABOVE_AT_START) as usize
    }

    /// Returns the frame timing, if the game runs frame by frame. It never does with gravity off.
    pub fn frames(&self) -> Option<&Frames> {
        if self.gravity { self.rules.frames.as_ref() } else { None }
    }

    /// Returns whether the game has its own starting stack, queue, held block or objective.
    pub fn has_position(&self) -> bool {
        self.objective.is_some() || !self.rows.is_empty() || !self.queue.is_empty() || self.hold.is_some()
    }

    /// Returns whether the game is a drill: a puzzle that ends as soon as it can no longer be won.
    pub fn is_drill(&self) -> bool {
        self.objective.as_ref().is_some_and(|objective| objective.is_drill)
    }

    /// Returns whether the blocks run out at the end of `queue`.
    pub fn is_finite(&self) -> bool {
        self.ends_with_queue || (self.objective.is_some() && !self.queue.is_empty())
    }

    /// Returns the block at an index of the sequence, or `None` past its end. `last` is the block before it.
    pub fn block_at(&self, index: usize, last: Option<Kind>) -> Option<Kind> {
        match index.checked_sub(self.queue.len()) {
            None => Some(self.queue[index]),
            Some(_) if self.is_finite() => None,
            Some(dealt) => Some(dealer::deal(&self.rules, self.seed, dealt, last)),
        }
    }

    /// Returns the number of garbage rows at the start: ten in Dig (fewer on a low board), and 0 in other modes.
    pub fn dig_rows(&self) -> u32 {
        if self.mode == Mode::Dig { (self.rules.rows - 4).clamp(1, DIG_ROWS) as u32 } else { 0 }
    }

    /// Builds the starting board: Dig's garbage rows, if any, with `rows` on top.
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
