//! The rule files that the player has opened. Each is a setting, so backups carry them and an import adds to them.

use super::settings::Settings;
use crate::app::world::World;
use crate::engine::rules::Rules;
use crate::json::Value;
use std::rc::Rc;

/// The first release kept a single file, under this name.
const SINGLE: &str = "customRules";
const FAMILY: &str = "ruleFile.";

fn stored(settings: &Settings) -> impl Iterator<Item = (&String, &str)> {
    let entries = settings.document().entries().iter().filter(|(name, _)| name == SINGLE || name.starts_with(FAMILY));
    entries.filter_map(|(name, source)| Some((name, source.text()?)))
}

pub fn sources(settings: &Settings) -> Vec<&str> {
    stored(settings).map(|(_, source)| source).collect()
}

pub fn add(rules: &Rules, settings: &mut Settings, world: &mut World) {
    settings.set_named(&format!("{FAMILY}{}", rules.id), rules.source.as_str().into(), world);
}

pub fn remove(rules: &Rules, settings: &mut Settings, world: &mut World) {
    let mut changes = object! { "rules": Value::Null };
    stored(settings).filter(|(_, source)| *source == rules.source).for_each(|(name, _)| changes.set(name, Value::Null));
    settings.change(&changes, world);
}

/// Before an import writes over the single file, it gets a name of its own.
pub fn make_room_for(imported: &Value, settings: &mut Settings, world: &mut World) {
    let displaced =
        settings.named(SINGLE).filter(|&ours| imported.get(SINGLE).text().is_some_and(|theirs| theirs != ours));
    let rules: Option<Rc<Rules>> = displaced.and_then(|source| Rules::from_source(source).ok());
    if let Some(rules) = rules {
        add(&rules, settings, world);
    }
}
