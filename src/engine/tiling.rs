//! Whether any blocks could make a target, leaving aside how they would get there.

use super::board::{Cell, GREY, Row, cell_of};
use super::rules::Rules;

/// A target that takes more tries than this gets the benefit of the doubt.
const MAX_TRIES: u32 = 200_000;

struct Tiling<'a> {
    rules: &'a Rules,
    open: Vec<Row>,
    /// A row that fills is cleared, so a later block can have cells on both sides of it.
    fills: Vec<bool>,
    tries: u32,
}

pub fn can_be_tiled(target: &[Row], board: &[Row], rules: &Rules) -> bool {
    let fills = |(y, row): (usize, &Row)| {
        (0..rules.columns as usize).all(|x| row[x] != 0 || board.get(y).is_some_and(|row| row[x] != 0))
    };
    let cells = target.as_flattened().iter().filter(|&&cell| cell != 0).count();
    let mut tiling =
        Tiling { rules, open: target.to_vec(), fills: target.iter().enumerate().map(fills).collect(), tries: 0 };
    cells % rules.common_size() == 0 && tiling.covers_the_rest()
}

impl Tiling<'_> {
    fn covers_the_rest(&mut self) -> bool {
        let first =
            self.open.iter().enumerate().find_map(|(y, row)| Some((row.iter().position(|&cell| cell != 0)?, y)));
        let Some((x, y)) = first else { return true };
        (0..).zip(&self.rules.blocks).any(|(kind, block)| {
            block.shapes[..if block.turns { 4 } else { 1 }].iter().any(|shape| {
                let left = x.checked_sub(shape.rows[0].trailing_zeros() as usize);
                left.is_some_and(|left| self.lay(cell_of(kind), &shape.rows, left, y))
            })
        })
    }

    /// Lays a block's rows from `y` up, and then the other blocks.
    fn lay(&mut self, color: Cell, rows: &[u32], left: usize, y: usize) -> bool {
        let Some((&bits, above)) = rows.split_first() else { return self.covers_the_rest() };
        let Some(&before) = self.open.get(y) else { return false };
        let mut row = before;
        self.tries += 1;
        for x in (0..8).filter(|x| bits >> x & 1 == 1) {
            if !row.get_mut(left + x).is_some_and(|cell| [GREY, color].contains(&std::mem::take(cell))) {
                return false;
            }
        }
        self.open[y] = row;
        let mut next = y + 1;
        while self.tries < MAX_TRIES && !self.lay(color, above, left, next) {
            if above.is_empty() || self.fills.get(next) != Some(&true) {
                self.open[y] = before;
                return false;
            }
            next += 1;
        }
        true
    }
}
