//! A board as one bit set for each column, and every resting place on it, found for all rows at once.

use crate::engine::block::{Block, Kind};
use crate::engine::board::Grid;
use crate::engine::physics::{FULL_SPIN_KICK, spin_at};
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

pub const WIDEST: usize = 12;
/// A block on a stack this high still fits in a column's bits.
pub const TALLEST: i32 = 26;

#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    pub bits: [u32; WIDEST],
    pub width: usize,
}

/// For each orientation and each leftmost column, a set of bottom rows.
type Places = [[u32; WIDEST]; 4];

pub fn height(column: u32) -> i32 {
    (u32::BITS - column.leading_zeros()) as i32
}

fn raised(rows: u32, by: i32) -> u32 {
    if by >= 0 { rows << by } else { rows >> -by }
}

// Plain loops, since the bot spends its time here and the wasm is built for size.
impl Columns {
    pub fn of(grid: &Grid) -> Self {
        let mut columns = Self { bits: [0; WIDEST], width: grid.columns as usize };
        for (y, row) in grid.rows().iter().enumerate() {
            (0..columns.width).for_each(|x| columns.bits[x] |= (row >> x & 1) << y);
        }
        columns
    }

    /// Returns how many rows that clears.
    pub fn place(&mut self, rules: &Rules, block: Block) -> u32 {
        for &(x, y) in &rules.block(block.kind).shapes[usize::from(block.orientation)].cells {
            self.bits[(block.x + x) as usize] |= 1 << (block.y + y);
        }
        self.clear()
    }

    pub fn clear(&mut self) -> u32 {
        let (mut full, mut x) = (u32::MAX, 0);
        while x < self.width && full != 0 {
            (full, x) = (full & self.bits[x], x + 1);
        }
        let cleared = full.count_ones();
        while full != 0 {
            let below = (1 << (height(full) - 1)) - 1;
            self.bits.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
            full &= below;
        }
        cleared
    }

    /// The rows that hold any cell.
    pub fn rows(&self) -> u32 {
        self.bits.iter().fold(0, |rows, column| rows | column)
    }

    /// Straight drops, and with `tucks` whatever shifts, turns and soft drops reach under an overhang.
    pub fn resting_places(&self, rules: &Rules, kind: Kind, tucks: bool, found: &mut dyn FnMut(Block, Spin)) {
        let block = rules.block(kind);
        let (mut fits, mut reached): (Places, Places) = Default::default();
        let air = (4 << height(self.rows())) - 1;
        for (turn, shape) in block.shapes.iter().enumerate() {
            for left in 0..(self.width + 1).saturating_sub(shape.width as usize) {
                let mut blocked = 0;
                for &(x, y) in &shape.cells {
                    blocked |= self.bits[left + (x - shape.left) as usize] >> (y - shape.bottom);
                }
                (fits[turn][left], reached[turn][left]) = (!blocked, air & u32::MAX << height(blocked));
            }
        }
        let has_overhang = self.bits.iter().any(|column| column & (column + 1) != 0);
        let [turned, kicked_far] =
            if tucks && has_overhang { spread(rules, kind, &fits, &mut reached) } else { Default::default() };
        let is_filled = |x: i32, y: i32| y < 0 || x as usize >= self.width || self.bits[x as usize] >> y & 1 == 1;
        for (turn, shape) in block.shapes.iter().enumerate().take(if block.turns { 4 } else { 1 }) {
            let is_repeat = block.shapes[..turn].iter().any(|earlier| earlier.rows == shape.rows);
            for left in 0..if is_repeat { 0 } else { self.width } {
                let mut resting = reached[turn][left] & !(fits[turn][left] << 1);
                while resting != 0 {
                    let bottom = resting.trailing_zeros();
                    let at = Block {
                        kind,
                        orientation: turn as u8,
                        x: left as i32 - shape.left,
                        y: bottom as i32 - shape.bottom,
                    };
                    let spins = block.spins && turned[turn][left] >> bottom & 1 == 1;
                    found(
                        at,
                        if spins {
                            spin_at(at, kicked_far[turn][left] >> bottom & 1 == 1, &is_filled)
                        } else {
                            Spin::None
                        },
                    );
                    resting &= resting - 1;
                }
            }
        }
    }
}

/// Adds what moves can reach. Returns the places that a turn leads to, and those that its last kick does.
fn spread(rules: &Rules, kind: Kind, fits: &Places, reached: &mut Places) -> [Places; 2] {
    let (block, [mut turned, mut kicked_far, mut done]) = (rules.block(kind), <[Places; 3]>::default());
    while done != *reached {
        for place in 0..4 * WIDEST {
            let (turn, left) = (place / WIDEST, place % WIDEST);
            let new = reached[turn][left] & !done[turn][left];
            if new == 0 {
                continue;
            }
            done[turn][left] |= new;
            reached[turn][left] |= new >> 1 & fits[turn][left];
            for beside in [left.wrapping_sub(1), left + 1] {
                if beside < WIDEST {
                    reached[turn][beside] |= new & fits[turn][beside];
                }
            }
            for to in [(turn + 1) % 4, (turn + 3) % 4] {
                let (from_shape, to_shape, kicks) =
                    (&block.shapes[turn], &block.shapes[to], block.kicks_between(turn, to));
                let (mut untried, mut test) = (if block.turns { new } else { 0 }, 0);
                while untried != 0 && test < kicks.len() {
                    let (dx, dy) = kicks[test];
                    let (x, rise) = (
                        (left as i32 + dx + to_shape.left - from_shape.left) as usize,
                        dy + to_shape.bottom - from_shape.bottom,
                    );
                    if x < WIDEST {
                        let arrived = raised(untried, rise) & fits[to][x];
                        // Nothing is to be gained by climbing, and some kicks would never stop.
                        reached[to][x] |= arrived & u32::MAX >> (reached[to][x] | 1).leading_zeros();
                        turned[to][x] |= arrived;
                        kicked_far[to][x] |= if test == FULL_SPIN_KICK { arrived } else { 0 };
                        untried &= !raised(arrived, -rise);
                    }
                    test += 1;
                }
            }
        }
    }
    [turned, kicked_far]
}
