//! Turns a game into a [`Picture`]: the board itself, or a patch or quilt that stands for the game.

use super::emblem::emblem;
use super::picture::{Picture, TileStyle};
use chagok_engine::block::Block;
use chagok_engine::board::Row;
use chagok_engine::game::Game;
use chagok_engine::objective::Objective;
use chagok_play::crop::{hidden_rows_below_block, shown_rows};

const PATCH_SIDE: usize = 6;

/// Options for drawing a board. The default shows only the stack and the falling block.
#[derive(Default)]
pub struct Dressing<'a> {
    pub hides_stack: bool,
    pub hides_block: bool,
    pub has_ghost: bool,
    pub shows_objective: bool,
    pub hint: Option<Block>,
    /// The heights at which just-cleared rows still show as gaps.
    pub gaps: &'a [usize],
    pub marks: &'a [Row],
}

pub fn picture(game: &Game, dressing: &Dressing) -> Picture {
    let mut picture = Picture::empty(&game.setup.rules, game.rules().columns, shown_rows(game) + rows_above(game));
    let achieved = game.state().achieved;
    let is_building = dressing.shows_objective && achieved.cells_to_build > 0;
    if is_building && let Some(objective) = &game.setup.objective {
        let target: Vec<Row> = (0..objective.target.len() as i32).map(|y| objective.target_row(achieved, y)).collect();
        picture.layer_beneath().lay(&target, 0, TileStyle::Stitches);
    }
    if !dressing.marks.is_empty() {
        picture.layer_beneath().lay(dressing.marks, 0, TileStyle::Stitches);
    }
    if !dressing.hides_stack {
        picture.lay(&stack(game, dressing), 0, TileStyle::Solid);
    }
    if !dressing.hides_block
        && let Some(falling) = game.falling()
    {
        if dressing.has_ghost {
            let landing = game.physics().landing(falling.block);
            let fits =
                |objective: &Objective| objective.allows(achieved, game.rules().footprint(landing), landing.kind);
            // The usual ghost looks like the target's stitches, and a shadow on top of them looks like a placed block.
            let style = if is_building && game.setup.objective.as_deref().is_some_and(fits) {
                TileStyle::Hint
            } else if is_building || !dressing.marks.is_empty() {
                TileStyle::Shadow
            } else {
                TileStyle::Ghost
            };
            picture.draw(landing, style);
        }
        match dressing.hint {
            Some(hint) if is_building => picture.draw(hint, TileStyle::Marked),
            Some(hint) => picture.layer_beneath().draw(hint, TileStyle::Hint),
            None => {}
        }
        picture.draw(falling.block.moved(0, -hidden_rows_below_block(game)), TileStyle::Solid);
    }
    picture
}

/// Returns how many of the picture's rows lie above the well.
pub fn rows_above(game: &Game) -> i32 {
    game.rules().rows_above().max(game.setup.rows.len() as i32 - game.rules().rows)
}

fn stack(game: &Game, dressing: &Dressing) -> Vec<Row> {
    // A solved puzzle shows its cleared rows too, so that the solution can be seen.
    let is_solved = dressing.shows_objective && game.won() && game.setup.objective.is_some();
    let mut stack = if is_solved { game.rows_with_cleared() } else { game.board().rows().to_vec() };
    for &y in dressing.gaps {
        stack.insert(y.min(stack.len()), Row::default());
    }
    stack
}

/// Draws a patch: a small square from the middle columns of the last cleared rows, filled up from the stack.
pub fn patch(game: &Game) -> Picture {
    let rules = &game.setup.rules;
    let latest = &game.quilt()[game.quilt().len().saturating_sub(PATCH_SIDE)..];
    let rows: Vec<Row> = latest.iter().chain(game.board().rows()).copied().cycle().take(PATCH_SIDE).collect();
    let side = PATCH_SIDE as i32;
    let mut picture = Picture::empty(rules, side, side);
    picture.lay(&rows, (side - rules.columns) / 2, TileStyle::Solid);
    picture
}

/// Draws the quilt of a game's cleared rows. Falls back to the stack, and then to the emblem.
pub fn quilt(game: &Game) -> Picture {
    let rules = &game.setup.rules;
    if !game.quilt().is_empty() {
        Picture::quilt(rules, game.quilt())
    } else if !game.board().rows().is_empty() {
        Picture::new(rules, game.board().grid().height().max(4), game.board().rows())
    } else {
        emblem(rules)
    }
}
