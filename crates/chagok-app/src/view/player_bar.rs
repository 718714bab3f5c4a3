//! Fills the playback controls under a replay.

use crate::markup::names::{Field, Flag, Text};
use crate::markup::view::{Property, View};
use crate::words::numbers::clock;
use chagok_play::watch::Watch;

pub fn fill(watch: &Watch, view: &mut View) {
    let game = watch.game();
    view.flag(Flag("replay-ended"), game.ending().is_some());
    view.text(Text("position"), &format!("{} / {}", clock(game.now()), clock(watch.length_ms())));
    view.set(Property::Max(Field("position")), &watch.length_ms());
    view.field(Field("position"), &game.now());
    view.field(Field("speed"), &watch.speed_percent());
}
