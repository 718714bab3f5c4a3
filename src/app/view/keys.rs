//! Names keys and buttons as the player knows them.

use crate::app::host::context::Context;
use crate::app::host::context::InHand;
use crate::app::input::event::PadButton;
use crate::app::input::pad_seats::PadSeats;
use chagok_engine::side::Side;
use chagok_profile::bindings::{Bindings, Control, is_button};
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

/// They come in the order of the standard mapping.
const PAD_LABELS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

pub fn label(key: &str, cx: &Context) -> String {
    if let Some(button) = key.strip_prefix("Pad") {
        let number = button.parse::<u32>().unwrap_or(0);
        match number.checked_sub(PadButton::FIRST_AXIS) {
            Some(end) => cx.texts.fill("key.axis", &[&(end / 2), &if end % 2 == 0 { '−' } else { '+' }]),
            None => cx.texts.fill("key.pad", &[PAD_LABELS.get(number as usize).unwrap_or(&button)]),
        }
    } else if let Some(word) = cx.texts.find("key", key) {
        word.into()
    } else if let Some(printed) = cx.surroundings.key_labels.get(key) {
        printed.to_ascii_uppercase()
    } else {
        key.strip_prefix("Key").or(key.strip_prefix("Digit")).unwrap_or(key).into()
    }
}

pub fn labels(control: Control, bindings: &Bindings, cx: &Context) -> Vec<String> {
    bindings.keys_of(control).into_iter().map(|key| label(key, cx)).collect()
}

/// Names the first that works it on what the player has in hand, which is a keyboard until a pad is used.
pub fn label_in_hand(control: Control, bindings: &Bindings, in_hand: InHand, cx: &Context) -> Option<String> {
    let keys = bindings.keys_of(control);
    keys.iter().find(|key| is_button(key) == (in_hand == InHand::Pad)).map(|key| label(key, cx))
}

/// It names the few controls that a first game needs.
pub fn tip(has_drop: bool, bindings: &Bindings, in_hand: InHand, cx: &Context) -> String {
    if in_hand == InHand::Fingers {
        return cx.texts.get(if has_drop { "tip.touch" } else { "tip.touch-no-drop" }).into();
    }
    let label = |control| label_in_hand(control, bindings, in_hand, cx);
    let sideways = label(Control::Left).zip(label(Control::Right)).map(|(left, right)| format!("{left} {right}"));
    let lowering = match label(Control::Drop).filter(|_| has_drop) {
        Some(drop) => ("tip.drop", Some(drop)),
        None => ("tip.lower", label(Control::Down)),
    };
    let parts = [("tip.move", sideways), ("tip.turn", label(Control::Cw)), lowering];
    parts.into_iter().filter_map(|(key, label)| Some(cx.texts.fill(key, &[&label?]))).collect::<Vec<_>>().join(" · ")
}

/// Of two players, one may have a pad while the other has the keys.
pub fn tip_for_side(
    side: Side,
    has_drop: bool,
    has_hold: bool,
    pads: &PadSeats,
    settings: &Settings,
    cx: &Context,
) -> String {
    let in_hand = match cx.surroundings.in_hand {
        _ if pads.is_taken(side) => InHand::Pad,
        InHand::Fingers => InHand::Fingers,
        InHand::Keys | InHand::Pad => InHand::Keys,
    };
    let bindings = settings.bindings_of(Keyset::of(side));
    longer_tip(has_drop, if has_hold { &[(Control::Hold, "hold")] } else { &[] }, bindings, in_hand, cx)
}

/// The first puzzles also take a tuck and a hold.
pub fn tip_for_puzzles(bindings: &Bindings, cx: &Context) -> String {
    longer_tip(true, &[(Control::Down, "lower"), (Control::Hold, "hold")], bindings, cx.surroundings.in_hand, cx)
}

/// Each further control comes with the name of its text.
fn longer_tip(has_drop: bool, more: &[(Control, &str)], bindings: &Bindings, in_hand: InHand, cx: &Context) -> String {
    let words = more.iter().filter_map(|&(control, name)| match in_hand {
        InHand::Fingers => Some(cx.texts.of("tip.touch", &name)),
        _ => Some(cx.texts.fill(&format!("tip.{name}"), &[&label_in_hand(control, bindings, in_hand, cx)?])),
    });
    // Where Drop has no key, the short tip names Down already.
    let short = tip(has_drop, bindings, in_hand, cx);
    let further = Vec::from_iter(words.filter(|words| !short.contains(words)));
    [vec![short], further].concat().join(" · ")
}
