//! Lists the settings, with the values that each may take.

use super::format::SETTINGS;
use crate::app::input::keyset::Keyset;
use crate::engine::handling::Handling;
use crate::engine::mode::{Mode, SPRINT_LINES};
use crate::engine::player::FULL_ATTACK;
use crate::engine::rules::MAX_FILE_BYTES;
use crate::engine::setup::{MAX_LINE_GOAL, RIVALS};
use crate::json::Value;
use crate::named::Named;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::fmt;

named! {
    /// These settings are on or off.
    pub enum Switch {
        Ghost = "ghost",
        ColorBlind = "colorBlind",
        Patterns = "patterns",
        Spoken = "spoken",
        LeftHanded = "leftHanded",
        Gravity = "gravity",
        Muted = "muted",
        OnEntry = "onEntry",
        Charge = "charge",
        Strict = "strict",
    }
}

impl Switch {
    pub fn is_on_by_default(self) -> bool {
        match self {
            Self::Ghost | Self::Gravity => true,
            Self::ColorBlind | Self::Patterns | Self::Spoken | Self::LeftHanded => false,
            Self::Muted | Self::OnEntry | Self::Charge | Self::Strict => false,
        }
    }
}

named! {
    /// These settings are whole numbers.
    pub enum Number {
        Effects = "effects",
        Music = "music",
        EmbedMusic = "embedMusic",
        Delay = "delay",
        Rate = "rate",
        SoftDrop = "softDrop",
        Level = "level",
        Lines = "lines",
        Cut = "cut",
        DropGuard = "dropGuard",
        Rival = "rival",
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
    /// These settings are one of a few names.
    pub enum Choice {
        Theme = "theme",
        Lang = "lang",
        Buttons = "buttons",
        Mode = "mode",
        Look = "look",
        Unit = "unit",
    }
}

named! {
    pub enum Theme { Light = "light", Dark = "dark" }
}

named! {
    pub enum CellLook { Patchwork = "patchwork", Original = "original" }
}

named! {
    pub enum ThumbButtons { Shown = "on", Hidden = "off" }
}

named! {
    /// Times are in milliseconds unless this is chosen.
    pub enum Unit { Frames = "frames" }
}

/// No language tag is longer.
const MAX_LANGUAGE_LENGTH: usize = 35;

impl Choice {
    /// This stands until one is chosen. Where it is empty, the game decides by itself.
    pub fn default_name(self) -> &'static str {
        match self {
            Self::Look => CellLook::Patchwork.name(),
            Self::Theme | Self::Lang | Self::Buttons | Self::Mode | Self::Unit => "",
        }
    }

    pub fn allows(self, name: &str) -> bool {
        let names = match self {
            Self::Theme => Theme::NAMES,
            Self::Look => CellLook::NAMES,
            Self::Unit => Unit::NAMES,
            Self::Buttons => ThumbButtons::NAMES,
            Self::Mode => Mode::NAMES,
            // Only the page knows which languages there are.
            Self::Lang => return name.len() <= MAX_LANGUAGE_LENGTH,
        };
        name.is_empty() || names.contains(&name)
    }
}

/// Any setting that is not listed above is a text, such as `name`, `keys.left` or `solved.turn`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Switch(bool),
    Number(u32),
    Text(String),
}

impl Setting {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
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
        }
    }
}

/// It holds only what the player has set, by name.
pub type Values = BTreeMap<String, Setting>;

/// Each names a setting and its new value. `None` restores the default.
pub type Changes = Vec<(String, Option<Setting>)>;

pub fn are_valid(values: &Values) -> bool {
    values.iter().all(|(name, setting)| setting.suits(name))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingsDocument {
    version: u32,
    /// This counts the changes, so that the later of two copies can be told.
    #[serde(default)]
    pub revision: u32,
    pub values: Values,
}

impl SettingsDocument {
    pub fn empty() -> Self {
        Self { version: SETTINGS.version(), revision: 0, values: Values::new() }
    }

    pub fn read(document: Value) -> Option<Self> {
        SETTINGS.read::<Self>(document).filter(|document| are_valid(&document.values))
    }
}

// A derive for an untagged enum would bring in serde's whole buffer of unknown content.
impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SettingVisitor)
    }
}

struct SettingVisitor;

impl Visitor<'_> for SettingVisitor {
    type Value = Setting;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a setting")
    }

    fn visit_bool<E: Error>(self, is_on: bool) -> Result<Setting, E> {
        Ok(Setting::Switch(is_on))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Setting, E> {
        number.try_into().map(Setting::Number).map_err(|_| E::custom("out of range"))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Setting, E> {
        Ok(Setting::text(text))
    }
}
