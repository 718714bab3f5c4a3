//! Shows the two sides of a match: their names, their rounds, their rates and the garbage that waits for them.

use super::data::{Property, View};
use super::keys;
use super::names::{Flag, Text};
use super::numbers::{attack_a_minute, rates};
use super::sources::Sources;
use crate::app::host::context::Context;
use crate::app::play::{Play, players};
use chagok_engine::game::Game;
use chagok_engine::player::FULL_ATTACK;
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_engine::side::Side;

/// Each of two players is told their keys until they have placed this many blocks.
const BLOCKS_WITH_TIP: u32 = 5;

pub fn fill(sources: Sources, second: &Game, cx: &Context, view: &mut View) {
    let Sources { on_show, profile, .. } = sources;
    let first = on_show.game;
    let is_duel = on_show.is_duel(&profile.settings, &cx.surroundings);
    view.flag(Flag::Friend, first.setup.friend.is_some());
    view.flag(Flag::ByLink, on_show.screen.play().is_some_and(Play::is_by_link));
    view.flag(Flag::TwoPlayersHere, on_show.screen.has_two_players());
    view.text(Text::RivalName, &nameplate(Side::Second, second, cx));
    view.text(Text::Rival, &"");
    view.text(Text::AttackRate, &attack_a_minute(first));
    view.set(Property::Meter(Side::First), &first.incoming_rows());
    view.set(Property::Meter(Side::Second), &second.incoming_rows());
    if is_duel {
        view.flag(Flag::Duel, true);
        view.flag(Flag::SecondDanger, second.is_in_danger());
        view.flag(Flag::SecondHoldSpent, second.progress().held);
        view.text(Text::OwnName, &nameplate(Side::First, first, cx));
        view.text(Text::OwnRounds, &dots(first.rounds().won));
        view.text(Text::RivalRounds, &dots(first.rounds().lost));
        view.text(Text::OwnRates, &footnote(Side::First, first, sources, cx));
        view.text(Text::RivalRates, &footnote(Side::Second, second, sources, cx));
    }
}

fn nameplate(side: Side, game: &Game, cx: &Context) -> String {
    let name = players::name_of(side, &game.setup, &cx.texts);
    match game.setup.player.attack_percent {
        FULL_ATTACK => name,
        percent => format!("{percent}% · {name}"),
    }
}

fn dots(rounds_won: u32) -> String {
    (0..ROUNDS_TO_WIN).map(|round| if round < rounds_won { '●' } else { '○' }).collect()
}

fn footnote(side: Side, game: &Game, Sources { on_show, profile, pads, .. }: Sources, cx: &Context) -> String {
    let is_new = game.progress().tally.blocks < BLOCKS_WITH_TIP;
    if on_show.screen.has_two_players() && game.ending().is_none() && (is_new || !on_show.screen.is_playing()) {
        keys::tip_for_side(side, game.rules().drops, game.rules().hold, pads, &profile.settings, cx)
    } else {
        rates(game, &cx.texts)
    }
}
