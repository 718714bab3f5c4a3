//! Keeps the player's settings. An attribute stands in front of the stored value until the player changes it.

use super::local::{Loaded, LocalDocument};
use super::request::{Purpose, Record, SETTINGS_MIRROR, StorageRequest};
use super::setting::{Changes, Choice, Number, Setting, SettingsDocument, Switch, Values};
use super::undo::Undo;
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::app::input::bindings::Bindings;
use crate::app::input::keyset::Keyset;
use crate::engine::handling::Handling;
use crate::engine::rules::Rules;
use crate::json;
use crate::named::Named;
use crate::sentence::Sentence;
use std::borrow::Cow;
use std::rc::Rc;

const NAME: &str = "name";
pub const RULES: &str = "rules";

pub struct Settings {
    document: SettingsDocument,
    from_attributes: Values,
    /// There is one for each keyset, and they always follow the document.
    bindings: Vec<Bindings>,
    local: LocalDocument<SettingsDocument>,
}

impl Settings {
    pub fn load(device: Rc<dyn Device>, outbox: &mut Outbox) -> Self {
        let mut local = LocalDocument::new("settings", SettingsDocument::read, device);
        let document =
            if let Loaded::Changed(stored) = local.load(outbox) { stored } else { SettingsDocument::empty() };
        Self { bindings: all_bindings(&document.values), document, from_attributes: Values::new(), local }
    }

    pub fn take_in_mirror(&mut self, mirror: SettingsDocument, outbox: &mut Outbox) {
        if mirror.revision > self.document.revision {
            self.document = mirror;
            self.sync(outbox);
            self.store(outbox);
        }
    }

    /// Returns what the player has set, without what the attributes say.
    pub fn stored(&self) -> &Values {
        &self.document.values
    }

    /// `None` lets the stored value through again.
    pub fn impose(&mut self, name: &str, value: Option<Setting>) {
        put(&mut self.from_attributes, name.into(), value);
    }

    pub fn set(&mut self, name: &str, value: Setting, outbox: &mut Outbox) {
        self.change(vec![(name.into(), Some(value))], outbox);
    }

    /// Makes changes that lose something, and offers to undo them.
    pub fn erase(&mut self, changes: Changes, notice: Sentence, outbox: &mut Outbox) {
        let before: Changes =
            changes.iter().map(|(name, _)| (name.clone(), self.stored().get(name).cloned())).collect();
        let loses_something = before != changes;
        self.change(changes, outbox);
        // A second press must not replace the offer with one that brings nothing back.
        if loses_something {
            outbox.offer_undo(notice, Undo::Settings(before));
        }
    }

    /// Takes in what another tab has changed.
    pub fn sync(&mut self, outbox: &mut Outbox) {
        self.change(Changes::new(), outbox);
    }

    /// Writes these alone, so that what another tab has changed stays.
    pub fn change(&mut self, changes: Changes, outbox: &mut Outbox) {
        if let Loaded::Changed(stored) = self.local.load(outbox)
            && stored.revision >= self.document.revision
        {
            self.document = stored;
        }
        let before = self.document.values.clone();
        for (name, value) in changes {
            self.from_attributes.remove(&name);
            put(&mut self.document.values, name, value);
        }
        self.bindings = all_bindings(&self.document.values);
        if self.document.values != before {
            self.document.revision = self.document.revision.saturating_add(1);
            self.store(outbox);
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.is_on_for(Keyset::Alone, switch)
    }

    pub fn number(&self, number: Number) -> u32 {
        self.number_of(Keyset::Alone, number)
    }

    pub fn choice(&self, choice: Choice) -> &str {
        self.text(choice.name()).filter(|name| !name.is_empty()).unwrap_or(choice.default_name())
    }

    pub fn chosen<T: Named>(&self, choice: Choice) -> Option<T> {
        T::parse(self.choice(choice))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text()
    }

    /// The player has no name until they have been asked for one.
    pub fn player_name(&self) -> Option<&str> {
        self.text(NAME)
    }

    pub fn set_player_name(&mut self, name: &str, outbox: &mut Outbox) {
        self.set(NAME, Setting::text(name), outbox);
    }

    pub fn name_of(&self, keyset: Keyset) -> &str {
        self.text(&name_for(keyset, NAME)).unwrap_or_default()
    }

    pub fn set_name_of(&mut self, keyset: Keyset, name: &str, outbox: &mut Outbox) {
        self.set(&name_for(keyset, NAME), Setting::text(name), outbox);
    }

    pub fn rules_source(&self) -> Option<&str> {
        self.text(RULES).filter(|source| !source.is_empty())
    }

    /// Each rule set has its own level. An attribute comes before it, and the one that earlier releases kept, after.
    pub fn level_for(&self, rules: &Rules) -> u32 {
        let is_imposed = self.from_attributes.contains_key(Number::Level.name());
        let own = self.text(&level_name(rules)).and_then(|level| level.parse().ok());
        own.filter(|_| !is_imposed).unwrap_or(self.number(Number::Level))
    }

    pub fn set_level_for(&mut self, rules: &Rules, level: u32, outbox: &mut Outbox) {
        self.impose(Number::Level.name(), None);
        self.set(&level_name(rules), Setting::Text(level.to_string()), outbox);
    }

    pub fn bindings(&self) -> &Bindings {
        self.bindings_of(Keyset::Alone)
    }

    pub fn bindings_of(&self, keyset: Keyset) -> &Bindings {
        &self.bindings[keyset.index()]
    }

    pub fn handling(&self) -> Handling {
        self.handling_of(Keyset::Alone)
    }

    pub fn handling_of(&self, keyset: Keyset) -> Handling {
        Handling {
            delay_ms: self.number_of(keyset, Number::Delay),
            rate_ms: self.number_of(keyset, Number::Rate),
            soft_drop: self.number_of(keyset, Number::SoftDrop),
            cut_ms: self.number_of(keyset, Number::Cut),
            acts_on_entry: self.is_on_for(keyset, Switch::OnEntry),
        }
    }

    pub fn is_on_for(&self, keyset: Keyset, switch: Switch) -> bool {
        match self.get(&name_for(keyset, switch.name())) {
            Some(&Setting::Switch(is_on)) => is_on,
            _ => switch.is_on_by_default(),
        }
    }

    pub fn number_of(&self, keyset: Keyset, number: Number) -> u32 {
        match self.get(&name_for(keyset, number.name())) {
            Some(&Setting::Number(value)) => value,
            _ => number.range().default,
        }
    }

    fn store(&mut self, outbox: &mut Outbox) {
        self.local.save(&json::write(&self.document), outbox);
        let mirror = Record::Settings(self.document.clone());
        outbox.ask_storage(StorageRequest::new(Purpose::MirrorSettings).writing(SETTINGS_MIRROR, mirror));
    }

    fn get(&self, name: &str) -> Option<&Setting> {
        self.from_attributes.get(name).or_else(|| self.document.values.get(name))
    }
}

fn all_bindings(values: &Values) -> Vec<Bindings> {
    Keyset::ALL.iter().map(|&keyset| Bindings::read(values, keyset)).collect()
}

/// The left player is the device's own, and keeps their name and their handling. The right one has others.
pub fn name_for(keyset: Keyset, name: &str) -> Cow<'_, str> {
    if keyset == Keyset::Right { format!("{}{name}", keyset.prefix()).into() } else { name.into() }
}

fn level_name(rules: &Rules) -> String {
    format!("level.{}", rules.id)
}

fn put(values: &mut Values, name: String, value: Option<Setting>) {
    match value {
        Some(value) => values.insert(name, value),
        None => values.remove(&name),
    };
}
