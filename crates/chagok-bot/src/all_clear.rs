//! A depth-first search for all clears. The beam search would discard the ugly boards that lead to one.

use super::columns::{Columns, height};
use super::shortlist::Rated;
use super::variation::{Tucks, Variation};
use chagok_engine::block::Kind;
use chagok_engine::board::Grid;
use chagok_engine::rules::Rules;

/// Cells that the search assumes every block to have.
pub const BLOCK_SIZE: i32 = 4;
const MAX_ROWS: i32 = 4;
/// Number of variations to expand before giving up.
const MAX_BRANCHINGS: usize = 400;

struct AllClearSearch<'a> {
    rules: &'a Rules,
    previews: &'a [Kind],
    branchings_left: usize,
}

/// Returns the first of these variations that can go on to an all clear. Each has placed one block on the grid.
pub fn find(
    rules: &Rules,
    previews: &[Kind],
    grid: &Grid,
    variations: &[Rated<Variation>],
) -> Option<Rated<Variation>> {
    let cells = Columns::of(grid).cells();
    let blocks_in_sight = previews.len() as i32 + 1;
    let mut search = AllClearSearch { rules, previews, branchings_left: MAX_BRANCHINGS };
    for rows in grid.height().max(1)..=MAX_ROWS {
        let missing = rows * rules.columns - cells;
        if missing % BLOCK_SIZE != 0 || missing / BLOCK_SIZE > blocks_in_sight {
            continue;
        }
        for variation in variations {
            if search.empties(&variation.item, missing - BLOCK_SIZE) {
                return Some(*variation);
            }
        }
    }
    None
}

impl AllClearSearch<'_> {
    /// Returns whether this many more cells can empty the variation's board.
    fn empties(&mut self, variation: &Variation, missing: i32) -> bool {
        let rules = self.rules;
        let rows = (variation.board.cells() + missing) / rules.columns;
        if rows == 0 {
            return true;
        }
        if missing <= 0 || self.branchings_left == 0 || !might_fill(&variation.board, rows) {
            return false;
        }
        self.branchings_left -= 1;
        let mut is_found = false;
        variation.branch(rules, self.previews, Tucks::All, &mut |mut next, block, _| {
            if !is_found && rules.footprint(block).top() < rows {
                next.board.place(rules, block);
                is_found = self.empties(&next, missing - BLOCK_SIZE);
            }
        });
        is_found
    }
}

/// Returns false if the stack is higher than `rows`, or walls off an area that whole blocks cannot fill.
fn might_fill(board: &Columns, rows: i32) -> bool {
    if height(board.rows()) > rows {
        return false;
    }
    let full = (1 << rows) - 1;
    let mut empty_to_the_left = 0;
    for x in 1..board.width {
        empty_to_the_left += (full & !board.bits[x - 1]).count_ones() as i32;
        let is_wall = (board.bits[x - 1] | board.bits[x]) == full;
        if is_wall && empty_to_the_left % BLOCK_SIZE != 0 {
            return false;
        }
    }
    true
}
