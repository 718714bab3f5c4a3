//! Fills the controls under a replay.

use super::data::{Property, View};
use super::names::{Entry, Field, Flag, Text};
use super::numbers::clock;
use crate::app::play::watch::Watch;

pub fn fill(watch: &Watch, view: &mut View) {
    let game = watch.game();
    view.flag(Flag::AtEnd, game.ending().is_some());
    view.text(Text::Position, &format!("{} / {}", clock(game.now()), clock(watch.length_ms())));
    view.set(Property::Max(Field::Entry(Entry::Position)), &watch.length_ms());
    view.entry(Entry::Position, &game.now());
    view.entry(Entry::Speed, &watch.speed_percent());
}
