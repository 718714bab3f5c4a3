//! Which keys and gamepad buttons do what. A key is its `code`, and a button is `Pad` and its number.

use crate::app::world::World;
use crate::engine::input::Action;
use crate::engine::rules::Rules;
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

    /// Some rules have no use for some controls.
    pub fn works_in(self, rules: &Rules) -> bool {
        match self {
            Self::Half => rules.half_turn,
            Self::Drop => rules.drops,
            Self::Hold => rules.hold,
            _ => true,
        }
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

    pub fn setting(self) -> String {
        format!("keys.{}", self.name())
    }
}

/// These can also be bound apart.
pub const SHIFTS: [&str; 2] = ["ShiftLeft", "ShiftRight"];

/// The two keys of a pair are bound as one.
pub fn binding_name(code: &str) -> &str {
    match code {
        "NumpadEnter" => "Enter",
        _ => ["Shift", "Control", "Alt", "Meta"].into_iter().find(|pair| code.starts_with(pair)).unwrap_or(code),
    }
}

pub fn is_button(key: &str) -> bool {
    key.starts_with("Pad")
}

pub fn key_label(key: &str, world: &World) -> String {
    if let Some(button) = key.strip_prefix("Pad") {
        let label = button.parse().ok().and_then(|index: u32| PAD_LABELS.split(' ').nth(index as usize));
        return world.texts.fill("key.pad", &[&label.unwrap_or(button)]);
    }
    let layout_label = world.around.key_labels.get(key).text().map(str::to_ascii_uppercase);
    let plain = key.strip_prefix("Key").or(key.strip_prefix("Digit")).unwrap_or(key);
    world.texts.find("key", key).map(String::from).or(layout_label).unwrap_or(plain.into())
}

/// Each key with the one control that it works.
#[derive(Default)]
pub struct Bindings(Vec<(String, Control)>);

impl Bindings {
    /// Where two controls claim a key, the one that the player chose it for has it.
    pub fn read(settings: &Value) -> Self {
        let mut bindings = Self::default();
        for chosen in [true, false] {
            for &control in Control::ALL {
                let stored = settings.get(&control.setting()).text();
                for key in stored.unwrap_or(control.default_keys()).split(' ').take(MAX_KEYS) {
                    if stored.is_some() == chosen && !key.is_empty() && bindings.control_of(key).is_none() {
                        bindings.0.push((key.into(), control));
                    }
                }
            }
        }
        bindings
    }

    pub fn keys_of(&self, control: Control) -> Vec<&str> {
        self.0.iter().filter(|(_, owner)| *owner == control).map(|(key, _)| key.as_str()).collect()
    }

    pub fn control_of(&self, code: &str) -> Option<Control> {
        let owner = |name: &str| self.0.iter().find(|(key, _)| key == name).map(|&(_, control)| control);
        owner(code).or_else(|| owner(binding_name(code)))
    }

    /// The control's setting, once it has lost a key.
    pub fn without(&self, control: Control, key: &str) -> Value {
        let mut keys = self.keys_of(control);
        // It keeps the other one of the pair.
        if let Some(pair) = keys.iter_mut().find(|bound| **bound == "Shift" && SHIFTS.contains(&key)) {
            *pair = SHIFTS[usize::from(key == SHIFTS[0])];
        }
        keys.retain(|&bound| bound != key);
        keys.join(" ").into()
    }
}
