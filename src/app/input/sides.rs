//! Decides whose a key, a button or a finger is, when two people play on one device.

use super::event::Source;
use crate::app::play::stage::Stage;
use chagok_engine::side::Side;
use chagok_profile::bindings::Control;
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

/// Returns the side that a key or a button plays, and what it does there.
pub fn binding_of(code: &str, source: &Source, stage: &Stage, settings: &Settings) -> (Side, Option<Control>) {
    let alone = settings.bindings().control_of(code);
    let screen = stage.screen();
    // Presses keep coming as the match ends, and the right player's drop must not be taken for Play.
    if !screen.has_two_players() || !(screen.is_running() || stage.guard().is_in_aftermath()) {
        return (Side::First, alone);
    }
    for side in Side::BOTH {
        let is_others_pad =
            matches!(source, Source::Button(pressed) if stage.pads().side_of(pressed.pad) != Some(side));
        if !is_others_pad && let Some(control) = settings.bindings_of(Keyset::of(side)).control_of(code) {
            return (side, Some(control));
        }
    }
    (Side::First, alone.filter(|control| matches!(control, Control::Pause | Control::Mute)))
}

/// Whoever plays alone has the whole screen.
pub fn under_finger(half: Side, stage: &Stage) -> Side {
    if stage.screen().has_two_players() { half } else { Side::First }
}
