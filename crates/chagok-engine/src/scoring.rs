//! Turns each lock into lines, levels, points and attack.

use super::board::RowSet;
use super::rules::{Rules, ScorePolicy, Scoring, entry_of};

/// Cap that keeps a score exact as a JavaScript number.
const MAX_SCORE: i64 = 999_999_999_999_999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// Replays store a spin as its index here.
    pub const ALL: [Self; 3] = [Self::None, Self::Mini, Self::Full];

    /// Returns the name that scripts know it by.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Mini => Some("mini"),
            Self::Full => Some("full"),
        }
    }
}

/// What one lock achieved. `rows` may be 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Spin,
    pub all_clear: bool,
    pub back_to_back: bool,
    /// Number of consecutive clears just before this one.
    pub combo: u32,
}

/// A lock's clear, with where it happened and what it scored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredClear {
    pub rows: RowSet,
    pub clear: Clear,
    /// Without the points for dropping.
    pub points: i64,
}

/// A game's running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: i64,
    pub lines: u32,
    pub level: u32,
    pub blocks: u32,
    /// Counts of the clears of one, two, three, and four or more rows.
    pub clears: [u32; 4],
    pub spins: u32,
    pub all_clears: u32,
    pub best_combo: u32,
    /// Rows of garbage earned, before any cancelling.
    pub attack: u32,
    /// Consecutive locks that have cleared rows. The second is combo 1.
    pub combo_length: u32,
    /// Difficult clears since the last plain clear. The second is the first back-to-back.
    pub back_to_back_length: u32,
}

impl Clear {
    /// Returns whether it starts or continues a back-to-back chain.
    pub fn is_difficult(self, rules: &Rules) -> bool {
        self.rows > 0 && (self.rows >= rules.scoring.difficult_rows || self.spin != Spin::None)
    }

    /// Returns the rows of garbage that it earns.
    pub fn attack(self, rules: &Rules) -> u32 {
        let attack = &rules.attack;
        if self.rows == 0 {
            return 0;
        }
        if self.all_clear && attack.all_clear > 0 {
            return attack.all_clear;
        }
        let base = self.look_up(&attack.clears, &attack.mini_spins, &attack.spins);
        let bonus = if self.back_to_back { attack.back_to_back } else { 0 };
        base + bonus + entry_of(&attack.combo, self.combo)
    }

    /// Returns its points under `ScorePolicy::Table`, before the level multiplies them.
    fn table_points(self, scoring: &Scoring) -> i64 {
        let mut points = self.base_points(scoring);
        if self.back_to_back {
            points = points * i64::from(scoring.back_to_back_percent) / 100;
        }
        points + self.all_clear_points(scoring) + self.combo_points(scoring)
    }

    /// Returns its entry in the score table, before any bonus.
    pub fn base_points(self, scoring: &Scoring) -> i64 {
        self.look_up(&scoring.clears, &scoring.mini_spins, &scoring.spins).into()
    }

    pub fn all_clear_points(self, scoring: &Scoring) -> i64 {
        if !self.all_clear {
            return 0;
        }
        let bonus = entry_of(&scoring.all_clear, self.rows);
        let is_back_to_back_quad = self.back_to_back && self.rows >= scoring.difficult_rows;
        if is_back_to_back_quad { bonus.max(scoring.all_clear_back_to_back) } else { bonus }.into()
    }

    pub fn combo_points(self, scoring: &Scoring) -> i64 {
        i64::from(scoring.combo) * i64::from(self.combo)
    }

    /// Looks the clear up in the table for its spin. A mini spin past the end of its table counts as a full one.
    fn look_up(self, clears: &[u32], mini_spins: &[u32], spins: &[u32]) -> u32 {
        let table = match self.spin {
            Spin::None => clears,
            Spin::Mini if (self.rows as usize) < mini_spins.len() => mini_spins,
            Spin::Mini | Spin::Full => spins,
        };
        entry_of(table, self.rows)
    }
}

impl Tally {
    pub fn new(level: u32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn add(&mut self, points: i64) {
        self.score = (self.score + points).min(MAX_SCORE);
    }

    /// Counts and scores one lock.
    pub fn lock(&mut self, rules: &Rules, rows: u32, spin: Spin, board_is_empty: bool) -> Clear {
        let mut clear = Clear { rows, spin, all_clear: rows > 0 && board_is_empty, ..Clear::default() };
        if rules.scoring.policy == ScorePolicy::Table {
            if rows > 0 {
                clear.back_to_back = clear.is_difficult(rules) && self.back_to_back_length > 0;
                clear.combo = self.combo_length;
            }
            // `Table` multiplies by the level before the clear, and `Plain` uses the level after it.
            self.add(clear.table_points(&rules.scoring) * i64::from(self.level));
        }
        for _ in 0..rows {
            self.count_line(rules);
        }
        if rules.scoring.policy == ScorePolicy::Plain {
            self.add(i64::from(entry_of(&rules.scoring.clears, rows)) * i64::from(self.level + 1));
        }
        self.count_lock(rules, clear);
        clear
    }

    /// Scores a soft drop with the quirk of the original console, which added the rows in binary to a score kept in
    /// binary-coded decimal.
    pub fn add_push_down(&mut self, rows: u32) {
        if rows < 2 {
            return;
        }
        let old_digits = self.score % 100;
        let sum = to_bcd(old_digits) + i64::from(rows) - 1;
        let mut new_digits = from_bcd(sum);
        if new_digits >= 100 {
            // A carry into the hundreds drops the ones digit.
            new_digits -= new_digits % 10;
        }
        self.add(new_digits - old_digits);
    }

    fn count_lock(&mut self, rules: &Rules, clear: Clear) {
        self.blocks += 1;
        if clear.spin != Spin::None {
            self.spins += 1;
        }
        if clear.rows == 0 {
            self.combo_length = 0;
            return;
        }
        self.clears[clear.rows.min(4) as usize - 1] += 1;
        if clear.all_clear {
            self.all_clears += 1;
        }
        self.best_combo = self.best_combo.max(clear.combo);
        self.attack += clear.attack(rules);
        self.combo_length += 1;
        self.back_to_back_length = if clear.is_difficult(rules) { self.back_to_back_length + 1 } else { 0 };
    }

    fn count_line(&mut self, rules: &Rules) {
        self.lines += 1;
        let levels = &rules.levels;
        let levels_earned = i64::from(self.lines / levels.lines);
        // The original console compared its binary level with a line count kept in binary-coded decimal.
        let is_due = !levels.rises_late || i64::from(self.level) < to_bcd(levels_earned);
        if self.lines.is_multiple_of(levels.lines) && is_due && self.level < levels.highest {
            self.level += 1;
        }
        let per_row = i64::from(rules.scoring.per_row);
        match rules.scoring.policy {
            ScorePolicy::Lines => self.add(per_row),
            ScorePolicy::Running => self.add(per_row * i64::from(self.lines) * i64::from(self.level)),
            ScorePolicy::Table | ScorePolicy::Plain => {}
        }
    }
}

/// Converts to binary-coded decimal: the ones in the lowest four bits, and the tens above them.
fn to_bcd(number: i64) -> i64 {
    16 * (number / 10) + number % 10
}

fn from_bcd(bcd: i64) -> i64 {
    10 * (bcd / 16) + bcd % 16
}
