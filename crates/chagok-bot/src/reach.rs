//! A bit-parallel move generator: finds where a block can rest on `Columns`, handling all rows at once.
//!
//! Much faster than `Search`, but it yields no paths, and ignores half turns and gravity.

use super::columns::{Columns, WIDEST, height};
use chagok_engine::block::{Block, Kind};
use chagok_engine::physics::{FULL_SPIN_KICK, spin_at};
use chagok_engine::rules::{BlockRules, Rules};
use chagok_engine::scoring::Spin;

/// Rows above the stack in which moves are searched.
const ROWS_OF_AIR: i32 = 2;

/// A set of block positions: a bit mask of bottom rows for each orientation and leftmost column.
type Places = [[u32; WIDEST]; 4];

#[derive(Default)]
struct Reach {
    fits: Places,
    reached: Places,
    /// Places that a rotation reaches.
    turned: Places,
    /// Places reached by `FULL_SPIN_KICK`, which makes any spin a full one.
    kicked_far: Places,
}

/// Finds the straight drops, and with `tucks` whatever shifts, turns and soft drops reach under an overhang.
pub fn resting_places(board: &Columns, rules: &Rules, kind: Kind, tucks: bool, found: &mut dyn FnMut(Block, Spin)) {
    let block_rules = rules.block(kind);
    let mut reach = Reach::by_dropping(board, block_rules);
    if tucks && board.has_overhang() {
        reach.spread(block_rules);
    }
    let shapes = block_rules.possible_shapes();
    for (orientation, shape) in shapes.iter().enumerate() {
        let is_repeat = shapes[..orientation].iter().any(|earlier| earlier.rows == shape.rows);
        if is_repeat {
            continue;
        }
        for left in 0..board.width {
            let can_fall = reach.fits[orientation][left] << 1;
            let mut resting = reach.reached[orientation][left] & !can_fall;
            while resting != 0 {
                let bottom = resting.trailing_zeros();
                let row = 1 << bottom;
                resting &= !row;
                let x = left as i32 - shape.left;
                let y = bottom as i32 - shape.bottom;
                let block = Block { kind, orientation: orientation as u8, x, y };
                let spin = if block_rules.spins && reach.turned[orientation][left] & row != 0 {
                    let always_full = reach.kicked_far[orientation][left] & row != 0;
                    spin_at(block, always_full, &|x, y| board.is_filled(x, y))
                } else {
                    Spin::None
                };
                found(block, spin);
            }
        }
    }
}

impl Reach {
    fn by_dropping(board: &Columns, block: &BlockRules) -> Self {
        let mut reach = Self::default();
        let low_enough = (1 << (height(board.rows()) + ROWS_OF_AIR)) - 1;
        for (orientation, shape) in block.shapes.iter().enumerate() {
            for left in 0..(board.width + 1).saturating_sub(shape.width as usize) {
                let mut blocked = 0;
                for &(x, y) in &shape.cells {
                    blocked |= board.bits[left + (x - shape.left) as usize] >> (y - shape.bottom);
                }
                reach.fits[orientation][left] = !blocked;
                reach.reached[orientation][left] = low_enough & (u32::MAX << height(blocked));
            }
        }
        reach
    }

    /// Flood-fills: tries every move from every reached place, until nothing new is reached.
    fn spread(&mut self, block: &BlockRules) {
        let mut tried = Places::default();
        while tried != self.reached {
            for (orientation, tried) in tried.iter_mut().enumerate() {
                for (left, tried) in tried.iter_mut().enumerate() {
                    let rows = self.reached[orientation][left] & !*tried;
                    if rows == 0 {
                        continue;
                    }
                    *tried |= rows;
                    self.lower_and_shift(orientation, left, rows);
                    if block.rotates {
                        self.rotate(block, orientation, (orientation + 1) % 4, left, rows);
                        self.rotate(block, orientation, (orientation + 3) % 4, left, rows);
                    }
                }
            }
        }
    }

    fn lower_and_shift(&mut self, orientation: usize, left: usize, rows: u32) {
        let fits = &self.fits[orientation];
        let reached = &mut self.reached[orientation];
        reached[left] |= (rows >> 1) & fits[left];
        if left > 0 {
            reached[left - 1] |= rows & fits[left - 1];
        }
        if left + 1 < WIDEST {
            reached[left + 1] |= rows & fits[left + 1];
        }
    }

    /// Rotates from all of `rows` at once. Each takes the first kick that fits, and the rest go on to the next kick.
    fn rotate(&mut self, block: &BlockRules, from: usize, to: usize, left: usize, mut rows: u32) {
        let kicks = block.kicks_between(from, to);
        let left_change = block.shapes[to].left - block.shapes[from].left;
        let bottom_change = block.shapes[to].bottom - block.shapes[from].bottom;
        let mut kick = 0;
        while rows != 0 && kick < kicks.len() {
            let (dx, dy) = kicks[kick];
            let new_left = left as i32 + left_change + dx;
            let rise = bottom_change + dy;
            if new_left >= 0 && new_left < WIDEST as i32 {
                let new_left = new_left as usize;
                let arrived = raised(rows, rise) & self.fits[to][new_left];
                // Ignore kicks that climb: they gain nothing, and some would climb for ever.
                let no_higher = u32::MAX >> (self.reached[to][new_left] | 1).leading_zeros();
                self.reached[to][new_left] |= arrived & no_higher;
                self.turned[to][new_left] |= arrived;
                if kick == FULL_SPIN_KICK {
                    self.kicked_far[to][new_left] |= arrived;
                }
                rows &= !raised(arrived, -rise);
            }
            kick += 1;
        }
    }
}

fn raised(rows: u32, by: i32) -> u32 {
    if by >= 0 { rows << by } else { rows >> -by }
}
