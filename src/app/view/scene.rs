//! What each canvas shows.

use super::picture::{OUTLINED, Picture};
use crate::app::names::Switch;
use crate::app::overlay::Overlay;
use crate::app::screen::Screen;
use crate::app::screen::play::hint::Hint;
use crate::app::{App, Storage};
use crate::bot::plan::best_placement;
use crate::engine::block::Kind;
use crate::engine::board::{Board, Row, cell_of};
use crate::engine::game::Game;
use crate::engine::physics::Physics;
use crate::engine::setup::Setup;
use std::rc::Rc;

pub struct Scene {
    pub setup: Rc<Setup>,
    pub color_blind: bool,
    pub patterns: bool,
    pub moves: bool,
    pub board: Picture,
    pub next: Vec<Kind>,
    pub hold: Option<Kind>,
    pub rival: Option<Picture>,
    /// For each mistake of a review, the placement played and then the better one.
    pub figures: Vec<Picture>,
}

/// `None` until storage has answered, since a saved game may yet take the board.
pub fn scene(app: &App) -> Option<Scene> {
    let (game, settings) = (app.game(), &app.profile.settings);
    let shown = app.screen.blocks_on_show(game);
    // In a countdown the first block is still to come.
    let first = game
        .falling()
        .filter(|_| app.screen.play().is_some_and(|play| play.is_counting()))
        .map(|falling| falling.block.kind);
    let next = first.into_iter().chain(game.previews()).take(game.rules().previews.min(shown.saturating_sub(1)));
    (app.storage != Storage::Opening).then(|| Scene {
        setup: game.setup.clone(),
        color_blind: settings.is_on(Switch::ColorBlind),
        patterns: settings.is_on(Switch::Patterns),
        moves: !app.world.around.reduced_motion,
        board: board(app, shown > 0 && first.is_none()),
        next: next.collect(),
        hold: game.progress().hold.filter(|_| shown > 0),
        rival: app
            .screen
            .play()
            .and_then(|play| play.rival())
            .map(|rival| rival.playback.game())
            .map(|game| Picture::of(game, game.board().rows(), true, false)),
        figures: figures(app),
    })
}

/// The start card stays away when it would cover a position or a demo.
pub fn shows_card(app: &App) -> bool {
    let attributes = &app.lobby.attributes;
    matches!(app.screen, Screen::Start)
        && attributes.goal.is_none()
        && attributes.rows.is_empty()
        && attributes.pages.is_empty()
}

fn board(app: &App, with_block: bool) -> Picture {
    let (game, at_start) = (app.game(), matches!(app.screen, Screen::Start));
    if shows_card(app) {
        let stack = if game.board().rows().is_empty() { &sample_stack(game) } else { game.board() };
        return Picture::of(game, stack.rows(), false, false);
    }
    let mut stack = game.board().rows().to_vec();
    if let Some(play) = app.screen.play().filter(|play| game.falling().is_none() && !play.is_over()) {
        for (y, _) in &play.gaps {
            stack.insert(stack.len().min(*y), Row::default());
        }
    }
    stack.retain(|_| !app.screen.hides_stack());
    let page = app.lobby.page().filter(|_| at_start);
    let mut picture =
        Picture::of(game, &stack, with_block && page.is_none(), app.profile.settings.is_on(Switch::Ghost) && !at_start);
    if let Some(piece) = page.and_then(|page| page.piece.as_ref()) {
        picture.mark(&mut piece.cells.into_iter(), game.rules().cell_named(piece.name).unwrap_or_default() | OUTLINED);
    }
    if let Some(&Hint::Shown(block)) = app.screen.play().map(|play| &play.hint) {
        picture.draw(game.rules(), block, OUTLINED);
    }
    picture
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

fn figures(app: &App) -> Vec<Picture> {
    let (mut pictures, rules) = (Vec::new(), app.game().rules());
    let Some(Overlay::Review(review)) = &app.overlay else { return pictures };
    for (_, mistake) in review.mistakes.iter().filter(|_| review.finished) {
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
