//! Typed access to the player's settings. An element's attribute overrides the stored value until the player changes
//! that setting.

use super::bindings::{self, Bindings};
use super::keyset::Keyset;
use super::outbox::Outbox;
use super::progress::Progress;
use super::progress_in_settings::is_progress;
use super::replica::{Replica, Synced};
use super::request::{Found, StorageRequest};
use super::setting::{Changes, Choice, Number, Setting, Switch, Values, put};
use super::settings_document::SettingsDocument;
use super::undo::Undo;
use chagok_base::device::Device;
use chagok_base::named::Named;
use chagok_engine::handling::Handling;
use chagok_engine::rules::Rules;
use std::borrow::Cow;
use std::rc::Rc;

const NAME: &str = "name";
const RULES: &str = "rules";
const RULE_FILE: &str = "ruleFile.";
/// The setting in which the first release kept its only rule file.
const SINGLE_RULE_FILE: &str = "customRules";

pub struct Settings {
    document: Replica<SettingsDocument>,
    from_attributes: Values,
    /// One for each keyset, always in step with the document.
    bindings: Vec<Bindings>,
    device: Rc<dyn Device>,
}

impl Synced for Settings {
    fn sync(&mut self) {
        self.document.sync();
        self.read_bindings();
    }

    fn receive(&mut self, request: &StorageRequest, found: Option<&Found>) {
        self.document.receive(request, found);
        if found.is_some_and(|found| !found.mirrors.is_empty()) {
            self.read_bindings();
        }
    }

    fn has_failed_write(&self) -> bool {
        self.document.has_failed_write()
    }

    fn is_only_in_memory(&self) -> bool {
        self.document.is_only_in_memory()
    }
}

impl Settings {
    pub(crate) fn load(device: &Rc<dyn Device>, outbox: &Outbox) -> Self {
        let document = Replica::load(device, outbox);
        let mut settings =
            Self { document, from_attributes: Values::new(), bindings: Vec::new(), device: device.clone() };
        settings.read_bindings();
        settings
    }

    /// Returns the progress that earlier releases have left among the settings.
    pub(crate) fn progress(&self) -> &Progress {
        self.document.get().progress()
    }

    pub(crate) fn export(&self) -> Values {
        let mut values = self.stored().clone();
        values.retain(|name, _| !is_progress(name));
        values
    }

    /// Applies a backup's settings as changes made now. A value that this release cannot use never replaces a stored
    /// one.
    pub(crate) fn import(&mut self, mut imported: Values) {
        self.sync();
        let is_usable =
            |name: &str, value: &Setting| !matches!(value, Setting::Unknown(_)) || !self.stored().contains_key(name);
        imported.retain(|name, value| !is_progress(name) && is_usable(name, value));
        // If the import would overwrite the first release's rule file, first copy that file to its own setting.
        if let Some(ours) = self.text(SINGLE_RULE_FILE)
            && imported.get(SINGLE_RULE_FILE).is_some_and(|theirs| theirs.as_text() != Some(ours))
            && let Ok(rules) = Rules::from_source(ours)
        {
            self.add_rule_file(&rules);
        }
        for &keyset in Keyset::ALL {
            bindings::free_imported_keys(&mut imported, self.stored(), keyset);
        }
        self.change(imported.into_iter().map(|(name, value)| (name, Some(value))).collect());
    }

    /// Returns what the player has set, ignoring the attributes' overrides.
    pub fn stored(&self) -> &Values {
        self.document.get().values()
    }

    /// Overrides a setting from an attribute, without storing it. `None` removes the override.
    pub fn impose(&mut self, name: &str, value: Option<Setting>) {
        put(&mut self.from_attributes, name.into(), value);
    }

    pub fn set(&mut self, name: &str, value: Setting) {
        self.change(vec![(name.into(), Some(value))]);
    }

    /// Makes destructive changes. Returns their undo, or `None` if nothing changed.
    pub fn erase(&mut self, changes: Changes) -> Option<Undo> {
        let before: Changes =
            changes.iter().map(|(name, _)| (name.clone(), self.stored().get(name).cloned())).collect();
        let loses_something = before != changes;
        self.change(changes);
        loses_something.then_some(Undo::Settings(before))
    }

    pub fn change(&mut self, changes: Changes) {
        let date = self.device.date();
        self.document.change(|document| {
            for (name, value) in changes {
                self.from_attributes.remove(&name);
                document.set(name, value, date);
            }
        });
        self.read_bindings();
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

    /// Returns the player's name, or `None` if they have not been asked for one yet.
    pub fn player_name(&self) -> Option<&str> {
        self.text(NAME)
    }

    pub fn set_player_name(&mut self, name: &str) {
        self.set(NAME, Setting::text(name));
    }

    /// Returns the name of one of two players. The left one defaults to the solo player's name.
    pub fn name_of(&self, keyset: Keyset) -> &str {
        let owner = self.player_name().filter(|_| keyset == Keyset::Left);
        self.text(&format!("{}{NAME}", keyset.prefix())).or(owner).unwrap_or_default()
    }

    pub fn set_name_of(&mut self, keyset: Keyset, name: &str) {
        self.set(&format!("{}{NAME}", keyset.prefix()), Setting::text(name));
    }

    /// Returns the name of a built-in set, or the JSON of a rule file.
    pub fn rules_source(&self) -> Option<&str> {
        self.text(RULES).filter(|source| !source.is_empty())
    }

    pub fn choose_rules(&mut self, source: &str) {
        self.set(RULES, Setting::text(source));
    }

    /// Returns the setting's name and the source of each rule file that the player has opened.
    pub fn rule_files(&self) -> impl Iterator<Item = (&String, &str)> {
        let files = self.stored().iter().filter(|(name, _)| *name == SINGLE_RULE_FILE || name.starts_with(RULE_FILE));
        files.filter_map(|(name, source)| Some((name, source.as_text()?)))
    }

    pub fn add_rule_file(&mut self, rules: &Rules) {
        self.set(&format!("{RULE_FILE}{}", rules.id), Setting::text(&rules.source));
    }

    pub fn remove_rule_file(&mut self, rules: &Rules) -> Option<Undo> {
        let names = self.rule_files().filter(|&(_, source)| source == rules.source).map(|(name, _)| name.as_str());
        self.erase(names.chain([RULES]).map(|name| (name.into(), None)).collect())
    }

    /// Returns the start level for a rule set: the attribute's, else the one stored for these rules, else the single
    /// level that earlier releases kept.
    pub fn level_for(&self, rules: &Rules) -> u32 {
        let is_imposed = self.from_attributes.contains_key(Number::Level.name());
        let own = self.text(&level_name(rules)).and_then(|level| level.parse().ok());
        own.filter(|_| !is_imposed).unwrap_or(self.number(Number::Level))
    }

    pub fn set_level_for(&mut self, rules: &Rules, level: u32) {
        self.impose(Number::Level.name(), None);
        self.set(&level_name(rules), Setting::Text(level.to_string()));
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

    fn read_bindings(&mut self) {
        self.bindings = Keyset::ALL.iter().map(|&keyset| Bindings::read(self.stored(), keyset)).collect();
    }

    fn get(&self, name: &str) -> Option<&Setting> {
        self.from_attributes.get(name).or_else(|| self.stored().get(name))
    }
}

/// Returns the name of a keyset's handling setting. The left player shares the solo player's handling.
pub fn name_for(keyset: Keyset, name: &str) -> Cow<'_, str> {
    if keyset == Keyset::Right { format!("{}{name}", keyset.prefix()).into() } else { name.into() }
}

fn level_name(rules: &Rules) -> String {
    format!("level.{}", rules.id)
}
