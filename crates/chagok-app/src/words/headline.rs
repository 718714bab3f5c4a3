//! Chooses the message in the middle of the board, such as the countdown, the pause or how the game ended.

use super::players::winner_in_words;
use super::speech::{match_words, round_words};
use crate::texts::Texts;
use chagok_engine::game::Game;
use chagok_engine::input::Ending;
use chagok_engine::mode::Mode;
use chagok_play::phase::Phase;
use chagok_play::play::Play;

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
        Phase::Paused(_) if play.waits_for_key() => texts.get("message.your-move").into(),
        Phase::Waiting | Phase::Paused(_) => texts.get("message.pause").into(),
        Phase::Ending | Phase::Over(_) if !play.is_person_driving() => texts.get("message.shown").into(),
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
