//! The adaptive coder for a short code's turns. Every ordering and constant here is part of the format, and must never
//! change.

use super::bits::{Bits, Series};
use crate::block::Block;
use crate::game::MAX_TIME_MS;
use crate::input::{Ruling, Verdict};
use crate::mode::Mode;
use crate::player::Friend;
use crate::replay::inputs::MAX_ATTACK_ROWS;
use crate::rules::{Rules, Scoring};
use crate::setup::Setup;
use crate::side::Side;

/// Roughly the most rows that a kick lifts a block, which can then be soft-dropped for points again.
const KICK_ROWS: u32 = 2;
const FIRST_PACE_MS: u32 = 1000;

/// The entry that ends a run of locks.
#[derive(Clone, Copy, PartialEq)]
pub enum Break {
    Unfinished,
    Overlap,
    GiveUp,
    End,
    Attack,
    Ruling,
}

/// How a code lays out the sides of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    Solo,
    /// Both sides' locks interleaved by time. A referee recomputes the rulings.
    Together,
    /// One side after the other, each with the rulings that it received.
    Apart,
}

impl Telling {
    pub fn of(setup: &Setup) -> Self {
        match setup.friend {
            Some(Friend::ByLink) => Self::Apart,
            _ if setup.mode == Mode::Versus => Self::Together,
            _ => Self::Solo,
        }
    }

    fn breaks(self) -> &'static [Break] {
        use Break::*;
        if self == Self::Apart {
            &[Attack, Ruling, Unfinished, Overlap, GiveUp, End]
        } else {
            &[Unfinished, Overlap, GiveUp, End]
        }
    }

    /// Returns the Exp-Golomb order for the length of a run of locks.
    fn run_order(self) -> u32 {
        if self == Self::Apart { 2 } else { 5 }
    }
}

const RULINGS: [Ruling; 6] = [
    Ruling::StartRound,
    Ruling::EndRound(Verdict::Won),
    Ruling::EndRound(Verdict::Lost),
    Ruling::EndRound(Verdict::Drawn),
    Ruling::CallOff(Verdict::Won),
    Ruling::CallOff(Verdict::Drawn),
];

/// A coder that adapts to each side's pace and habits, so that typical turns take few bits.
pub struct TurnCoder {
    telling: Telling,
    /// Coder for the time from a turn to a ruling after it.
    delays: Series,
    tendencies: [Tendency; 2],
}

/// What the coder has learnt about one side.
#[derive(Clone, Copy)]
struct Tendency {
    /// Index of the entry in `Stakes::guesses` that was nearest to the last block's points.
    guess: usize,
    last_time: u32,
    /// Time between this side's last two turns.
    last_wait: u32,
    /// Moving average of the waits.
    pace: u32,
    waits: Series,
    points: Series,
    pushes: Series,
}

impl Tendency {
    /// Records a wait. Its effect on `pace` is capped, so that one long pause does not spoil later predictions.
    fn pass(&mut self, wait: u32) {
        self.last_time += wait;
        self.last_wait = wait;
        self.pace = (3 * self.pace + wait.min(2 * self.pace + FIRST_PACE_MS)) / 4;
    }
}

/// Predictions of a turn's drop points, and an upper bound on them.
pub struct Stakes {
    /// The points if the rows that gravity did not cover were hard-dropped, soft-dropped, or not scored.
    guesses: [u32; 3],
    most: u32,
}

impl Stakes {
    pub fn of_lock(rules: &Rules, block: Block, used_hold: bool, rows_fallen: u32) -> Self {
        let rows = (rules.entry(block.kind).y - i32::from(rules.steps_in) - block.y).max(0) as u32;
        let left = rows.saturating_sub(rows_fallen);
        Self {
            guesses: [left * rules.scoring.drop, left * rules.scoring.down, 0],
            most: most_points(rules, rows, used_hold),
        }
    }

    /// Returns the stakes for a block that did not lock, which may have dropped the full height.
    pub fn of_unfinished(rules: &Rules, used_hold: bool) -> Self {
        Self { guesses: [0; 3], most: most_points(rules, whole_fall(rules), used_hold) }
    }

    fn nearest_guess(&self, points: u32) -> usize {
        (0..self.guesses.len()).min_by_key(|&index| self.guesses[index].abs_diff(points)).unwrap_or(0)
    }
}

fn most_points(rules: &Rules, rows: u32, used_hold: bool) -> u32 {
    let Scoring { down, drop, .. } = rules.scoring;
    let before_hold = if used_hold { whole_fall(rules) } else { 0 };
    down.max(drop) * (rows + KICK_ROWS + before_hold) + down * KICK_ROWS * rules.lock.resets
}

fn whole_fall(rules: &Rules) -> u32 {
    (rules.rows + rules.rows_above()) as u32
}

impl TurnCoder {
    pub fn new(telling: Telling) -> Self {
        let tendency = Tendency {
            guess: 0,
            last_time: 0,
            last_wait: 0,
            pace: FIRST_PACE_MS,
            waits: Series::with_initial_width(9),
            points: Series::with_initial_width(1),
            pushes: Series::with_initial_width(2),
        };
        Self { telling, delays: Series::with_initial_width(8), tendencies: [tendency; 2] }
    }

