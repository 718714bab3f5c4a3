//! What a move and a board are worth to a player who wants to attack.

use super::columns::{Columns, WIDEST, height};
use crate::engine::rules::Rules;
use crate::engine::scoring::{Clear, Spin};

/// Each has a weight. The first few are rewards for a move, and the rest describe a board.
#[derive(Clone, Copy)]
enum Term {
    Attack,
    /// A clear that is neither a quad nor a full spin.
    Burn,
    BurntRow,
    BrokenChain,
    WastedSpinner,
    Chain,
    HeldSpinner,
    Height,
    /// Rows past half of the board, and past three quarters.
    High,
    VeryHigh,
    Hole,
    /// A hole that is open to one side.
    Nook,
    Cover,
    RowChange,
    Step,
    StepSquared,
    /// Rows that are full but for the lowest column.
    WellRow,
    InnerWell,
    /// A slot for a spin, by the rows that it would clear: none, one or two.
    Slot,
}

pub type Weights = [i32; Term::Slot as usize + 3];

/// The mean of the last rounds of `scripts/tune`.
pub const TUNED: Weights =
    [100, -142, -16, -56, -121, 33, 22, -22, -119, -190, -169, -83, -10, -43, -6, -4, 53, 32, 57, 279, 306];

const MOST_COVER: i32 = 5;
const MOST_WELL_ROWS: u32 = 8;

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub rules: &'a Rules,
    pub weights: &'a Weights,
    /// Rows of garbage that wait to enter.
    pub incoming: i32,
}

impl Strategy<'_> {
    pub fn reward(&self, clear: Clear, is_spinner: bool, had_chain: bool) -> i32 {
        let is_quad = clear.rows >= self.rules.scoring.difficult_rows;
        let is_spin = clear.rows > 0 && clear.spin == Spin::Full;
        let burns = clear.rows > 0 && !is_quad && !is_spin && !clear.all_clear;
        self.of(Term::Attack, clear.attack(self.rules) as i32)
            + self.of(Term::Burn, burns.into())
            + self.of(Term::BurntRow, if burns { clear.rows as i32 } else { 0 })
            + self.of(Term::BrokenChain, (burns && had_chain && clear.spin == Spin::None).into())
            + self.of(Term::WastedSpinner, (is_spinner && !is_spin).into())
    }

    /// `spinners` is how many blocks that spin are near.
    pub fn worth(&self, mut board: Columns, has_chain: bool, holds_spinner: bool, spinners: u32) -> i32 {
        let mut worth = self.of(Term::Chain, has_chain.into()) + self.of(Term::HeldSpinner, holds_spinner.into());
        let (top, rows) = (height(board.rows()) + self.incoming, self.rules.rows);
        worth += self.of(Term::High, (top - rows / 2).max(0)) + self.of(Term::VeryHigh, (top - rows * 3 / 4).max(0));
        // A spin is played on a copy, so that its roof does not count as a hole.
        for _ in 0..spinners {
            let Some(mut after) = with_slot_filled(&board) else { break };
            let cleared = after.clear().min(2);
            worth += self.weights[Term::Slot as usize + cleared as usize];
            if cleared < 2 {
                break;
            }
            board = after;
        }
        worth + self.shape(&board)
    }

    fn of(&self, term: Term, amount: i32) -> i32 {
        self.weights[term as usize] * amount
    }

    fn shape(&self, board: &Columns) -> i32 {
        let (width, rows) = (board.width.min(WIDEST), board.rows());
        // A wall stands at each end.
        let (mut heights, mut well, mut x) = ([i32::MAX; WIDEST + 2], 0, 0);
        while x < width {
            heights[x + 1] = height(board.bits[x]);
            well = if heights[x + 1] < heights[well + 1] { x } else { well };
            x += 1;
        }
        let (mut holes, mut nooks, mut cover, mut changes, mut steps, mut squares) = (0, 0, 0, 0, 0, 0);
        let (mut beside_well, mut left, mut last_height, mut x) = (u32::MAX, rows, -1, 0);
        while x < width {
            let (column, top) = (board.bits[x], heights[x + 1]);
            changes += (column ^ left).count_ones();
            left = column;
            let gaps = !column & ((1 << top) - 1);
            if gaps != 0 {
                let open = (gaps >> heights[x].min(heights[x + 2]).min(31)).count_ones();
                (nooks, holes) = (nooks + open, holes + gaps.count_ones() - open);
                cover += (top - height(gaps)).min(MOST_COVER) + (top - gaps.trailing_zeros() as i32).min(MOST_COVER);
            }
            if x != well {
                let step = if last_height < 0 { 0 } else { (top - last_height).abs() };
                (steps, squares, last_height, beside_well) =
                    (steps + step, squares + step * step, top, beside_well & column);
            }
            x += 1;
        }
        self.of(Term::Height, height(rows))
            + self.of(Term::Hole, holes as i32)
            + self.of(Term::Nook, nooks as i32)
            + self.of(Term::Cover, cover)
            + self.of(Term::RowChange, (changes + (left ^ rows).count_ones()) as i32 - 2 * height(rows))
            + self.of(Term::Step, steps)
            + self.of(Term::StepSquared, squares)
            + self.of(Term::WellRow, (beside_well >> heights[well + 1]).trailing_ones().min(MOST_WELL_ROWS) as i32)
            + self.of(Term::InnerWell, (well >= 2 && well + 2 < width).into())
    }
}

/// A slot is a notch one wide, a gap three wide above it, and a roof over one side.
fn with_slot_filled(board: &Columns) -> Option<Columns> {
    let mut x = 1;
    while x + 1 < board.width.min(WIDEST) {
        let (left, notch, right) = (board.bits[x - 1], board.bits[x], board.bits[x + 1]);
        let (open, roofed) = (left.min(right), left.max(right));
        let y = height(open) - 1;
        if y >= 0 && notch >> y == 0 && roofed >> y & 7 == 0b101 {
            let mut after = *board;
            (after.bits[x - 1], after.bits[x], after.bits[x + 1]) = (left | 2 << y, notch | 3 << y, right | 2 << y);
            return Some(after);
        }
        x += 1;
    }
    None
}
