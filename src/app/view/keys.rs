//! Names keys and buttons as the player knows them.

use crate::app::host::context::Context;
use crate::app::host::context::InHand;
use crate::app::input::bindings::{Bindings, Control, is_button};
use crate::app::input::event::PadButton;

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
pub fn label_in_hand(control: Control, bindings: &Bindings, cx: &Context) -> Option<String> {
    let keys = bindings.keys_of(control);
    keys.iter().find(|key| is_button(key) == (cx.surroundings.in_hand == InHand::Pad)).map(|key| label(key, cx))
}
