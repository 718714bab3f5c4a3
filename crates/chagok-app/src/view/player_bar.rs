//! Fills the playback controls under a replay.

use crate::markup::names::{Field, Flag, PanelField, Text};
use crate::markup::view::{Property, View};
use crate::words::numbers::clock;
use chagok_play::watch::Watch;

pub fn fill(watch: &Watch, view: &mut View) {
    let game = watch.game();
    view.flag(Flag::ReplayEnded, game.ending().is_some());
    view.text(Text::Position, &format!("{} / {}", clock(game.now()), clock(watch.length_ms())));
    view.set(Property::Max(Field::Panel(PanelField::Position)), &watch.length_ms());
    view.field(PanelField::Position, &game.now());
    view.field(PanelField::Speed, &watch.speed_percent());
}
