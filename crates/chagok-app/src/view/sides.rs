//! Shows the two sides of a match: names, rounds won, rates and incoming garbage.

use crate::input::pad_seats::PadSeats;
use crate::markup::names::{Flag, Text};
use crate::markup::view::{Property, View};
use crate::screen::Screen;
use crate::texts::Texts;
use crate::words::keys::{self, KeyNames};
use crate::words::numbers::{attack_per_minute, rates};
use crate::words::players;
use chagok_engine::game::Game;
use chagok_engine::player::FULL_ATTACK;
use chagok_engine::rounds::ROUNDS_TO_WIN;
use chagok_engine::side::Side;
use chagok_profile::settings::Settings;

/// Each of two players sees their controls listed until they have placed this many blocks.
const BLOCKS_WITH_TIP: u32 = 5;

pub fn fill(first: &Game, second: &Game, texts: &Texts, view: &mut View) {
    view.flag(Flag("friend"), first.setup.friend.is_some());
    view.text(Text("opponent-name"), &nameplate(Side::Second, second, texts));
    view.text(Text("opponent-stat"), &"");
    view.text(Text("attack-rate"), &attack_per_minute(first));
    view.set(Property::Meter(Side::First), &first.incoming_rows());
    view.set(Property::Meter(Side::Second), &second.incoming_rows());
}

/// Fills the parts that appear only in a duel, where both boards are full size.
pub fn fill_duel(
    screen: &Screen,
    [first, second]: [&Game; 2],
    pads: &PadSeats,
    settings: &Settings,
    names: KeyNames,
    view: &mut View,
) {
    view.flag(Flag("duel"), true);
    view.flag(Flag("second-danger"), second.is_in_danger());
    view.set(Property::HoldSpent(Side::Second), &second.state().used_hold);
    view.text(Text("own-name"), &nameplate(Side::First, first, names.texts));
    view.text(Text("own-rounds"), &dots(first.rounds().won));
    view.text(Text("opponent-rounds"), &dots(first.rounds().lost));
    view.text(Text("own-rates"), &footnote(Side::First, first, screen, pads, settings, names));
    view.text(Text("opponent-rates"), &footnote(Side::Second, second, screen, pads, settings, names));
}

fn nameplate(side: Side, game: &Game, texts: &Texts) -> String {
    let name = players::name_of(side, &game.setup, texts);
    match game.setup.player.attack_percent {
        FULL_ATTACK => name,
        percent => format!("{percent}% · {name}"),
    }
}

fn dots(rounds_won: u32) -> String {
    (0..ROUNDS_TO_WIN).map(|round| if round < rounds_won { '●' } else { '○' }).collect()
}

fn footnote(side: Side, game: &Game, screen: &Screen, pads: &PadSeats, settings: &Settings, names: KeyNames) -> String {
    let is_new = game.state().tally.blocks < BLOCKS_WITH_TIP;
    if screen.has_two_players() && game.ending().is_none() && (is_new || !screen.is_playing()) {
        keys::tip_for_side(side, game.rules().drops, game.rules().hold, pads, settings, names)
    } else {
        rates(game, names.texts)
    }
}
