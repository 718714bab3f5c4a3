//! A scene says what each canvas shows.

use super::board::{self, Dressing};
use super::look::Look;
use super::on_show::OnShow;
use super::picture::{Picture, TileStyle};
use crate::app::storage::setting::{CellLook, Choice, Switch};
use crate::app::storage::settings::Settings;
use crate::engine::block::Kind;
use crate::engine::fumen;
use crate::engine::game::Game;
use crate::engine::setup::Setup;
use std::rc::Rc;

/// This many of the latest cleared rows pile up beside the well.
const PILE_ROWS: usize = 18;

pub struct Scene {
    pub setup: Rc<Setup>,
    pub look: Look,
    pub board: Picture,
    /// This many of the board's rows lie above the well.
    pub rows_above: i32,
    pub next: Vec<Kind>,
    pub hold: Option<Kind>,
    pub pile: Picture,
    pub rival: Option<Picture>,
    /// There is one for each `canvas[data-figure]` on show, in the order of the markup.
    pub figures: Vec<Picture>,
}

impl Scene {
    pub fn new(
        on_show: OnShow,
        fumen_page: Option<&fumen::Page>,
        panel_figures: Vec<Picture>,
        settings: &Settings,
    ) -> Self {
        let OnShow { game, blocks_on_show, .. } = on_show;
        let mut next = game.previews();
        // In a countdown the first block is still to come.
        let is_counting = on_show.screen.play().is_some_and(|play| play.is_counting());
        if is_counting && let Some(falling) = game.falling() {
            next.insert(0, falling.block.kind);
        }
        next.truncate(game.rules().previews.min(blocks_on_show.saturating_sub(1)));

        let board = match fumen_page {
            Some(page) if on_show.screen.is_start() => fumen_board(game, page),
            _ => own_board(on_show, blocks_on_show == 0 || is_counting, settings),
        };
        let mut figures = Vec::from_iter(on_show.rival_face());
        figures.extend(on_show.has_card.then(|| board::emblem(game)));
        figures.extend(panel_figures);
        let piled = &game.quilt()[game.quilt().len().saturating_sub(PILE_ROWS)..];
        Self {
            setup: game.setup.clone(),
            look: look(game, settings),
            board,
            rows_above: board::rows_above(game),
            next,
            hold: if blocks_on_show > 0 { game.progress().hold } else { None },
            pile: Picture::new(&game.setup.rules, PILE_ROWS as i32, piled),
            rival: on_show.opponent().map(|game| board::picture(game, &Dressing::default())),
            figures,
        }
    }
}

fn look(game: &Game, settings: &Settings) -> Look {
    Look {
        is_original: settings.chosen(Choice::Look) == Some(CellLook::Original),
        color_blind: settings.is_on(Switch::ColorBlind),
        patterns: settings.is_on(Switch::Patterns),
        palette: game.progress().tally.level as usize % game.rules().palettes.len().max(1),
    }
}

fn own_board(OnShow { screen, game, marks, .. }: OnShow, hides_block: bool, settings: &Settings) -> Picture {
    let gaps = match screen.play() {
        Some(play) if game.falling().is_none() && !play.is_over() => play.commentary().gaps(),
        _ => &[],
    };
    let dressing = Dressing {
        hides_stack: screen.hides_stack(),
        hides_block,
        has_ghost: settings.is_on(Switch::Ghost) && game.rules().ghost && !screen.is_start(),
        shows_objective: true,
        hint: screen.play().and_then(|play| play.hinted_block()),
        gaps,
        marks,
    };
    board::picture(game, &dressing)
}

/// Before the game, a fumen's page shows its own block in place of the one that would enter.
fn fumen_board(game: &Game, page: &fumen::Page) -> Picture {
    let mut picture =
        board::picture(game, &Dressing { hides_block: true, shows_objective: true, ..Dressing::default() });
    if let Some(piece) = &page.piece {
        let color = game.rules().cell_named(piece.name).unwrap_or_default();
        picture.draw_cells(piece.cells.into_iter(), color, TileStyle::Marked);
    }
    picture
}
