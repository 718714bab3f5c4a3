//! A backup is the ranks, the settings and the replays in one file.

use super::format::BACKUP;
use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::setting::{self, Values};
use crate::json::{self, Value};
use crate::sentence::{Result, Sentence};
use serde::Serialize;

/// No larger file is opened.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// A backup is written to half of that, so that it still opens when an editor has saved it as UTF-16.
pub const MAX_WRITTEN_BYTES: usize = MAX_BYTES / 2 - 1;
const MARK: &str = "backup";

#[derive(Serialize)]
pub struct Backup {
    chagok: &'static str,
    version: u32,
    pub ranks: Ranks,
    pub settings: Values,
    pub replays: Vec<ReplayRecord>,
}

impl Backup {
    /// The replays come newest first. Where not all fit into `max_bytes`, those with a rank are taken first.
    pub fn new(ranks: &Ranks, settings: &Values, replays: Vec<ReplayRecord>, max_bytes: usize) -> Self {
        let mut backup = Self::without_replays(ranks.clone(), settings.clone());
        let mut room = max_bytes.saturating_sub(json::write(&backup).len());
        let mut fits = vec![false; replays.len()];
        for takes_ranked in [true, false] {
            for (record, fits) in replays.iter().zip(&mut fits) {
                if ranks.has_game(&record.id) == takes_ranked
                    && let Some(room_left) = room.checked_sub(json::write(record).len() + ",".len())
                {
                    room = room_left;
                    *fits = true;
                }
            }
        }
        backup.replays = replays.into_iter().zip(fits).filter(|&(_, fits)| fits).map(|(record, _)| record).collect();
        backup
    }

    /// Checks the whole file, and names the part that is damaged. Returns `None` for a document that is no backup.
    pub fn read(document: Value) -> Result<Option<Self>> {
        if document.get("chagok").text() != Some(MARK) {
            return Ok(None);
        }
        let document = BACKUP.migrate(document)?;
        let ranks = Ranks::read(document.get("ranks").clone()).ok_or_else(|| damaged("ranks"))?;
        let mut replays = Vec::new();
        for record in document.get("replays").list().ok_or_else(|| damaged("replays"))? {
            replays.push(ReplayRecord::read(record.clone()).ok_or_else(|| damaged("replays"))?);
        }
        let settings = json::read(document.get("settings").clone()).filter(setting::are_valid);
        let settings = settings.ok_or_else(|| damaged("settings"))?;
        Ok(Some(Self { replays, ..Self::without_replays(ranks, settings) }))
    }

    fn without_replays(ranks: Ranks, settings: Values) -> Self {
        Self { chagok: MARK, version: BACKUP.version(), ranks, settings, replays: Vec::new() }
    }
}

fn damaged(part: &str) -> Sentence {
    sentence!("error.backup", part)
}
