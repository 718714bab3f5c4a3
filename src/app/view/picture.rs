//! What the canvases show, cell by cell.

use super::state::Phase;
use super::{App, Stage};
use crate::bot::plan::best_placement;
use crate::engine::block::{Block, Kind, Point};
use crate::engine::board::{Board, Cell, Row, cell_of};
use crate::engine::game::Game;
use crate::engine::physics::Physics;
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
    fn new(rules: &Rules, rows: i32, dimmed_rows: i32, stack: &[Row]) -> Self {
        let (columns, rows) = (rules.columns, rows + dimmed_rows);
        let mut tiles: Vec<Tile> = stack.iter().flat_map(|row| &row[..columns as usize]).copied().collect();
        tiles.resize((columns * rows) as usize, 0);
        Self { columns, rows, dimmed_rows, tiles }
    }

    fn mark(&mut self, cells: &mut dyn Iterator<Item = Point>, tile: Tile) {
        for (x, y) in cells {
            if let Some(place) = self.tiles.get_mut((y * self.columns + x) as usize) {
                *place = if tile == OUTLINED { *place | tile } else { tile };
            }
        }
    }

    fn draw(&mut self, rules: &Rules, block: Block, tile: Tile) {
        self.mark(&mut rules.footprint(block).cells(), tile);
    }

    fn of(game: &Game, stack: &[Row], with_block: bool, with_ghost: bool) -> Self {
        let rules = game.rules();
        let mut picture = Self::new(rules, shown_rows(game), rules.rows_above(), stack);
        if let Some(block) = game.falling().filter(|_| with_block).map(|falling| falling.block) {
            if with_ghost {
                picture.draw(rules, game.physics().landing(block), cell_of(block.kind) | GHOST);
            }
            picture.draw(rules, block.moved(0, -hidden_rows_below_block(game)), cell_of(block.kind));
        }
        picture
    }
}

/// A few blocks behind the start card, to show the colours of the chosen rules.
fn sample_stack(game: &Game) -> Board {
    let (rules, mut board) = (game.rules(), game.board().clone());
    for index in 0..rules.columns as usize - 1 {
        let physics = Physics { grid: board.grid(), ..game.physics() };
        if let Some((_, block)) = best_placement(physics, (index * 5 % rules.blocks.len()) as Kind, &mut 0) {
            board.place(rules.footprint(block), block.kind);
        }
    }
    board
}

/// A puzzle shows its stack and a little room above it.
fn shown_rows(game: &Game) -> i32 {
    let (start, now, all) = (game.setup.rows.len() as i32, game.board().grid().height(), game.rules().rows);
    if game.setup.goal.is_some() { all.min((start + 3).max(now + 2).max(6)) } else { all }
}

/// A block that is higher than the picture is drawn this much lower than it is.
pub fn hidden_rows_below_block(game: &Game) -> i32 {
    let (rules, left_out) = (game.rules(), game.rules().rows - shown_rows(game));
    let hidden = |block: Block| (block.y - rules.entry(block.kind).y + left_out).clamp(0, left_out);
    game.falling().map_or(0, |falling| hidden(falling.block))
}

impl App {
    pub fn board_picture(&self) -> Picture {
        let game = self.game();
        if self.shows_card() {
            let stack = if game.board().rows().is_empty() { &sample_stack(game) } else { game.board() };
            return Picture::of(game, stack.rows(), false, false);
        }
        let mut stack = if self.hides_stack() { Vec::new() } else { game.board().rows().to_vec() };
        if let Some(play) =
            self.play().filter(|play| game.falling().is_none() && !play.is_over() && !self.hides_stack())
        {
            for (y, _) in &play.gaps {
                stack.insert(stack.len().min(*y), Row::default());
            }
        }
        let page_piece =
            self.lobby.page().filter(|_| matches!(self.stage, Stage::Start)).map(|page| page.piece.as_ref());
        let with_block = self.shows_blocks() && page_piece.is_none() && self.counts_left().is_none();
        let with_ghost = self.settings.flag("ghost") && !matches!(self.stage, Stage::Start);
        let mut picture = Picture::of(game, &stack, with_block, with_ghost);
        if let Some(piece) = page_piece.flatten() {
            let cell: Cell = game.rules().cell_named(piece.name).unwrap_or_default();
            picture.mark(&mut piece.cells.into_iter(), cell | OUTLINED);
        }
        if let Some(hint) = self.play().and_then(|play| play.hint) {
            picture.draw(game.rules(), hint, OUTLINED);
        }
        picture
    }

    pub fn rival_picture(&self) -> Option<Picture> {
        let game = self.play()?.rival.as_ref()?.playback.game();
        Some(Picture::of(game, game.board().rows(), true, false))
    }

    /// For each mistake of the review, the placement played and then the better one.
    pub fn review_pictures(&self) -> Vec<Picture> {
        let (mut pictures, rules) = (Vec::new(), self.game().rules());
        for (_, mistake) in
            self.coach.review.iter().filter(|review| review.finished).flat_map(|review| &review.mistakes)
        {
            let top = rules.footprint(mistake.played).top().max(rules.footprint(mistake.better).top());
            for block in [mistake.played, mistake.better] {
                let rows = (top + 2).max(mistake.board.grid().height() + 1).max(6);
                let mut picture = Picture::new(rules, rows, 0, mistake.board.rows());
                picture.draw(rules, block, cell_of(block.kind) | OUTLINED);
                pictures.push(picture);
            }
        }
        pictures
    }

    /// The blocks to come, and the one in hold.
    pub fn trays(&self) -> (Vec<Kind>, Option<Kind>) {
        let game = self.game();
        match self.counts_left() {
            // The first block is still to come.
            Some(_) => ((0..game.rules().previews).filter_map(|index| game.setup.block_at(index)).collect(), None),
            None if self.shows_blocks() => {
                let mut previews = game.previews();
                if matches!(self.stage, Stage::Start) {
                    previews.truncate(game.setup.queue.len().saturating_sub(1));
                }
                (previews, game.progress().hold)
            }
            None => (Vec::new(), None),
        }
    }

    /// The start card stays away when it would cover a position or a demo.
    pub(super) fn shows_card(&self) -> bool {
        let attributes = &self.lobby.attributes;
        let has_position = attributes.goal.is_some() || !attributes.rows.is_empty() || !attributes.pages.is_empty();
        matches!(self.stage, Stage::Start) && !has_position
    }

    /// Before a game, only blocks that the page itself chose are shown.
    pub(super) fn shows_blocks(&self) -> bool {
        !self.hides_stack() && (!matches!(self.stage, Stage::Start) || !self.game().setup.queue.is_empty())
    }

    /// A ranked game cannot be studied in pause.
    fn hides_stack(&self) -> bool {
        self.is_players_game() && self.phase() == Phase::Paused && self.game().is_ranked()
    }
}
