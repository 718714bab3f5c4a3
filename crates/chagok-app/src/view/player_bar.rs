//! Fills the playback controls under a replay.

use crate::markup::names::{Entry, Field, Flag, Text};
use crate::markup::view::{Property, View};
use crate::words::numbers::clock;
use chagok_play::watch::Watch;

pub fn fill(watch: &Watch, view: &mut View) {
    let game = watch.game();
    view.flag(Flag::AtEnd, game.ending().is_some());
    view.text(Text::Position, &format!("{} / {}", clock(game.now()), clock(watch.length_ms())));
    view.set(Property::Max(Field::Entry(Entry::Position)), &watch.length_ms());
    view.entry(Entry::Position, &game.now());
    view.entry(Entry::Speed, &watch.speed_percent());
}
