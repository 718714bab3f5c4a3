//! What each canvas shows.

use super::look::Look;
use super::picture::{Picture, TileStyle};
use crate::app::crop::{hidden_rows_below_block, shown_rows};
use crate::app::names::{Choice, Panel, Switch};
use crate::app::overlay::Overlay;
use crate::app::overlay::share::Shared;
use crate::app::screen::Screen;
use crate::app::screen::play::hint::Hint;
use crate::app::{App, Storage};
use crate::bot::plan::best_placement;
use crate::engine::block::{Block, Kind};
use crate::engine::board::Row;
use crate::engine::game::Game;
use crate::engine::physics::Physics;
use crate::engine::setup::Setup;
use std::rc::Rc;

/// How many of the latest cleared rows pile up beside the well.
const PILE_ROWS: usize = 18;

pub struct Scene {
    pub setup: Rc<Setup>,
    pub look: Look,
    pub board: Picture,
    /// Of the board's rows, those above the well.
    pub rows_above: i32,
    pub next: Vec<Kind>,
    pub hold: Option<Kind>,
    pub pile: Picture,
    pub rival: Option<Picture>,
    /// For each `canvas[data-figure]` on show, in the order of the markup.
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
    let rival = app.screen.play().and_then(|play| play.rival()).map(|rival| rival.playback.game()).or(app.rival());
    (app.storage != Storage::Opening).then(|| Scene {
        setup: game.setup.clone(),
        look: Look {
            is_original: settings.choice(Choice::Look) == "original",
            color_blind: settings.is_on(Switch::ColorBlind),
            patterns: settings.is_on(Switch::Patterns),
            palette: game.progress().tally.level as usize % game.rules().palettes.len().max(1),
        },
        board: board(app, shown > 0 && first.is_none()),
        rows_above: rows_above(game),
        next: next.collect(),
        hold: game.progress().hold.filter(|_| shown > 0),
        pile: Picture::new(
            &game.setup.rules,
            PILE_ROWS as i32,
            &game.quilt()[game.quilt().len().saturating_sub(PILE_ROWS)..],
        ),
        rival: rival.map(|game| with_block(well(game, game.board().rows()), game)),
        figures: figures(app),
    })
}

/// The start screen stays away when it would cover a position or a demo.
pub fn shows_card(app: &App) -> bool {
    let attributes = &app.lobby.attributes;
    matches!(app.screen, Screen::Start)
        && !attributes.is_puzzle()
        && attributes.rows.is_empty()
        && attributes.pages.is_empty()
}

fn rows_above(game: &Game) -> i32 {
    game.rules().rows_above().max(game.setup.rows.len() as i32 - game.rules().rows)
}

fn well(game: &Game, stack: &[Row]) -> Picture {
    Picture::new(&game.setup.rules, shown_rows(game) + rows_above(game), stack)
}

fn with_block(mut picture: Picture, game: &Game) -> Picture {
    if let Some(falling) = game.falling() {
        picture.draw(falling.block.moved(0, -hidden_rows_below_block(game)), TileStyle::Solid);
    }
    picture
}

fn board(app: &App, shows_block: bool) -> Picture {
    let (game, at_start) = (app.game(), matches!(app.screen, Screen::Start));
    // A solved puzzle shows how it was done.
    let is_solved = game.won() && game.setup.objective.is_some();
    let mut stack = if is_solved { game.uncleared_rows() } else { game.board().rows().to_vec() };
    if let Some(play) = app.screen.play().filter(|play| game.falling().is_none() && !play.is_over()) {
        for (y, _) in &play.gaps {
            stack.insert(stack.len().min(*y), Row::default());
        }
    }
    stack.retain(|_| !app.screen.hides_stack());
    let (mut picture, achieved) = (well(game, &[]), game.progress().achieved);
    if let Some(objective) = game.setup.objective.as_ref().filter(|_| achieved.cells_to_build > 0) {
        picture.layer_beneath().lay(
            &Vec::from_iter((0..objective.target.len() as i32).map(|y| objective.target_row(achieved, y))),
            0,
            TileStyle::Stitches,
        );
    }
    picture.lay(&stack, 0, TileStyle::Solid);
    if let Some(page) = app.lobby.page().filter(|_| at_start) {
        if let Some(piece) = &page.piece {
            picture.mark(
                &mut piece.cells.into_iter(),
                game.rules().cell_named(piece.name).unwrap_or_default(),
                TileStyle::Marked,
            );
        }
        return picture;
    }
    let Some(falling) = game.falling().filter(|_| shows_block) else { return picture };
    if app.profile.settings.is_on(Switch::Ghost) && game.rules().ghost && !at_start {
        picture.draw(game.physics().landing(falling.block), TileStyle::Ghost);
    }
    match app.screen.play().map(|play| &play.hint) {
        Some(&Hint::Shown(block)) if achieved.cells_to_build > 0 => picture.draw(block, TileStyle::Marked),
        Some(&Hint::Shown(block)) => picture.layer_beneath().draw(block, TileStyle::Hint),
        _ => {}
    }
    with_block(picture, game)
}

