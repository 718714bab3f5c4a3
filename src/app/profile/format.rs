//! The versions of the JSON documents. docs/formats.md says how one is migrated.

use crate::json::Value;
use crate::sentence::Result;

/// Turns a document of one version into the next.
type Migration = fn(Value) -> Value;

/// One kind of document. Its version is one more than the number of its migrations.
pub struct Format(pub &'static [Migration]);

pub const SETTINGS: Format = Format(&[]);
pub const RANKS: Format = Format(&[]);
pub const REPLAY_RECORD: Format = Format(&[]);
pub const SAVED_GAME: Format = Format(&[]);
pub const BACKUP: Format = Format(&[]);

impl Format {
    /// Brings a document of any released version up to the present one.
    pub fn open(&self, document: &Value) -> Result<Value> {
        let version = document.get("version").count().and_then(|version| version.checked_sub(1));
        let steps = self.0.get(version.ok_or_else(|| sentence!("error.backup", "version"))? as usize..);
        let steps = steps.ok_or_else(|| sentence!("error.newer"))?;
        Ok(self.stamp(steps.iter().fold(document.clone(), |document, step| step(document))))
    }

    pub fn stamp(&self, mut document: Value) -> Value {
        document.set("version", (self.0.len() as u32 + 1).into());
        document
    }
}
