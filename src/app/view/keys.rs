//! Names keys and buttons as the player knows them.

use crate::app::host::context::Context;
use crate::app::input::bindings::{Bindings, Control, is_button};

/// They come in the order of the standard mapping.
const PAD_LABELS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

pub fn label(key: &str, cx: &Context) -> String {
    if let Some(button) = key.strip_prefix("Pad") {
        let label = button.parse::<u32>().ok().and_then(|number| PAD_LABELS.get(number as usize).copied());
        cx.texts.fill("key.pad", &[&label.unwrap_or(button)])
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

/// It prefers a key to a pad's button.
pub fn first_label(control: Control, bindings: &Bindings, cx: &Context) -> String {
    let keys = bindings.keys_of(control);
    let first = keys.iter().find(|key| !is_button(key)).or(keys.first());
    first.map(|key| label(key, cx)).unwrap_or_default()
}