/// A few blocks, and one more on its way down, to show the chosen rules.
fn emblem(game: &Game) -> Picture {
    let (rules, mut board) = (&game.setup.rules, game.board().clone());
    let kind = |index: usize| (index * 5 % rules.blocks.len()) as Kind;
    for index in 0..rules.columns as usize - 2 {
        if let Some((_, block)) = best_placement(Physics { grid: board.grid(), ..game.physics() }, kind(index), &mut 0)
        {
            board.place(rules.footprint(block), block.kind, index as u32);
        }
    }
    let (last, height) = (
        best_placement(Physics { grid: board.grid(), ..game.physics() }, kind(rules.columns as usize - 2), &mut 0),
        board.grid().height(),
    );
    let last = last.map(|(_, block)| (block, block.moved(0, height + 1 - rules.footprint(block).bottom)));
    let mut picture =
        Picture::new(rules, last.map_or(height, |(_, above)| rules.footprint(above).top()) + 1, board.rows());
    if let Some((landed, above)) = last {
        picture.draw(landed, TileStyle::Ghost);
        picture.draw(above, TileStyle::Solid);
    }
    picture
}

/// A game that cleared nothing shows its stack.
fn quilt(game: &Game) -> Picture {
    let rules = &game.setup.rules;
    if game.quilt().is_empty() && game.board().rows().is_empty() {
        emblem(game)
    } else if game.quilt().is_empty() {
        Picture::new(rules, game.board().grid().height().max(4), game.board().rows())
    } else {
        Picture::quilt(rules, game.quilt())
    }
}

/// A puzzle's rows, under its first block.
fn thumbnail(setup: &Setup) -> Picture {
    let top = (setup.rows.len() as i32).max(3) + 1;
    let mut picture = Picture::new(&setup.rules, top + 2, &setup.rows);
    for &kind in setup.queue.iter().take(1) {
        picture.draw(
            Block { kind, orientation: 0, x: 3, y: top - setup.rules.block(kind).shapes[0].bottom },
            TileStyle::Solid,
        );
    }
    picture
}

fn figures(app: &App) -> Vec<Picture> {
    let (mut pictures, rules) = (Vec::from_iter(shows_card(app).then(|| emblem(app.game()))), &app.game().setup.rules);
    match &app.overlay {
        Some(Overlay::Result(_)) => pictures.push(quilt(app.game())),
        Some(Overlay::Invitation(run) | Overlay::Share(Shared { result: Some(run), .. })) => {
            pictures.push(quilt(run.game()))
        }
        Some(Overlay::Plain(Panel::Puzzles)) => {
            pictures.extend(app.puzzles.0.iter().map(|puzzle| thumbnail(&puzzle.setup)));
        }
        Some(Overlay::Controls(_)) => {
            pictures.extend(
                app.trial.iter().map(|trial| with_block(well(&trial.game, trial.game.board().rows()), &trial.game)),
            );
        }
        Some(Overlay::Review(review)) if review.is_finished() => {
            for mistake in review.mistakes() {
                let top = rules.footprint(mistake.played).top().max(rules.footprint(mistake.better).top());
                for block in [mistake.played, mistake.better] {
                    let mut picture = Picture::new(
                        rules,
                        (top + 2).max(mistake.board.grid().height() + 1).max(6),
                        mistake.board.rows(),
                    );
                    picture.draw(block, TileStyle::Marked);
                    pictures.push(picture);
                }
            }
        }
        _ => {}
    }
    pictures
}
