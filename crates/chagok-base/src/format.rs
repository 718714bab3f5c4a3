//! Versioning for JSON documents. An older document is migrated as it is read.

use crate::json::{self, Value};
use crate::sentence::Result;
use serde::de::DeserializeOwned;

/// A function that upgrades a document by one version.
type Migration = fn(Value) -> Value;

/// A document format, given as its migrations in order. Its version is their count plus one.
pub struct Format(pub &'static [Migration]);

impl Format {
    pub const fn version(&self) -> u32 {
        self.0.len() as u32 + 1
    }

    /// Brings a document of any released version up to the present one.
    pub fn migrate(&self, mut document: Value) -> Result<Value> {
        let version = document.get("version").count().filter(|&version| version > 0);
        let version = version.ok_or_else(|| sentence!("error.backup", "version"))?;
        for migration in self.0.get(version as usize - 1..).ok_or_else(|| sentence!("error.newer"))? {
            document = migration(document);
        }
        document.set("version", Value::Int(self.version().into()));
        Ok(document)
    }

    pub fn read<T: DeserializeOwned>(&self, document: Value) -> Option<T> {
        json::read(self.migrate(document).ok()?)
    }
}
