//! This is the gallery of the puzzles that ship with the game.

use crate::app::go::Go;
use crate::app::host::attributes::number;
use crate::app::host::texts::Texts;
use crate::app::input::event::Click;
use crate::app::learn::puzzles::Puzzles;
use crate::app::storage::achievements;
use crate::app::storage::settings::Settings;
use crate::app::view::data::{Row, View};
use crate::app::view::names::{Command, List};
use crate::app::view::picture::{Picture, TileStyle};
use crate::engine::block::Block;
use crate::engine::setup::Setup;

pub fn click(click: &Click) -> Option<Go> {
    (click.command == Command::Puzzle).then_some(Go::Puzzle(number(&click.row)? as usize))
}

pub fn fill(puzzles: &Puzzles, settings: &Settings, texts: &Texts, view: &mut View) {
    let mut rows = Vec::new();
    for (index, puzzle) in puzzles.all().iter().enumerate() {
        let is_solved = achievements::is_solved(&puzzle.id, settings);
        let title = puzzles.title(&puzzle.id, texts).unwrap_or_default();
        let status = if is_solved { texts.get("message.solved") } else { "" };
        rows.push(Row::new(&index, &[&title, &status]).marked_if(is_solved));
    }
    view.list(List::Puzzles, rows);
}

pub fn thumbnails(puzzles: &Puzzles) -> Vec<Picture> {
    puzzles.all().iter().map(|puzzle| thumbnail(&puzzle.setup)).collect()
}

/// It shows a puzzle's rows under its first block.
fn thumbnail(setup: &Setup) -> Picture {
    let block_row = (setup.rows.len() as i32).max(3) + 1;
    let mut picture = Picture::new(&setup.rules, block_row + 2, &setup.rows);
    if let Some(&kind) = setup.queue.first() {
        let y = block_row - setup.rules.block(kind).shapes[0].bottom;
        picture.draw(Block { kind, orientation: 0, x: 3, y }, TileStyle::Solid);
    }
    picture
}
