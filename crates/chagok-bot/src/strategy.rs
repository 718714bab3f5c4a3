//! The evaluation function for attack: a weighted sum of terms for a move and for the board that it leaves.
//!
//! A "spinner" is a block that can score a spin, which in Modern is the T, and a "slot" is a gap shaped for one. The
//! loops are `while` loops because they run for every node, and a build for size would not inline an iterator.

use super::columns::{Columns, WIDEST, height};
use chagok_engine::rules::Rules;
use chagok_engine::scoring::{Clear, Spin};

/// The weighted terms. Those up to `WastedSpinner` reward a move, and the rest describe a position.
#[derive(Clone, Copy)]
enum Term {
    Attack,
    /// A clear that is not a quad, a full spin or an all clear.
    Burn,
    BurntRow,
    BrokenChain,
    WastedSpinner,
    Chain,
    HeldSpinner,
    Height,
    /// Rows of stack above half of the board's height.
    High,
    /// Rows of stack above three quarters of the board's height.
    VeryHigh,
    Hole,
    /// A hole that is open to one side.
    Nook,
    /// Depth of a column's highest and lowest holes.
    Cover,
    RowChange,
    /// Height difference between neighbouring columns, leaving out the well.
    Step,
    StepSquared,
    /// A row that is full except for the well, which is the lowest column.
    WellRow,
    InnerWell,
    /// A slot in which a spin would clear no rows yet.
    UnreadySlot,
    SingleSlot,
    DoubleSlot,
}

pub type Weights = [i32; Term::DoubleSlot as usize + 1];

/// The mean of the weights from the last rounds of `scripts/tune`.
pub const TUNED: Weights = [
    100,  // Attack
    -142, // Burn
    -16,  // BurntRow
    -56,  // BrokenChain
    -121, // WastedSpinner
    33,   // Chain
    22,   // HeldSpinner
    -22,  // Height
    -119, // High
    -190, // VeryHigh
    -169, // Hole
    -83,  // Nook
    -10,  // Cover
    -43,  // RowChange
    -6,   // Step
    -4,   // StepSquared
    53,   // WellRow
    32,   // InnerWell
    57,   // UnreadySlot
    279,  // SingleSlot
    306,  // DoubleSlot
];

const MAX_COVER: i32 = 5;
const MAX_WELL_ROWS: u32 = 8;
/// Fewest columns on each side of a well that counts as inner.
const INNER_WELL_MARGIN: usize = 2;
/// Height given to the walls: above any cell, yet still a valid shift count for a `u32`.
const WALL_HEIGHT: i32 = u32::BITS as i32 - 1;

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub rules: &'a Rules,
    pub weights: &'a Weights,
    /// Rows of garbage waiting to enter.
    pub incoming: i32,
}

/// A position's advantages other than its board.
#[derive(Clone, Copy)]
pub struct Prospects {
    pub is_back_to_back_ready: bool,
    pub holds_spinner: bool,
    /// Number of spinners that come soon enough to build a slot for.
    pub spinners: u32,
}

