//! The stored form of the settings. Copies merge name by name, and the later change wins.

use super::progress::Progress;
use super::progress_in_settings;
use super::replica::Document;
use super::setting::{self, Setting, Values};
use super::versions::SETTINGS;
use chagok_base::Map;
use chagok_base::json::{self, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsDocument {
    values: Values,
    /// The revision at which each setting last changed. One that is here but not in `values` was reset to its default.
    revisions: Map<u32>,
    /// The latest of all revisions. Earlier releases keep only this one, and add 1 to it at each change.
    revision: u32,
    /// Earlier releases' progress, gathered from every merged copy, including values that have since been replaced.
    progress: Progress,
}

impl Document for SettingsDocument {
    const NAME: &'static str = "settings";
    const MIRROR: &'static str = "chagok:settings:1";

    fn read(document: Value) -> Option<Self> {
        let document = SETTINGS.migrate(document).ok()?;
        let values = setting::read_values(document.get("values"))?;
        let revision = document.get("revision").count().unwrap_or(0);
        let mut revisions = Map::new();
        for name in values.keys() {
            revisions.insert(name.clone(), revision);
        }
        for (name, own) in document.get("revisions").entries() {
            revisions.insert(name.clone(), own.count().unwrap_or(revision).min(revision));
        }
        Some(Self { progress: progress_in_settings::read(&values), values, revisions, revision })
    }

    fn write(&self) -> String {
        json::write_object(&[
            ("version", SETTINGS.version().to_string()),
            ("revision", self.revision.to_string()),
            ("values", setting::write_values(&self.values)),
            ("revisions", json::write(&self.revisions)),
        ])
    }

    fn merge(&mut self, mut other: Self) {
        for (name, revision) in other.revisions {
            let theirs = other.values.remove(&name);
            // Of two changes with one revision, the greater value wins, so that every tab chooses alike.
            if (Some(&revision), theirs.as_ref()) > (self.revisions.get(&name), self.values.get(&name)) {
                self.put(name, theirs, revision);
            }
        }
        self.revision = self.revision.max(other.revision);
        self.progress.merge(other.progress);
    }
}

impl SettingsDocument {
    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Changes a setting; `None` restores the default. The revision follows the clock, which orders changes from tabs
    /// that cannot see each other's.
    pub fn set(&mut self, name: String, value: Option<Setting>, date: i64) {
        if self.values.get(&name) != value.as_ref() {
            self.revision = self.revision.saturating_add(1).max((date / 1000).try_into().unwrap_or(0));
            self.put(name, value, self.revision);
        }
    }

    fn put(&mut self, name: String, value: Option<Setting>, revision: u32) {
        self.revisions.insert(name.clone(), revision);
        setting::put(&mut self.values, name, value);
    }
}
