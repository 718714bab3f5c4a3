//! Names the two sides of a match, and says which of two players has won.

use crate::texts::Texts;
use chagok_base::name;
use chagok_engine::input::{Ending, Event, Verdict};
use chagok_engine::player::Friend;
use chagok_engine::replay::{Replay, Run};
use chagok_engine::setup::Setup;
use chagok_engine::side::Side;

/// Returns a replay's author. The name is sanitized, since a code may have been written by hand.
pub fn author_of(replay: &Replay) -> Option<String> {
    replay.author().map(name::clean).filter(|name| !name.is_empty())
}

/// Returns a side's name, or a stand-in. The name is sanitized, since a code may have been written by hand.
pub fn name_of(side: Side, setup: &Setup, texts: &Texts) -> String {
    let name = name::clean(&setup.player.name);
    match (side, setup.friend) {
        (Side::Second, None) => texts.of("rival", &setup.rival),
        _ if !name.is_empty() => name,
        (Side::First, Some(Friend::Here)) => texts.get("player.left").into(),
        (Side::Second, Some(Friend::Here)) => texts.get("player.right").into(),
        (Side::First, _) => texts.get("player.nameless").into(),
        (Side::Second, Some(Friend::ByLink)) => texts.get("player.guest").into(),
    }
}

pub fn pairing(first: &Setup, second: &Setup, texts: &Texts) -> String {
    texts.fill("versus.pairing", &[&name_of(Side::First, first, texts), &name_of(Side::Second, second, texts)])
}

/// Names the winner of the match, or of the round that has just ended.
/// Returns `None` unless two players share a device.
pub fn winner_in_words(run: &Run, texts: &Texts) -> Option<String> {
    let game = run.game();
    if game.setup.friend != Some(Friend::Here) {
        return None;
    }
    let name = |side| Some(name_of(side, &run.game_of(side)?.setup, texts));
    Some(match (game.ending(), game.rounds().interval.map(|interval| interval.verdict)) {
        (Some(Ending::GaveUp | Ending::Limit), _) => texts.get("versus.called-off").into(),
        (Some(_), _) => texts.fill("versus.winner", &[&name(if game.won() { Side::First } else { Side::Second })?]),
        (None, Some(Verdict::Won)) => texts.fill("versus.round-winner", &[&name(Side::First)?]),
        (None, Some(Verdict::Lost)) => texts.fill("versus.round-winner", &[&name(Side::Second)?]),
        (None, _) => return None,
    })
}

/// Returns the winner's name as a suffix for a screen-reader announcement.
/// Empty unless a round or a match of two players has just ended.
pub fn news(events: &[Event], run: &Run, texts: &Texts) -> String {
    let is_decided = events.iter().any(|event| matches!(event, Event::RoundEnded(_) | Event::Over(_)));
    if is_decided {
        winner_in_words(run, texts).map(|words| format!(" {words}")).unwrap_or_default()
    } else {
        String::new()
    }
}
