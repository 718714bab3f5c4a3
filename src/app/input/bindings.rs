//! Which keys and gamepad buttons do what. A key is its `code`, and a button is `Pad` and its number.

use super::App;
use crate::engine::input::Action;
use crate::json::Value;
use crate::named::Named;

pub const MAX_KEYS: usize = 5;

named! {
    /// It starts with the engine's actions, in their order.
    pub enum Control {
        Left = "left",
        Right = "right",
        Down = "down",
        Cw = "cw",
        Ccw = "ccw",
        Half = "half",
        Drop = "drop",
        Hold = "hold",
        Undo = "undo",
        Hint = "hint",
        Play = "play",
        Pause = "pause",
        Restart = "restart",
        Mute = "mute",
        ReadStack = "readStack",
        ReadQueue = "readQueue",
    }
}

const PAD_LABELS: &str = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →";

impl Control {
    pub fn action(self) -> Option<Action> {
        (self.index() <= Self::Undo.index()).then(|| Action::ALL[self.index()])
    }

    fn default_keys(self) -> &'static str {
        match self {
            Self::Left => "ArrowLeft Pad14",
            Self::Right => "ArrowRight Pad15",
            Self::Down => "ArrowDown Pad13",
            Self::Cw => "ArrowUp KeyX Pad0",
            Self::Ccw => "KeyZ Pad1",
            Self::Half => "KeyA Pad3",
            Self::Drop => "Space Pad12",
            Self::Hold => "KeyC Shift Pad4 Pad5",
            Self::Undo => "KeyU Pad2",
            Self::Hint => "KeyH",
            Self::Play => "Enter",
            Self::Pause => "KeyP Escape Pad9",
            Self::Restart => "KeyR Pad8",
            Self::Mute => "KeyM",
            Self::ReadStack => "KeyB",
            Self::ReadQueue => "KeyN",
        }
    }

    fn setting(self) -> String {
        format!("keys.{}", self.name())
    }
}

/// The two keys of a pair, such as left and right Shift, are bound as one.
pub fn binding_name(code: &str) -> &str {
    match code {
        "NumpadEnter" => "Enter",
        _ => ["Shift", "Control", "Alt", "Meta"].into_iter().find(|pair| code.starts_with(pair)).unwrap_or(code),
    }
}

impl App {
    pub fn keys_of(&self, control: Control) -> Vec<&str> {
        let keys = self.settings.get(&control.setting()).text().unwrap_or(control.default_keys());
        keys.split(' ').filter(|key| !key.is_empty()).take(MAX_KEYS).collect()
    }

    pub fn control_of(&self, code: &str) -> Option<Control> {
        Control::ALL.iter().copied().find(|&control| self.keys_of(control).contains(&binding_name(code)))
    }

    pub fn key_label(&self, key: &str) -> String {
        if let Some(button) = key.strip_prefix("Pad") {
            let label = PAD_LABELS.split(' ').nth(super::attributes::number(button).unwrap_or(u32::MAX) as usize);
            return self.texts.fill("key.pad", &[&label.unwrap_or(button)]);
        }
        let own_name = self.texts.0.get(&format!("key.{key}")).text();
        let layout_label = self.surroundings.key_labels.get(key).text().map(str::to_ascii_uppercase);
        let plain = key.strip_prefix("Key").or(key.strip_prefix("Digit")).unwrap_or(key);
        own_name.map(String::from).or(layout_label).unwrap_or(plain.into())
    }

    /// A key does one thing, so it leaves the control that had it, and the player is told.
    pub(super) fn bind(&mut self, control: Control, code: &str) {
        let key = binding_name(code);
        match self.control_of(key) {
            Some(owner) if owner == control => return,
            Some(owner) => {
                self.unbind(owner, key);
                let names = [owner, control].map(|control| self.texts.of("control", &control.name()));
                self.notify(sentence!("notice.key-moved", self.key_label(key), names[0], names[1]));
            }
            None => {}
        }
        let mut keys = self.keys_of(control);
        keys.push(key);
        self.set(&control.setting(), keys[keys.len().saturating_sub(MAX_KEYS)..].join(" ").into());
    }

    pub(super) fn unbind(&mut self, control: Control, key: &str) {
        let mut keys = self.keys_of(control);
        keys.retain(|&bound| bound != key);
        self.set(&control.setting(), keys.join(" ").into());
    }

    pub(super) fn reset_controls(&mut self) {
        for control in Control::ALL {
            self.set(&control.setting(), Value::Null);
        }
        for name in ["delay", "rate", "softDrop"] {
            self.set(name, Value::Null);
        }
    }
}
