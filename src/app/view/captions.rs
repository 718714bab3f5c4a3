//! Writes the message in the middle of the board, and the line above it.

use super::data::{Property, View};
use super::names::{Flag, Text};
use super::on_show::OnShow;
use crate::app::host::texts::Texts;
use crate::app::learn::drill::Streak;
use crate::app::learn::puzzles::Puzzles;
use crate::app::lobby::Lobby;
use crate::app::play::players::author_of;
use crate::app::play::players::{pairing, winner_in_words};
use crate::app::play::speech::{match_words, round_words};
use crate::app::play::{Phase, Play};
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_engine::mode::Mode;
use chagok_engine::objective::{Goal, Objective};

pub fn headline(play: &Play, is_restarting: bool, texts: &Texts) -> String {
    if play.is_demo() {
        return String::new();
    }
    match *play.phase() {
        _ if is_restarting => texts.get("message.hold-to-restart").into(),
        Phase::Countdown { count, .. } => count.to_string(),
        Phase::Running(_) if play.is_thinking() => texts.get("message.thinking").into(),
        Phase::Running(_) | Phase::Ending | Phase::Over(_) if let Some(words) = winner_in_words(play.run(), texts) => {
            words
        }
        Phase::Running(_) => match play.game().rounds().interval {
            Some(interval) => round_words(interval.verdict, texts).into(),
            None => String::new(),
        },
        Phase::Ready => texts.get("message.waiting").into(),
        Phase::Waiting | Phase::Paused(_) => texts.get("message.pause").into(),
        Phase::Ending | Phase::Over(_) if !play.is_players() => texts.get("message.shown").into(),
        Phase::Ending | Phase::Over(_) => ending(play.game(), texts).into(),
    }
}

pub fn ending<'a>(game: &Game, texts: &'a Texts) -> &'a str {
    let is_puzzle = game.setup.objective.is_some();
    match game.ending() {
        _ if is_puzzle && game.won() => texts.get("message.solved"),
        Some(Ending::Missed) if is_puzzle => texts.get("message.lost"),
        _ if is_puzzle => texts.get("message.failed"),
        _ if game.setup.mode == Mode::Versus => match_words(game, texts),
        Some(Ending::GoalReached) => texts.get("message.finished"),
        Some(Ending::TimeUp) => texts.get("message.time-up"),
        _ => texts.get("message.over"),
    }
}

/// The line above the board has a puzzle's goal, or the comment of a fumen's page.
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
        view.flag(Flag::OfCourse, true);
        view.set(Property::PuzzleQuery, &puzzle.query);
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

    // The line keeps its room while the pages are turned, whether or not this one has a comment.
    let is_turning_pages = screen.is_start() && lobby.fumen_page().is_some();
    view.flag(Flag::Captioned, is_turning_pages || !parts.is_empty());
    view.text(Text::Caption, &parts.join(" · "));
}

pub fn fill_streak(streak: &Streak, texts: &Texts, view: &mut View) {
    let solves = streak.solves();
    view.text(Text::Solves, &if solves > 0 { texts.count("goal.streak", solves) } else { String::new() });
}

/// Once the game is over, it lists the whole objective again.
fn still_to_do(objective: &Objective, game: &Game, texts: &Texts) -> String {
    let achieved = if game.ending().is_some() { objective.start() } else { game.progress().achieved };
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
