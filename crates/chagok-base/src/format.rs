//! Each JSON document has a version, and an older one is migrated as it is read.

use crate::json::{self, Value};
use crate::sentence::Result;
use serde::de::DeserializeOwned;

/// A migration turns a document of one version into the next.
type Migration = fn(Value) -> Value;

/// A format's version is one more than the number of its migrations.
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