    pub fn write_run(&self, locks: usize, bits: &mut Bits) {
        bits.write_number(locks as u32, self.telling.run_order());
    }

    pub fn read_run(&self, bits: &mut Bits) -> Option<u32> {
        bits.read_number(self.telling.run_order())
    }

    pub fn write_break(&self, kind: Break, bits: &mut Bits) -> Option<()> {
        let breaks = self.telling.breaks();
        bits.write_choice(breaks.iter().position(|&known| known == kind)? as u32, breaks.len() as u32);
        Some(())
    }

    pub fn read_break(&self, bits: &mut Bits) -> Option<Break> {
        let breaks = self.telling.breaks();
        Some(breaks[bits.read_choice(breaks.len() as u32)? as usize])
    }

    /// Writes a ruling, preceded by its break.
    pub fn write_ruling(&mut self, ruling: Ruling, time: u32, bits: &mut Bits) -> Option<()> {
        if let Ruling::Attack { rows } = ruling {
            self.write_break(Break::Attack, bits)?;
            bits.write_number(rows.checked_sub(1)?, 0);
        } else {
            self.write_break(Break::Ruling, bits)?;
            bits.write_choice(RULINGS.iter().position(|&known| known == ruling)? as u32, RULINGS.len() as u32);
        }
        self.delays.write(time.checked_sub(self.tendencies[0].last_time)?, bits);
        Some(())
    }

    pub fn read_ruling(&mut self, kind: Break, bits: &mut Bits) -> Option<(Ruling, u32)> {
        let ruling = match kind {
            Break::Attack => Ruling::Attack { rows: bits.read_number(0).filter(|&more| more < MAX_ATTACK_ROWS)? + 1 },
            _ => RULINGS[bits.read_choice(RULINGS.len() as u32)? as usize],
        };
        let time = self.tendencies[0].last_time.checked_add(self.delays.read(bits)?)?;
        (time <= MAX_TIME_MS).then_some((ruling, time))
    }

    pub fn write_moment(&mut self, side: Side, time: u32, bits: &mut Bits) -> Option<()> {
        if self.telling == Telling::Together {
            bits.write_flag(side == Side::Second);
        }
        let tendency = &mut self.tendencies[side.index()];
        let wait = time.checked_sub(tendency.last_time)?;
        tendency.waits.write_near(wait, tendency.pace, bits);
        tendency.pass(wait);
        Some(())
    }

    pub fn read_moment(&mut self, bits: &mut Bits) -> Option<(Side, u32)> {
        let side = if self.telling == Telling::Together && bits.read_flag()? { Side::Second } else { Side::First };
        let tendency = &mut self.tendencies[side.index()];
        let wait =
            tendency.waits.read_near(tendency.pace, bits).filter(|&wait| wait <= MAX_TIME_MS - tendency.last_time)?;
        tendency.pass(wait);
        Some((side, tendency.last_time))
    }

    /// Estimates how many rows the block fell by gravity in the turn whose time was just coded.
    pub fn rows_fallen(&self, side: Side, level: u32, setup: &Setup) -> u32 {
        let rows = self.tendencies[side.index()].last_wait.checked_div(setup.rules.levels.fall_ms(level));
        if setup.gravity { rows.unwrap_or(u32::MAX) } else { 0 }
    }

    pub fn write_points(&mut self, side: Side, points: u32, stakes: &Stakes, bits: &mut Bits) -> Option<()> {
        let tendency = &mut self.tendencies[side.index()];
        if points > stakes.most {
            return None;
        }
        if stakes.most > 0 {
            tendency.points.write_near(points, stakes.guesses[tendency.guess], bits);
            tendency.guess = stakes.nearest_guess(points);
        }
        Some(())
    }

    pub fn read_points(&mut self, side: Side, stakes: &Stakes, bits: &mut Bits) -> Option<u32> {
        let tendency = &mut self.tendencies[side.index()];
        if stakes.most == 0 {
            return Some(0);
        }
        let points = tendency.points.read_near(stakes.guesses[tendency.guess], bits)?;
        tendency.guess = stakes.nearest_guess(points);
        (points <= stakes.most).then_some(points)
    }

    pub fn write_push(&mut self, side: Side, pushed: u32, rules: &Rules, bits: &mut Bits) {
        if rules.scoring.push_down {
            self.tendencies[side.index()].pushes.write(pushed, bits);
        }
    }

    /// Reads the rows of the last soft drop. The push that locks the block counts too, so the limit is one row more.
    pub fn read_push(&mut self, side: Side, block: Block, rules: &Rules, bits: &mut Bits) -> Option<u32> {
        if !rules.scoring.push_down {
            return Some(0);
        }
        let most = (rules.entry(block.kind).y - block.y).max(0) as u32 + 1;
        self.tendencies[side.index()].pushes.read(bits).filter(|&pushed| pushed <= most)
    }
}
