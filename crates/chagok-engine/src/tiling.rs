//! Checks by backtracking whether blocks can tile a puzzle's target, ignoring whether they could be moved there.

use super::block::MAX_CELLS;
use super::board::{Cell, EMPTY, GREY, Row, cell_of};
use super::rules::Rules;

/// Search limit. A target that needs more tries is assumed to be tileable.
const MAX_TRIES: u32 = 200_000;

struct Tiling<'a> {
    rules: &'a Rules,
    /// Cells of the target that no block covers yet.
    uncovered: Vec<Row>,
    /// Whether each row ends up full. A full row is cleared, so a later block can have cells above and below it.
    row_fills: Vec<bool>,
    tries: u32,
}

pub fn can_be_tiled(target: &[Row], board: &[Row], rules: &Rules) -> bool {
    let cells = target.as_flattened().iter().filter(|&&cell| cell != EMPTY).count();
    if cells % rules.common_size() != 0 {
        return false;
    }
    let mut row_fills = Vec::new();
    for (y, target_row) in target.iter().enumerate() {
        let board_row = board.get(y).copied().unwrap_or_default();
        row_fills.push((0..rules.columns as usize).all(|x| target_row[x] != EMPTY || board_row[x] != EMPTY));
    }
    Tiling { rules, uncovered: target.to_vec(), row_fills, tries: 0 }.covers_the_rest()
}

impl Tiling<'_> {
    /// Tries each shape with the left cell of its bottom row on the lowest, leftmost uncovered cell, since some block must
    /// cover it that way. Also returns `true` once the tries have run out.
    fn covers_the_rest(&mut self) -> bool {
        let Some((x, y)) = self.first_uncovered() else { return true };
        for (kind, block) in (0..).zip(&self.rules.blocks) {
            for shape in block.possible_shapes() {
                let first_cell = shape.rows[0].trailing_zeros() as usize;
                if x >= first_cell && self.lay(cell_of(kind), &shape.rows, x - first_cell, y) {
                    return true;
                }
            }
        }
        false
    }

    fn first_uncovered(&self) -> Option<(usize, usize)> {
        for (y, row) in self.uncovered.iter().enumerate() {
            if let Some(x) = row.iter().position(|&cell| cell != EMPTY) {
                return Some((x, y));
            }
        }
        None
    }

    /// Lays a block's rows from `y` up, and then the other blocks. A failure leaves the target as it was.
    fn lay(&mut self, color: Cell, rows: &[u32], left: usize, y: usize) -> bool {
        let Some((&bits, rows_above)) = rows.split_first() else { return self.covers_the_rest() };
        let Some(&before) = self.uncovered.get(y) else { return false };
        self.tries += 1;
        let Some(after) = covered(before, color, bits, left) else { return false };
        self.uncovered[y] = after;
        for next_y in y + 1.. {
            if self.tries >= MAX_TRIES || self.lay(color, rows_above, left, next_y) {
                return true;
            }
            let may_skip_row = !rows_above.is_empty() && self.row_fills.get(next_y) == Some(&true);
            if !may_skip_row {
                break;
            }
        }
        self.uncovered[y] = before;
        false
    }
}

/// Returns what one row of a block leaves uncovered, or `None` if the target does not want that colour there. A grey
/// cell of the target takes any colour.
fn covered(mut row: Row, color: Cell, bits: u32, left: usize) -> Option<Row> {
    for x in 0..MAX_CELLS {
        if (bits >> x) & 1 == 1 {
            let cell = row.get_mut(left + x)?;
            if *cell != GREY && *cell != color {
                return None;
            }
            *cell = EMPTY;
        }
    }
    Some(row)
}
