//! The player's settings. An attribute stands in front of the stored value until the player changes it.

use super::store::Store;
use super::texts::LANGUAGES;
use crate::engine::handling::Handling;
use crate::engine::rules::MAX_FILE_BYTES;
use crate::engine::setup::Mode;
use crate::json::Value;
use crate::named::Named;

#[derive(Clone, Copy)]
pub enum Spec {
    Flag(bool),
    Number {
        least: u32,
        most: u32,
        default: u32,
    },
    /// Empty until one is chosen.
    Choice(&'static [&'static str]),
    Text,
}

const fn up_to(most: u32, default: u32) -> Spec {
    Spec::Number { least: 0, most, default }
}

/// Those that Options and Controls show. The names are those of the fields in the markup.
pub const OPTIONS: [(&str, Spec); 15] = [
    ("effects", up_to(100, 70)),
    ("music", up_to(100, 50)),
    ("embedMusic", up_to(100, 0)),
    ("ghost", Spec::Flag(true)),
    ("theme", Spec::Choice(&["light", "dark"])),
    ("lang", Spec::Choice(&LANGUAGES)),
    ("colorBlind", Spec::Flag(false)),
    ("patterns", Spec::Flag(false)),
    ("spoken", Spec::Flag(false)),
    ("buttons", Spec::Choice(&["on", "off"])),
    ("leftHanded", Spec::Flag(false)),
    ("delay", up_to(Handling::MAX.delay_ms, Handling::DEFAULT.delay_ms)),
    ("rate", up_to(Handling::MAX.rate_ms, Handling::DEFAULT.rate_ms)),
    ("softDrop", up_to(Handling::MAX.soft_drop, Handling::DEFAULT.soft_drop)),
    ("gravity", Spec::Flag(true)),
];

pub fn spec(name: &str) -> Spec {
    match name {
        "muted" => Spec::Flag(false),
        "mode" => Spec::Choice(Mode::NAMES),
        "level" => Spec::Number { least: 1, most: 99, default: 1 },
        _ => OPTIONS.iter().find(|(known, _)| *known == name).map_or(Spec::Text, |(_, spec)| *spec),
    }
}

pub fn are_valid(values: &Value) -> bool {
    let fits = |(name, value): &(String, Value)| match spec(name) {
        Spec::Flag(_) => matches!(value, Value::Bool(_)),
        Spec::Number { least, most, .. } => value.count().is_some_and(|number| (least..=most).contains(&number)),
        Spec::Choice(names) => value.text().is_some_and(|name| name.is_empty() || names.contains(&name)),
        Spec::Text => value.text().is_some_and(|text| text.len() <= MAX_FILE_BYTES),
    };
    values.is_map() && values.entries().iter().all(fits)
}

fn is_valid(document: &Value) -> bool {
    are_valid(document.get("values"))
}

pub struct Settings {
    /// Only those that the player has set.
    pub values: Value,
    from_attributes: Value,
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        let values = store.open("settings", is_valid).document.get("values").patched(&Value::EMPTY_MAP);
        Self { values, from_attributes: Value::EMPTY_MAP }
    }

    /// `Null` lets the stored value through again.
    pub fn impose(&mut self, name: &str, value: Value) {
        self.from_attributes.set(name, value);
    }

    /// Writes these alone, so that what another tab has changed stays. `Null` restores a default.
    pub fn change(&mut self, store: &mut Store, changes: &Value) {
        for (name, _) in changes.entries() {
            self.impose(name, Value::Null);
        }
        self.values = self.values.patched(changes);
        let slot = store.open("settings", is_valid);
        let values = slot.document.get("values").patched(changes);
        store.save(slot, object! { "values": values });
    }

    pub fn get(&self, name: &str) -> &Value {
        let imposed = self.from_attributes.get(name);
        if imposed.is_null() { self.values.get(name) } else { imposed }
    }

    pub fn flag(&self, name: &str) -> bool {
        if self.get(name).is_null() { matches!(spec(name), Spec::Flag(true)) } else { self.get(name).is_true() }
    }

    pub fn number(&self, name: &str) -> u32 {
        self.get(name).count().unwrap_or(if let Spec::Number { default, .. } = spec(name) { default } else { 0 })
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).text().unwrap_or_default()
    }

    pub fn handling(&self) -> Handling {
        Handling { delay_ms: self.number("delay"), rate_ms: self.number("rate"), soft_drop: self.number("softDrop") }
    }
}
