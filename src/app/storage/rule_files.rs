//! Keeps the rule files that the player has opened. Each is a setting, so backups carry them.

use super::setting::{Setting, Values};
use super::settings::{RULES, Settings};
use crate::app::host::outbox::Outbox;
use crate::engine::rules::Rules;

/// The first release kept a single file, under this name.
const SINGLE: &str = "customRules";
const FAMILY: &str = "ruleFile.";

/// Gives the name of each file's setting, and its source.
fn stored(settings: &Settings) -> impl Iterator<Item = (&String, &str)> {
    let files = settings.stored().iter().filter(|(name, _)| *name == SINGLE || name.starts_with(FAMILY));
    files.filter_map(|(name, source)| Some((name, source.as_text()?)))
}

pub fn sources(settings: &Settings) -> Vec<&str> {
    stored(settings).map(|(_, source)| source).collect()
}

pub fn add(rules: &Rules, settings: &mut Settings, outbox: &mut Outbox) {
    settings.set(&format!("{FAMILY}{}", rules.id), Setting::text(&rules.source), outbox);
}

pub fn remove(rules: &Rules, settings: &mut Settings, outbox: &mut Outbox) {
    let mut changes = vec![(RULES.into(), None)];
    for (name, source) in stored(settings) {
        if source == rules.source {
            changes.push((name.clone(), None));
        }
    }
    settings.erase(changes, sentence!("notice.rules-removed", rules.name), outbox);
}

/// Before an import writes over the single file, that file gets a name of its own.
pub fn make_room_for(imported: &Values, settings: &mut Settings, outbox: &mut Outbox) {
    if let Some(ours) = settings.text(SINGLE)
        && imported.get(SINGLE).is_some_and(|theirs| theirs.as_text() != Some(ours))
        && let Ok(rules) = Rules::from_source(ours)
    {
        add(&rules, settings, outbox);
    }
}
