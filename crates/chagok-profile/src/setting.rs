//! Declares the settings, with their defaults and allowed values, and converts them to and from JSON.

use super::keyset::Keyset;
use chagok_base::Map;
pub use chagok_base::appearance::{CellLook, Theme};
use chagok_base::json::{self, Value};
use chagok_base::named::Named;
use chagok_engine::handling::Handling;
use chagok_engine::mode::{Mode, SPRINT_LINES};
use chagok_engine::player::FULL_ATTACK;
use chagok_engine::rules::MAX_FILE_BYTES;
use chagok_engine::setup::{MAX_LINE_GOAL, RIVALS};

named! {
    /// A setting that is on or off.
    pub enum Switch {
        Ghost = "ghost",
        ColorBlind = "colorBlind",
        Patterns = "patterns",
        /// Screen-reader mode.
        Spoken = "spoken",
        LeftHanded = "leftHanded",
        Gravity = "gravity",
        Muted = "muted",
        /// Held keys turn or hold a block as it enters (IRS and IHS).
        OnEntry = "onEntry",
        /// Show the auto-repeat charge in Retro.
        Charge = "charge",
        /// In Practice, undo a block that took too many presses.
        Strict = "strict",
        Haptics = "haptics",
    }
}

impl Switch {
    pub fn is_on_by_default(self) -> bool {
        match self {
            Self::Ghost | Self::Gravity | Self::Haptics => true,
            Self::ColorBlind | Self::Patterns | Self::Spoken | Self::LeftHanded => false,
            Self::Muted | Self::OnEntry | Self::Charge | Self::Strict => false,
        }
    }
}

named! {
    /// A setting that is a whole number.
    pub enum Number {
        /// Volume of the sounds.
        Effects = "effects",
        Music = "music",
        /// Music volume in an embedded game; `Music` is for the stand-alone page.
        EmbedMusic = "embedMusic",
        /// Auto-repeat delay (DAS).
        Delay = "delay",
        /// Auto-repeat interval (ARR).
        Rate = "rate",
        SoftDrop = "softDrop",
        Level = "level",
        Lines = "lines",
        /// Pause in auto-repeat after a turn or a drop (DCD).
        Cut = "cut",
        /// Time after a block locks by itself in which a hard drop is ignored.
        DropGuard = "dropGuard",
        Rival = "rival",
        /// Drag sensitivity, in percent.
        Drag = "drag",
        LeftAttack = "leftAttack",
        RightAttack = "rightAttack",
    }
}

pub struct Range {
    pub least: u32,
    pub default: u32,
    pub most: u32,
}

impl Number {
    pub fn range(self) -> Range {
        let up_to = |most, default| Range { least: 0, default, most };
        match self {
            Self::Effects => up_to(100, 70),
            Self::Music => up_to(100, 50),
            Self::EmbedMusic => up_to(100, 0),
            Self::Delay => up_to(Handling::MAX.delay_ms, Handling::DEFAULT.delay_ms),
            Self::Rate => up_to(Handling::MAX.rate_ms, Handling::DEFAULT.rate_ms),
            Self::SoftDrop => up_to(Handling::MAX.soft_drop, Handling::DEFAULT.soft_drop),
            Self::Cut => up_to(Handling::MAX.cut_ms, Handling::DEFAULT.cut_ms),
            Self::DropGuard => up_to(500, 100),
            Self::Level => up_to(99, 0),
            Self::Lines => Range { least: 1, default: SPRINT_LINES, most: MAX_LINE_GOAL },
            Self::Drag => Range { least: 50, default: 100, most: 200 },
            Self::LeftAttack | Self::RightAttack => Range { least: 25, default: FULL_ATTACK, most: FULL_ATTACK },
            Self::Rival => Range { least: 1, default: 1, most: RIVALS },
        }
    }
}

named! {
    /// A setting that is one of a few names.
    pub enum Choice {
        Theme = "theme",
        Lang = "lang",
        Buttons = "buttons",
        Mode = "mode",
        Look = "look",
        Unit = "unit",
        Tune = "tune",
        Visuals = "visuals",
    }
}

