//! Crops a puzzle's board to its stack and a little room above, hiding the empty rows up to where blocks enter.

use chagok_engine::game::Game;

const MIN_ROWS: i32 = 6;
const ROOM_ABOVE_START: i32 = 3;
const ROOM_ABOVE_STACK: i32 = 2;

/// Returns how many rows are drawn. A solved puzzle is shown with its cleared rows put back, so those count too.
pub fn shown_rows(game: &Game) -> i32 {
    let Some(objective) = &game.setup.objective else { return game.rules().rows };
    let at_start = game.setup.rows.len() as i32;
    let goal_height = (objective.target.len() as i32).max(objective.ceiling(objective.start()).unwrap_or(0));
    let stack_height = if game.won() { game.rows_with_cleared().len() as i32 } else { game.board().grid().height() };
    let wanted = (at_start + ROOM_ABOVE_START).max(stack_height.max(goal_height) + ROOM_ABOVE_STACK).max(MIN_ROWS);
    wanted.min(game.rules().rows)
}

/// Returns how many cropped rows lie below the falling block. The block is drawn that much lower than it really is.
pub fn hidden_rows_below_block(game: &Game) -> i32 {
    let Some(falling) = game.falling() else { return 0 };
    let left_out = game.rules().rows - shown_rows(game);
    let fallen = game.rules().entry(falling.block.kind).y - falling.block.y;
    (left_out - fallen).clamp(0, left_out)
}
