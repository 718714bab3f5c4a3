//! Maps keys and gamepad buttons to controls. A key is named by its `KeyboardEvent.code`, and a button as `Pad0`,
//! `Pad1` and so on.

use super::keyset::Keyset;
use crate::setting::{Setting, Values};
use chagok_base::named::Named;
use chagok_engine::input::Action;
use chagok_engine::rules::Rules;

pub const MAX_KEYS: usize = 5;

named! {
    /// Anything that a key can be bound to. The variants up to `Undo` must match the engine's `Action`s, in order.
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

impl Control {
    pub fn action(self) -> Option<Action> {
        (self.index() <= Self::Undo.index()).then(|| Action::ALL[self.index()])
    }

    /// Returns whether the control does anything under these rules.
    pub fn works_in(self, rules: &Rules) -> bool {
        match self {
            Self::Half => rules.half_turn,
            Self::Drop => rules.drops,
            Self::Hold => rules.hold,
            _ => true,
        }
    }

    /// Returns the controls that a keyset binds. Each of two players binds only the moves; they share the other
    /// controls.
    pub fn all_in(keyset: Keyset) -> &'static [Self] {
        if keyset == Keyset::Alone { Self::ALL } else { &Self::ALL[..=Self::Hold.index()] }
    }

    fn default_keys(self, keyset: Keyset) -> &'static str {
        match keyset {
            Keyset::Alone => self.default_keys_alone(),
            Keyset::Left => self.default_keys_of_two()[0],
            Keyset::Right => self.default_keys_of_two()[1],
        }
    }

    fn default_keys_of_two(self) -> [&'static str; 2] {
        match self {
            Self::Left => ["KeyA Pad14", "ArrowLeft Pad14"],
            Self::Right => ["KeyD Pad15", "ArrowRight Pad15"],
            Self::Down => ["KeyS Pad13", "ArrowDown Pad13"],
            Self::Cw => ["KeyW Pad0", "ArrowUp Pad0"],
            Self::Ccw => ["KeyQ Pad1", "Slash Pad1"],
            Self::Half => ["KeyE Pad3", "Period Pad3"],
            Self::Drop => ["Space Pad12", "Enter Pad12"],
            Self::Hold => ["ShiftLeft Pad4 Pad5", "ShiftRight Pad4 Pad5"],
            _ => [""; 2],
        }
    }

    fn default_keys_alone(self) -> &'static str {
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

    /// Returns the name of the setting that stores this control's keys, such as `keys.left`.
    pub fn setting(self, keyset: Keyset) -> String {
        format!("{}keys.{}", keyset.prefix(), self.name())
    }
}

/// The two Shift keys, which unlike other pairs can also be bound separately.
pub const SHIFT_KEYS: [&str; 2] = ["ShiftLeft", "ShiftRight"];

/// Returns the name under which a key is bound. Paired keys, such as both Alts or both Enters, share one name.
pub fn binding_name(code: &str) -> &str {
    match code {
        "NumpadEnter" => "Enter",
        _ => ["Shift", "Control", "Alt", "Meta"].into_iter().find(|pair| code.starts_with(pair)).unwrap_or(code),
    }
}

pub fn is_button(key: &str) -> bool {
    key.starts_with("Pad")
}

/// One keyset's bindings. Each key has at most one control.
pub struct Bindings(Vec<(String, Control)>);

impl Bindings {
    /// Builds the bindings from the settings. Where two controls claim a key, the player's choice beats a default.
    pub fn read(settings: &Values, keyset: Keyset) -> Self {
        let mut bindings = Self(Vec::new());
        for &control in Control::all_in(keyset) {
            if let Some(keys) = chosen_keys(control, keyset, settings) {
                bindings.add_free_keys(control, keys);
            }
        }
        for &control in Control::all_in(keyset) {
            if chosen_keys(control, keyset, settings).is_none() {
                bindings.add_free_keys(control, control.default_keys(keyset));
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

    /// Returns the control's setting with `key` added.
    pub fn with(&self, control: Control, key: &str) -> Setting {
        let mut keys = self.keys_of(control);
        keys.push(key);
        Setting::Text(keys.join(" "))
    }

    /// Returns the control's setting with `key` removed. If it had both Shifts, it keeps the other one.
    pub fn without(&self, control: Control, key: &str) -> Setting {
        let left_over = |bound| match (bound, key) {
            ("Shift", "ShiftLeft") => Some("ShiftRight"),
            ("Shift", "ShiftRight") => Some("ShiftLeft"),
            _ if bound == key => None,
            _ => Some(bound),
        };
        Setting::Text(self.keys_of(control).into_iter().filter_map(left_over).collect::<Vec<_>>().join(" "))
    }

    fn add_free_keys(&mut self, control: Control, keys: &str) {
        for key in keys.split(' ').take(MAX_KEYS) {
            if !key.is_empty() && self.control_of(key).is_none() {
                self.0.push((key.into(), control));
            }
        }
    }
}

/// Adds settings to `imported` that take each key that the backup binds off the control that has it in `ours`.
pub fn free_imported_keys(imported: &mut Values, ours: &Values, keyset: Keyset) {
    let bound = Control::ALL.iter().filter_map(|&control| chosen_keys(control, keyset, imported));
    let taken: Vec<String> = bound.flat_map(|keys| keys.split(' ')).map(String::from).collect();
    for &control in Control::ALL {
        if let (None, Some(keys)) = (chosen_keys(control, keyset, imported), chosen_keys(control, keyset, ours)) {
            let still_free: Vec<&str> = keys.split(' ').filter(|key| taken.iter().all(|other| other != key)).collect();
            imported.insert(control.setting(keyset), Setting::Text(still_free.join(" ")));
        }
    }
}

fn chosen_keys(control: Control, keyset: Keyset, settings: &Values) -> Option<&str> {
    settings.get(&control.setting(keyset))?.as_text()
}