named! {
    /// The files in `www/tunes`. When none is chosen, they play in turn.
    pub enum Tune { Stitch = "stitch", Loom = "loom", Market = "market" }
}

named! {
    /// Full effects when unset.
    pub enum Visuals { Calm = "calm" }
}

named! {
    pub enum ThumbButtons { Shown = "on", Hidden = "off" }
}

named! {
    /// The unit in which handling times are shown. Milliseconds when unset.
    pub enum Unit { Frames = "frames" }
}

const MAX_LANGUAGE_LENGTH: usize = 35;

impl Choice {
    /// Returns the default. An empty name means that the game decides by itself.
    pub fn default_name(self) -> &'static str {
        match self {
            Self::Look => CellLook::Patchwork.name(),
            Self::Theme | Self::Lang | Self::Buttons | Self::Mode | Self::Unit | Self::Tune | Self::Visuals => "",
        }
    }

    pub fn allows(self, name: &str) -> bool {
        let names = match self {
            Self::Theme => Theme::NAMES,
            Self::Look => CellLook::NAMES,
            Self::Unit => Unit::NAMES,
            Self::Tune => Tune::NAMES,
            Self::Visuals => Visuals::NAMES,
            Self::Buttons => ThumbButtons::NAMES,
            Self::Mode => Mode::NAMES,
            // Only the page knows which languages there are.
            Self::Lang => return name.len() <= MAX_LANGUAGE_LENGTH,
        };
        name.is_empty() || names.contains(&name)
    }
}

/// A setting's value. Any setting not declared above is text, such as `name`, `keys.left` or `level.modern`.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Setting {
    Switch(bool),
    Number(u32),
    Text(String),
    /// The JSON of a value that this release cannot use, preserved for the release that wrote it.
    Unknown(String),
}

impl Setting {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn read(name: &str, value: &Value) -> Self {
        let known = match value {
            Value::Bool(is_on) => Some(Self::Switch(*is_on)),
            Value::Text(text) => Some(Self::text(text)),
            other => other.count().map(Self::Number),
        };
        known.filter(|known| known.suits(name)).unwrap_or_else(|| Self::Unknown(value.to_string()))
    }

    fn write(&self) -> String {
        match self {
            Self::Switch(is_on) => is_on.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => json::write(text),
            Self::Unknown(json) => json.clone(),
        }
    }

    fn suits(&self, name: &str) -> bool {
        let name = name.strip_prefix(Keyset::Right.prefix()).unwrap_or(name);
        match self {
            Self::Switch(_) => Switch::parse(name).is_some(),
            Self::Number(value) => {
                Number::parse(name).map(Number::range).is_some_and(|range| (range.least..=range.most).contains(value))
            }
            Self::Text(text) => match Choice::parse(name) {
                Some(choice) => choice.allows(text),
                None => Switch::parse(name).is_none() && Number::parse(name).is_none() && text.len() <= MAX_FILE_BYTES,
            },
            Self::Unknown(_) => false,
        }
    }
}

/// The settings that the player has set, by name. Defaults are not included.
pub type Values = Map<Setting>;

/// Setting names with their new values. `None` restores the default.
pub type Changes = Vec<(String, Option<Setting>)>;

/// Reads the settings from a JSON object. Returns `None` for any other JSON value.
pub fn read_values(object: &Value) -> Option<Values> {
    let mut values = Values::new();
    for (name, value) in object.entries() {
        values.insert(name.clone(), Setting::read(name, value));
    }
    object.is_map().then_some(values)
}

pub fn write_values(values: &Values) -> String {
    json::write_object(&Vec::from_iter(values.iter().map(|(name, setting)| (name.as_str(), setting.write()))))
}

pub fn put(values: &mut Values, name: String, value: Option<Setting>) {
    match value {
        Some(value) => values.insert(name, value),
        None => values.remove(&name),
    };
}
