//! Names keys and gamepad buttons for the player, and builds the tips that list the controls.

use crate::input::event::PadButton;
use crate::input::pad_seats::PadSeats;
use crate::page::surroundings::Surroundings;
use crate::texts::Texts;
use chagok_base::Map;
use chagok_engine::objective::Goal;
use chagok_engine::setup::Setup;
use chagok_engine::side::Side;
use chagok_play::input_device::InputDevice;
use chagok_profile::bindings::{Bindings, Control, is_button};
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

/// Button labels, in the order of the standard gamepad mapping.
const PAD_LABELS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

/// The context needed to name a key or a button for this player.
#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub texts: &'a Texts,
    /// The label printed on each key, by key code.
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

/// Returns the label of the control's first binding on this device. Any device but a gamepad counts as the keyboard.
pub fn label_on(control: Control, bindings: &Bindings, input_device: InputDevice, names: KeyNames) -> Option<String> {
    let keys = bindings.keys_of(control);
    keys.iter().find(|key| is_button(key) == (input_device == InputDevice::Pad)).map(|key| label(key, names))
}

/// Lists the few controls that a first game needs.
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

/// Lists the controls for one of two players, who may have a gamepad while the other has the keyboard.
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

/// Whether the goal is a spin, for which the block must be lowered without locking.
pub fn needs_soft_drop(setup: &Setup) -> bool {
    setup.objective.iter().flat_map(|objective| &objective.goals).any(|goal| matches!(goal, Goal::Spin(_)))
}

/// Lists the controls for the first puzzles, which also need soft drop and hold.
pub fn tip_for_puzzles(bindings: &Bindings, names: KeyNames) -> String {
    longer_tip(true, &[(Control::Down, "lower"), (Control::Hold, "hold")], bindings, names.input_device, names)
}

/// Extends [`tip`] with `more` controls, each paired with the name of its locale text.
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
    // If Drop has no key, the short tip already names Down.
    let short = tip(has_drop, bindings, input_device, names);
    let further = Vec::from_iter(words.filter(|words| !short.contains(words)));
    [vec![short], further].concat().join(" · ")
}
