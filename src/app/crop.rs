//! A puzzle shows its stack and a little room above it, and leaves out the empty rows up to where blocks enter.

use crate::engine::block::Block;
use crate::engine::game::Game;

pub fn shown_rows(game: &Game) -> i32 {
    let (start, now, all) = (game.setup.rows.len() as i32, game.board().grid().height(), game.rules().rows);
    let Some(objective) = &game.setup.objective else { return all };
    let asked = (objective.target.len() as i32).max(objective.ceiling(objective.start()).unwrap_or(0));
    let built = if game.won() { game.uncleared_rows().len() as i32 } else { now };
    all.min((start + 3).max(built.max(asked) + 2).max(6))
}

/// A block that is higher than the picture is drawn this much lower than it is.
pub fn hidden_rows_below_block(game: &Game) -> i32 {
    let (rules, left_out) = (game.rules(), game.rules().rows - shown_rows(game));
    let hidden = |block: Block| (block.y - rules.entry(block.kind).y + left_out).clamp(0, left_out);
    game.falling().map_or(0, |falling| hidden(falling.block))
}
