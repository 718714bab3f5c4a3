//! What the canvases show, cell by cell.

use crate::app::crop::{hidden_rows_below_block, shown_rows};
use crate::engine::block::{Block, Point};
use crate::engine::board::{Row, cell_of};
use crate::engine::game::Game;
use crate::engine::rules::Rules;

/// A `Cell`, with these bits added.
pub type Tile = u8;
pub const GHOST: Tile = 0x40;
pub const OUTLINED: Tile = 0x80;

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub columns: i32,
    /// With the dimmed ones above the board.
    pub rows: i32,
    pub dimmed_rows: i32,
    /// Row by row from the floor.
    pub tiles: Vec<Tile>,
}

impl Picture {
    pub fn new(rules: &Rules, rows: i32, dimmed_rows: i32, stack: &[Row]) -> Self {
        let (columns, rows) = (rules.columns, rows + dimmed_rows);
        let mut tiles: Vec<Tile> = stack.iter().flat_map(|row| &row[..columns as usize]).copied().collect();
        tiles.resize((columns * rows) as usize, 0);
        Self { columns, rows, dimmed_rows, tiles }
    }

    pub fn mark(&mut self, cells: &mut dyn Iterator<Item = Point>, tile: Tile) {
        for (x, y) in cells {
            if let Some(place) = self.tiles.get_mut((y * self.columns + x) as usize) {
                *place = if tile == OUTLINED { *place | tile } else { tile };
            }
        }
    }

    pub fn draw(&mut self, rules: &Rules, block: Block, tile: Tile) {
        self.mark(&mut rules.footprint(block).cells(), tile);
    }

    pub fn of(game: &Game, stack: &[Row], with_block: bool, with_ghost: bool) -> Self {
        let rules = game.rules();
        let mut picture = Self::new(
            rules,
            shown_rows(game),
            rules.rows_above().max(game.setup.rows.len() as i32 - rules.rows),
            stack,
        );
        if let Some(block) = game.falling().filter(|_| with_block).map(|falling| falling.block) {
            if with_ghost {
                picture.draw(rules, game.physics().landing(block), cell_of(block.kind) | GHOST);
            }
            picture.draw(rules, block.moved(0, -hidden_rows_below_block(game)), cell_of(block.kind));
        }
        picture
    }
}
