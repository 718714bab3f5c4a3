//! Chooses the one tip that would have helped most, after a short first game.

use super::keys::KeyNames;
use super::lessons;
use chagok_base::named::Named;
use chagok_engine::board::Grid;
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_play::lessons::Lesson;
use chagok_profile::profile::Profile;

/// A first game with this many lines needs no tip.
const ENOUGH_LINES: u32 = 5;
/// The tip is about holes if there is at least one buried cell for every this many blocks.
const BLOCKS_PER_GAP: u32 = 3;

pub fn for_first_game(game: &Game, profile: &Profile, names: KeyNames) -> Option<String> {
    let tally = game.state().tally;
    let has_played_before = profile.ranks.get().entries().nth(1).is_some();
    if has_played_before || tally.lines >= ENOUGH_LINES || tally.blocks == 0 || game.is_assisted() {
        return None;
    }
    let how_to = |lesson: Lesson| {
        let is_new = !profile.progress.get().has_learnt(&lesson.id(names.input_device));
        let words = lessons::in_words(lesson, profile.settings.bindings(), names).filter(|_| is_new)?;
        Some(names.texts.fill(&format!("advice.{}", lesson.name()), &[&words]))
    };
    let grid = game.board().grid();
    let has_bare_wall = grid.column_height(0) == 0 || grid.column_height(grid.columns - 1) == 0;
    let was_slow = game.ending() == Some(Ending::TimeUp) && game.rules().drops;
    let about_the_stack = if tally.lines == 0 && has_bare_wall {
        "advice.walls"
    } else if buried_cells(grid) * BLOCKS_PER_GAP >= tally.blocks {
        "advice.gaps"
    } else {
        "advice.flat"
    };
    how_to(Lesson::Move)
        .or_else(|| how_to(Lesson::Turn))
        .or_else(|| how_to(Lesson::Drop).filter(|_| was_slow))
        .or_else(|| Some(names.texts.get(about_the_stack).into()))
}

fn buried_cells(grid: &Grid) -> u32 {
    let buried_in = |x| (0..grid.column_height(x)).filter(|&y| !grid.is_filled(x, y)).count() as u32;
    (0..grid.columns).map(buried_in).sum()
}
