//! Names keys and buttons as the player knows them.

use crate::input::event::PadButton;
use crate::input::pad_seats::PadSeats;
use crate::page::surroundings::Surroundings;
use crate::texts::Texts;
use chagok_base::Map;
use chagok_engine::side::Side;
use chagok_play::input_device::InputDevice;
use chagok_profile::bindings::{Bindings, Control, is_button};
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

/// They come in the order of the standard mapping.
const PAD_LABELS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

/// What it takes to name a key or a button for this player.
#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub texts: &'a Texts,
    /// What is printed on each key of the keyboard, by its code.
    pub layout: &'a Map<String>,
    pub input_device: InputDevice,
}

impl<'a> KeyNames<'a> {
    pub fn new(texts: &'a Texts, surroundings: &'a Surroundings) -> Self {
        Self { texts, layout: &surroundings.key_labels, input_device: surroundings.input_device }
    }
}

pub fn label(key: &str, names: KeyNames) -> String {
    if let Some(button) = key.strip_prefix("Pad") {
        let number = button.parse::<u32>().unwrap_or(0);
        match number.checked_sub(PadButton::FIRST_AXIS) {
            Some(end) => names.texts.fill("key.axis", &[&(end / 2), &if end % 2 == 0 { '−' } else { '+' }]),
            None => names.texts.fill("key.pad", &[PAD_LABELS.get(number as usize).unwrap_or(&button)]),
        }
    } else if let Some(word) = names.texts.find("key", key) {
        word.into()
    } else if let Some(printed) = names.layout.get(key) {
        printed.to_ascii_uppercase()
    } else {
        key.strip_prefix("Key").or(key.strip_prefix("Digit")).unwrap_or(key).into()
    }
}

pub fn labels(control: Control, bindings: &Bindings, names: KeyNames) -> Vec<String> {
    bindings.keys_of(control).into_iter().map(|key| label(key, names)).collect()
}

/// Names the first that works it on what the player has in hand, which is a keyboard until a pad is used.
pub fn label_on(control: Control, bindings: &Bindings, input_device: InputDevice, names: KeyNames) -> Option<String> {
    let keys = bindings.keys_of(control);
    keys.iter().find(|key| is_button(key) == (input_device == InputDevice::Pad)).map(|key| label(key, names))
}

/// It names the few controls that a first game needs.
pub fn tip(has_drop: bool, bindings: &Bindings, input_device: InputDevice, names: KeyNames) -> String {
    if input_device == InputDevice::Fingers {
        return names.texts.get(if has_drop { "tip.touch" } else { "tip.touch-no-drop" }).into();
    }
    let label = |control| label_on(control, bindings, input_device, names);
    let sideways = label(Control::Left).zip(label(Control::Right)).map(|(left, right)| format!("{left} {right}"));
    let lowering = match label(Control::Drop).filter(|_| has_drop) {
        Some(drop) => ("tip.drop", Some(drop)),
        None => ("tip.lower", label(Control::Down)),
    };
    let parts = [("tip.move", sideways), ("tip.turn", label(Control::Cw)), lowering];
    parts.into_iter().filter_map(|(key, label)| Some(names.texts.fill(key, &[&label?]))).collect::<Vec<_>>().join(" · ")
}

/// Of two players, one may have a pad while the other has the keys.
pub fn tip_for_side(
    side: Side,
    has_drop: bool,
    has_hold: bool,
    pads: &PadSeats,
    settings: &Settings,
    names: KeyNames,
) -> String {
    let input_device = match names.input_device {
        _ if pads.is_taken(side) => InputDevice::Pad,
        InputDevice::Fingers => InputDevice::Fingers,
        InputDevice::Keys | InputDevice::Pad => InputDevice::Keys,
    };
    let bindings = settings.bindings_of(Keyset::of(side));
    longer_tip(has_drop, if has_hold { &[(Control::Hold, "hold")] } else { &[] }, bindings, input_device, names)
}

/// The first puzzles also take a tuck and a hold.
pub fn tip_for_puzzles(bindings: &Bindings, names: KeyNames) -> String {
    longer_tip(true, &[(Control::Down, "lower"), (Control::Hold, "hold")], bindings, names.input_device, names)
}

/// Each further control comes with the name of its text.
fn longer_tip(
    has_drop: bool,
    more: &[(Control, &str)],
    bindings: &Bindings,
    input_device: InputDevice,
    names: KeyNames,
) -> String {
    let words = more.iter().filter_map(|&(control, name)| match input_device {
        InputDevice::Fingers => Some(names.texts.of("tip.touch", &name)),
        _ => Some(names.texts.fill(&format!("tip.{name}"), &[&label_on(control, bindings, input_device, names)?])),
    });
    // Where Drop has no key, the short tip names Down already.
    let short = tip(has_drop, bindings, input_device, names);
    let further = Vec::from_iter(words.filter(|words| !short.contains(words)));
    [vec![short], further].concat().join(" · ")
}
