//! Fills the caption above the board, and a drill's count of solves in a row.

use crate::lobby::Lobby;
use crate::lobby::puzzles::Puzzles;
use crate::markup::names::{Flag, Text};
use crate::markup::view::{Property, View};
use crate::on_show::OnShow;
use crate::texts::Texts;
use crate::words::players::{author_of, pairing};
use chagok_engine::game::Game;
use chagok_engine::objective::{Goal, Objective};
use chagok_play::drill::Streak;

/// Fills the caption with a puzzle's title and goal, a replay's players, finesse coaching or a fumen's comment.
pub fn fill_caption(
    OnShow { screen, game, rival, .. }: OnShow,
    lobby: &Lobby,
    puzzles: &Puzzles,
    coaching: Option<String>,
    texts: &Texts,
    view: &mut View,
) {
    let mut parts: Vec<String> = Vec::new();
    if screen.is_demo() {
        parts.push(texts.get("message.demo").into());
    }
    if let Some(puzzle) = screen.play().and_then(|play| puzzles.find(play.origin().puzzle_id()?)) {
        parts.push(puzzles.title(puzzle, texts));
        view.flag(Flag("in-course"), true);
        view.set(Property::PuzzleQuery, &puzzle.query);
    }
    if let Some(second_try) = screen.play().and_then(|play| play.origin().second_try()) {
        let is_other_block = game.falling().is_some_and(|falling| falling.block.kind != second_try.better.kind);
        let needs_hold = is_other_block && game.state().tally.blocks == second_try.blocks_placed;
        parts.push(texts.get(if needs_hold { "review.use-hold" } else { "review.second-try" }).into());
    }
    match (screen.watch(), rival) {
        (Some(_), Some(second)) => parts.push(pairing(&game.setup, &second.setup, texts)),
        (Some(watch), None) => parts.extend(author_of(watch.replay())),
        (None, _) => {}
    }
    parts.extend(coaching.or_else(|| Some(still_to_do(game.setup.objective.as_ref()?, game, texts))));
    if screen.is_start() || screen.play().is_some_and(|play| play.origin().is_lobby()) {
        parts.push(lobby.comment());
    }
    parts.retain(|part| !part.is_empty());

    // Reserve the line while paging through a fumen, even on pages without a comment.
    let is_turning_pages = screen.is_start() && lobby.fumen_page().is_some();
    view.flag(Flag("captioned"), is_turning_pages || !parts.is_empty());
    view.text(Text("caption"), &parts.join(" · "));
}

pub fn fill_streak(streak: &Streak, texts: &Texts, view: &mut View) {
    let solves = streak.solves();
    view.text(Text("solves"), &if solves > 0 { texts.count("goal.streak", solves) } else { String::new() });
}

/// Describes the goals that remain, or all of them once the game is over.
fn still_to_do(objective: &Objective, game: &Game, texts: &Texts) -> String {
    let achieved = if game.ending().is_some() { objective.start() } else { game.state().achieved };
    let mut steps: Vec<String> = Vec::new();
    if achieved.cells_to_build > 0 {
        steps.push(texts.get("goal.build").into());
    }
    for &goal in &objective.goals[achieved.goals_met..] {
        steps.push(match goal {
            Goal::Lines(lines) => texts.count("goal.lines", lines),
            Goal::Spin(rows) => texts.count("goal.spin", rows),
            Goal::Clear => texts.get("goal.clear").into(),
            Goal::Quad => texts.get("goal.quad").into(),
            Goal::ClearWithin(rows) => texts.count("goal.within", rows),
        });
    }
    steps.join(" → ")
}
