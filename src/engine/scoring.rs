//! Lines, level and score.

use super::rules::{Rules, ScorePolicy, entry_of};

/// Keeps a score exact as a JavaScript number.
const MAX_SCORE: i64 = 999_999_999_999_999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Spin,
    pub all_clear: bool,
    pub back_to_back: bool,
    /// How many clears came before it in an unbroken run.
    pub combo: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: i64,
    pub lines: u32,
    pub level: u32,
    pub blocks: u32,
    /// Clears of one, two, three, and four or more rows.
    pub clears: [u32; 4],
    pub spins: u32,
    pub all_clears: u32,
    pub best_combo: u32,
    /// Rows of garbage earned, before any cancelling.
    pub attack: u32,
    /// Clears in the present unbroken run.
    pub run: u32,
    /// Difficult clears since the last plain one.
    pub chain: u32,
}

impl Clear {
    /// The rows of garbage that it earns.
    pub fn attack(self, rules: &Rules) -> u32 {
        let attack = &rules.attack;
        let table = match self.spin {
            _ if self.rows == 0 => return 0,
            _ if self.all_clear && attack.all_clear > 0 => return attack.all_clear,
            Spin::None => &attack.clears,
            Spin::Mini if (self.rows as usize) < attack.mini_spins.len() => &attack.mini_spins,
            Spin::Mini | Spin::Full => &attack.spins,
        };
        entry_of(table, self.rows)
            + entry_of(&attack.combo, self.combo)
            + u32::from(self.back_to_back) * attack.back_to_back
    }
}

impl Tally {
    pub fn new(level: u32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn add(&mut self, points: i64) {
        self.score = (self.score + points).min(MAX_SCORE);
    }

    pub fn lock(&mut self, rules: &Rules, rows: u32, spin: Spin, board_is_empty: bool) -> Clear {
        let mut clear = Clear { rows, spin, ..Clear::default() };
        self.blocks += 1;
        self.spins += u32::from(spin != Spin::None);
        if rows == 0 {
            self.run = 0;
        } else {
            let difficult = rows >= rules.scoring.difficult_rows || spin != Spin::None;
            clear.all_clear = board_is_empty;
            self.clears[rows.min(4) as usize - 1] += 1;
            self.all_clears += u32::from(board_is_empty);
            if rules.scoring.policy == ScorePolicy::Table {
                clear.back_to_back = difficult && self.chain > 0;
                clear.combo = self.run;
                self.best_combo = self.best_combo.max(self.run);
            }
            (self.run, self.chain) = (self.run + 1, if difficult { self.chain + 1 } else { 0 });
        }
        if rules.scoring.policy == ScorePolicy::Table {
            self.add(table_points(rules, clear) * i64::from(self.level));
        }
        for _ in 0..rows {
            self.count_line(rules);
        }
        if rules.scoring.policy == ScorePolicy::Plain {
            self.add(i64::from(entry_of(&rules.scoring.clears, rows)) * i64::from(self.level + 1));
        }
        self.attack += clear.attack(rules);
        clear
    }

    /// The console added these in binary to a score that it kept in decimal digits.
    pub fn add_push_down(&mut self, rows: u32) {
        if rows >= 2 {
            let sum = 16 * (self.score / 10 % 10) + self.score % 10 + i64::from(rows) - 1;
            let digits = 10 * (sum / 16) + sum % 16;
            self.add(if digits >= 100 { digits - digits % 10 } else { digits } - self.score % 100);
        }
    }

    fn count_line(&mut self, rules: &Rules) {
        self.lines += 1;
        let steps = self.lines / rules.levels.lines;
        let is_due = !rules.levels.rises_late || self.level < 16 * (steps / 10) + steps % 10;
        if self.lines.is_multiple_of(rules.levels.lines) && is_due && self.level < rules.levels.highest {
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

fn table_points(rules: &Rules, clear: Clear) -> i64 {
    let scoring = &rules.scoring;
    let by_rows = |table: &[u32]| i64::from(entry_of(table, clear.rows));
    let mut points = by_rows(match clear.spin {
        Spin::None => &scoring.clears,
        Spin::Mini if (clear.rows as usize) < scoring.mini_spins.len() => &scoring.mini_spins,
        Spin::Mini | Spin::Full => &scoring.spins,
    });
    if clear.back_to_back {
        points = points * i64::from(scoring.back_to_back_percent) / 100;
    }
    if clear.all_clear {
        let raised = clear.back_to_back && clear.rows >= scoring.difficult_rows;
        points += by_rows(&scoring.all_clear).max(if raised { scoring.all_clear_back_to_back.into() } else { 0 });
    }
    points + i64::from(scoring.combo) * i64::from(clear.combo)
}