impl Strategy<'_> {
    pub fn reward(&self, clear: Clear, is_spinner: bool, was_back_to_back_ready: bool) -> i32 {
        let is_quad = clear.rows >= self.rules.scoring.difficult_rows;
        let is_spin = clear.rows > 0 && clear.spin == Spin::Full;
        let is_burn = clear.rows > 0 && !is_quad && !is_spin && !clear.all_clear;
        let mut reward = self.weight(Term::Attack) * clear.attack(self.rules) as i32;
        if is_burn {
            reward += self.weight(Term::Burn) + self.weight(Term::BurntRow) * clear.rows as i32;
            if was_back_to_back_ready && clear.spin == Spin::None {
                reward += self.weight(Term::BrokenChain);
            }
        }
        if is_spinner && !is_spin {
            reward += self.weight(Term::WastedSpinner);
        }
        reward
    }

    pub fn worth(&self, mut board: Columns, prospects: Prospects) -> i32 {
        let mut worth = self.danger(&board);
        if prospects.is_back_to_back_ready {
            worth += self.weight(Term::Chain);
        }
        if prospects.holds_spinner {
            worth += self.weight(Term::HeldSpinner);
        }
        // Play the ready spins before judging the shape, so that their overhangs do not count as holes.
        worth += self.play_slots(&mut board, prospects.spinners);
        worth + self.shape(&board)
    }

    fn weight(&self, term: Term) -> i32 {
        self.weights[term as usize]
    }

    fn danger(&self, board: &Columns) -> i32 {
        let top = height(board.rows()) + self.incoming;
        let rows = self.rules.rows;
        self.weight(Term::High) * (top - rows / 2).max(0) + self.weight(Term::VeryHigh) * (top - rows * 3 / 4).max(0)
    }

    /// Returns what the slots are worth, and plays those that clear two rows.
    fn play_slots(&self, board: &mut Columns, spinners: u32) -> i32 {
        let mut worth = 0;
        for _ in 0..spinners {
            let Some(mut after) = with_slot_filled(board) else { break };
            match after.clear_full_rows() {
                0 => return worth + self.weight(Term::UnreadySlot),
                1 => return worth + self.weight(Term::SingleSlot),
                _ => worth += self.weight(Term::DoubleSlot),
            }
            *board = after;
        }
        worth
    }

    fn shape(&self, board: &Columns) -> i32 {
        let skyline = Skyline::of(board);
        self.stack(board) + self.holes(board, &skyline) + self.surface(board, &skyline)
    }

    fn stack(&self, board: &Columns) -> i32 {
        let rows = board.rows();
        // Each wall counts as filled beside the rows that hold a cell.
        let mut left = rows;
        let mut changes = 0;
        let mut x = 0;
        while x < board.width {
            changes += (left ^ board.bits[x]).count_ones();
            left = board.bits[x];
            x += 1;
        }
        changes += (left ^ rows).count_ones();
        // A row that is not full has at least two changes, so only what it adds to that counts.
        let extra_changes = changes as i32 - 2 * height(rows);
        self.weight(Term::Height) * height(rows) + self.weight(Term::RowChange) * extra_changes
    }

    fn holes(&self, board: &Columns, skyline: &Skyline) -> i32 {
        let mut worth = 0;
        let mut x = 0;
        while x < board.width {
            let top = skyline.height(x);
            let gaps = !board.bits[x] & ((1 << top) - 1);
            if gaps != 0 {
                let nooks = (gaps >> skyline.lower_neighbour(x)).count_ones() as i32;
                let holes = gaps.count_ones() as i32 - nooks;
                let over_highest = top - height(gaps);
                let from_lowest = top - gaps.trailing_zeros() as i32;
                let cover = over_highest.min(MAX_COVER) + from_lowest.min(MAX_COVER);
                worth += self.weight(Term::Nook) * nooks + self.weight(Term::Hole) * holes;
                worth += self.weight(Term::Cover) * cover;
            }
            x += 1;
        }
        worth
    }

    fn surface(&self, board: &Columns, skyline: &Skyline) -> i32 {
        let well = skyline.well;
        let mut full_but_for_well = u32::MAX;
        let mut last_height = None;
        let mut steps = 0;
        let mut squared_steps = 0;
        let mut x = 0;
        while x < board.width {
            if x != well {
                full_but_for_well &= board.bits[x];
                let height = skyline.height(x);
                if let Some(last_height) = last_height {
                    let step = i32::abs(height - last_height);
                    steps += step;
                    squared_steps += step * step;
                }
                last_height = Some(height);
            }
            x += 1;
        }
        let well_rows = (full_but_for_well >> skyline.height(well)).trailing_ones().min(MAX_WELL_ROWS);
        let mut worth = self.weight(Term::Step) * steps + self.weight(Term::StepSquared) * squared_steps;
        worth += self.weight(Term::WellRow) * well_rows as i32;
        if well >= INNER_WELL_MARGIN && well + INNER_WELL_MARGIN < board.width {
            worth += self.weight(Term::InnerWell);
        }
        worth
    }
}

struct Skyline {
    /// Column heights with a wall at each end, so column `x` is at index `x + 1`.
    heights: [i32; WIDEST + 2],
    /// The leftmost of the lowest columns.
    well: usize,
}

impl Skyline {
    fn of(board: &Columns) -> Self {
        let mut skyline = Self { heights: [WALL_HEIGHT; WIDEST + 2], well: 0 };
        let mut x = 0;
        while x < board.width {
            skyline.heights[x + 1] = height(board.bits[x]);
            if skyline.height(x) < skyline.height(skyline.well) {
                skyline.well = x;
            }
            x += 1;
        }
        skyline
    }

    fn height(&self, x: usize) -> i32 {
        self.heights[x + 1]
    }

    /// Returns the height of the lower of a column's two neighbours.
    fn lower_neighbour(&self, x: usize) -> i32 {
        self.heights[x].min(self.heights[x + 2])
    }
}

/// Fills the leftmost T-slot: a notch one cell wide, a gap three wide above it, and an overhang on one side.
///
/// ```text
/// # . .
/// T T T
/// # T #   <- y
/// ```
fn with_slot_filled(board: &Columns) -> Option<Columns> {
    const FLOOR_GAP_ROOF: u32 = 0b101;
    let mut x = 1;
    while x + 1 < board.width {
        let left = board.bits[x - 1];
        let right = board.bits[x + 1];
        // Of two columns of different heights, the taller has the larger bit mask.
        let open_side = left.min(right);
        let roofed_side = left.max(right);
        let y = height(open_side) - 1;
        if y >= 0 && (board.bits[x] >> y) == 0 && (roofed_side >> y) & 0b111 == FLOOR_GAP_ROOF {
            let mut after = *board;
            after.bits[x - 1] |= 0b10 << y;
            after.bits[x] |= 0b11 << y;
            after.bits[x + 1] |= 0b10 << y;
            return Some(after);
        }
        x += 1;
    }
    None
}
