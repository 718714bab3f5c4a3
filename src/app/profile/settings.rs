//! The player's settings. An attribute stands in front of the stored value until the player changes it.

use super::format::SETTINGS;
use super::store::Slot;
use crate::app::archive::{Errand, Job};
use crate::app::attributes::LOOKS;
use crate::app::input::bindings::Bindings;
use crate::app::names::{Choice, Entry, Field, Number, Switch};
use crate::app::texts::LANGUAGES;
use crate::app::world::World;
use crate::engine::handling::Handling;
use crate::engine::mode::Mode;
use crate::engine::rules::MAX_FILE_BYTES;
use crate::engine::setup::RIVALS;
use crate::json::Value;
use crate::named::Named;

/// A copy in IndexedDB, since localStorage reaches the disk too late for a crash.
pub const MIRROR: &str = "chagok:settings:1";

impl Number {
    /// The least, the default and the most.
    pub fn range(self) -> [u32; 3] {
        let (default, most) = (Handling::DEFAULT, Handling::MAX);
        match self {
            Self::Effects => [0, 70, 100],
            Self::Music => [0, 50, 100],
            Self::EmbedMusic => [0, 0, 100],
            Self::Delay => [0, default.delay_ms, most.delay_ms],
            Self::Rate => [0, default.rate_ms, most.rate_ms],
            Self::SoftDrop => [0, default.soft_drop, most.soft_drop],
            Self::Cut => [0, default.cut_ms, most.cut_ms],
            Self::DropGuard => [0, 100, 500],
            Self::Level => [0, 0, 99],
            Self::Rival => [1, 1, RIVALS],
        }
    }
}

impl Choice {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Theme => &["light", "dark"],
            Self::Look => &LOOKS,
            Self::Lang => &LANGUAGES,
            Self::Unit => &["frames"],
            Self::Buttons => &["on", "off"],
            Self::Mode => Mode::NAMES,
        }
    }
}

pub fn are_valid(values: &Value) -> bool {
    let fits = |(name, value): &(String, Value)| match Field::parse(name) {
        Some(Field::Switch(_)) => matches!(value, Value::Bool(_)),
        Some(Field::Number(number)) => {
            value.count().is_some_and(|count| (number.range()[0]..=number.range()[2]).contains(&count))
        }
        Some(Field::Choice(choice)) => {
            value.text().is_some_and(|name| name.is_empty() || choice.names().contains(&name))
        }
        _ => value.text().is_some_and(|text| text.len() <= MAX_FILE_BYTES),
    };
    values.is_map() && values.entries().iter().all(fits)
}

/// A document's values, and how often they were changed.
fn read(document: &Value) -> Option<(Value, u32)> {
    let document = SETTINGS.open(document).ok().filter(|document| are_valid(document.get("values")))?;
    Some((document.get("values").clone(), document.get("revision").count().unwrap_or(0)))
}

fn open(world: &mut World) -> Slot {
    Slot::open("settings", |document| read(document).is_some(), world)
}

pub struct Settings {
    /// Only those that the player has set, with any that a later release added.
    values: Value,
    revision: u32,
    from_attributes: Value,
    pub bindings: Bindings,
}

impl Settings {
    pub fn load(world: &mut World) -> Self {
        let (values, revision) = read(&open(world).document).unwrap_or((Value::EMPTY_MAP, 0));
        Self { bindings: Bindings::read(&values), values, revision, from_attributes: Value::EMPTY_MAP }
    }

    pub fn take_in_mirror(&mut self, mirror: &Value, world: &mut World) {
        if let Some((values, revision)) = read(mirror).filter(|(_, revision)| *revision > self.revision) {
            (self.values, self.revision) = (values, revision);
            self.change(&Value::EMPTY_MAP, world);
        }
    }

    pub fn document(&self) -> &Value {
        &self.values
    }

    /// `Null` lets the stored value through again.
    pub fn impose(&mut self, name: &str, value: Value) {
        self.from_attributes.set(name, value);
    }

    pub fn set(&mut self, field: Field, value: Value, world: &mut World) {
        self.set_named(field.name(), value, world);
    }

    /// For the families of settings, such as `keys.left` and `solved.turn`.
    pub fn set_named(&mut self, name: &str, value: Value, world: &mut World) {
        self.change(&Value::from_pairs(&mut [(name, value)]), world);
    }

    /// Writes these alone, so that what another tab has changed stays. `Null` restores a default.
    pub fn change(&mut self, changes: &Value, world: &mut World) {
        for (name, _) in changes.entries() {
            self.impose(name, Value::Null);
        }
        let slot = open(world);
        let newer = read(&slot.document).filter(|(_, revision)| *revision >= self.revision);
        let (before, revision) = newer.unwrap_or((self.values.clone(), self.revision));
        let values = before.patched(changes);
        self.revision = revision.saturating_add(u32::from(values != before));
        (self.bindings, self.values) = (Bindings::read(&values), values);
        let document = SETTINGS.stamp(object! { "values": self.values.clone(), "revision": self.revision });
        if document != slot.document {
            slot.save(&document, world);
            world.run(Job::writing(Errand::MirrorSettings, MIRROR, document));
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match self.get(switch.name()) {
            Value::Bool(is_on) => *is_on,
            _ => matches!(switch, Switch::Ghost | Switch::Gravity),
        }
    }

    pub fn number(&self, number: Number) -> u32 {
        self.get(number.name()).count().unwrap_or(number.range()[1])
    }

    pub fn choice(&self, choice: Choice) -> &str {
        self.named(choice.name()).unwrap_or_default()
    }

    /// The player's name. `None` until they have been asked.
    pub fn name(&self) -> Option<&str> {
        self.named(Entry::Name.name())
    }

    /// The source of the chosen rules.
    pub fn rules(&self) -> Option<&str> {
        self.named(Entry::Rules.name()).filter(|source| !source.is_empty())
    }

    pub fn named(&self, name: &str) -> Option<&str> {
        self.get(name).text()
    }

    pub fn handling(&self) -> Handling {
        let [delay_ms, rate_ms, soft_drop] =
            [Number::Delay, Number::Rate, Number::SoftDrop].map(|number| self.number(number));
        Handling {
            delay_ms,
            rate_ms,
            soft_drop,
            cut_ms: self.number(Number::Cut),
            acts_on_entry: self.is_on(Switch::OnEntry),
        }
    }

    fn get(&self, name: &str) -> &Value {
        let imposed = self.from_attributes.get(name);
        if imposed.is_null() { self.values.get(name) } else { imposed }
    }
}
