//! Reads and writes the backup file, which holds the ranks, progress, settings, saved games, replays and tables.

use super::kept_game::KeptGame;
use super::pins::Pins;
use super::progress::Progress;
use super::progress_in_settings;
use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::replica::Document;
use super::request::GAME_PREFIX;
use super::saved_game::Journal;
use super::setting::{self, Values};
use super::table::Table;
use super::tables;
use super::versions::BACKUP;
use chagok_base::json::{self, Value};
use chagok_base::sentence::{Result, Sentence};

/// Size of the largest file that is opened.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// Size of the largest backup that is written: half of `MAX_BYTES`, so that it still opens after an editor has saved it
/// as UTF-16.
pub const MAX_WRITTEN_BYTES: usize = MAX_BYTES / 2 - 1;
/// Size limit of a backup's settings. More would crowd the ranks out of localStorage.
const MAX_SETTINGS_BYTES: usize = 2 * 1024 * 1024;
const MAX_KEY_LENGTH: usize = 80;
/// What stands around a table's id and its JSON.
pub const TABLE_FRAME: &str = r#",["",]"#;
const MARK: &str = "backup";

pub struct Backup {
    pub ranks: Ranks,
    pub progress: Progress,
    pub settings: Values,
    pub games: Vec<KeptGame>,
    /// Newest first.
    pub replays: Vec<ReplayRecord>,
    /// Those that were read from a file, by id. `write` takes the tables to write.
    pub tables: Vec<(String, Table)>,
}

impl Backup {
    /// Validates the whole file; an error names the damaged part. Returns `None` if the document is not a backup.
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
        let fits = |values: &Values| setting::write_values(values).len() <= MAX_SETTINGS_BYTES;
        let settings =
            setting::read_values(document.get("settings")).filter(fits).ok_or_else(|| damaged("settings"))?;
        let progress = match document.get("progress") {
            // Version 1 keeps the progress among the settings.
            Value::Null => progress_in_settings::read(&settings),
            progress => Progress::read(progress.clone()).ok_or_else(|| damaged("progress"))?,
        };
        let games = read_games(document.get("games")).ok_or_else(|| damaged("games"))?;
        let tables = read_tables(document.get("tables")).ok_or_else(|| damaged("tables"))?;
        Ok(Some(Self { ranks, progress, settings, games, replays, tables }))
    }

    /// `tables` has each table's id and JSON.
    pub fn write(&self, tables: &[(String, String)]) -> String {
        let stored = self.games.iter().filter(|kept| kept.is_stored());
        let games: Vec<(&String, Journal)> = stored.map(|kept| (&kept.key, kept.game.journal(0))).collect();
        let mut text = json::write_object(&[
            ("chagok", json::write(&MARK)),
            ("version", BACKUP.version().to_string()),
            ("ranks", self.ranks.write()),
            ("progress", self.progress.write()),
            ("settings", setting::write_values(&self.settings)),
            ("games", json::write(&games)),
            ("replays", json::write(&self.replays)),
        ]);
        // The tables may be most of the text, so they are copied only once.
        text.pop();
        text.reserve(tables.iter().map(|(id, document)| id.len() + document.len() + TABLE_FRAME.len()).sum());
        text += r#","tables":["#;
        for (index, (id, document)) in tables.iter().enumerate() {
            text.extend([if index == 0 { "[\"" } else { ",[\"" }, id, "\",", document, "]"]);
        }
        text + "]}"
    }

    /// Drops replays until the text fits in `max_bytes`, and returns the bytes left for tables. Pinned replays are the
    /// last to be dropped.
    pub fn fit_into(&mut self, max_bytes: usize) -> usize {
        let replays = std::mem::take(&mut self.replays);
        let mut room = max_bytes.saturating_sub(self.write(&[]).len());
        let mut fits = vec![false; replays.len()];
        let pinned = Pins { ranks: &self.ranks, progress: &self.progress }.game_ids();
        for takes_pinned in [true, false] {
            for (record, fits) in replays.iter().zip(&mut fits) {
                if pinned.has(&record.id) == takes_pinned
                    && let Some(room_left) = room.checked_sub(json::write(record).len() + ",".len())
                {
                    room = room_left;
                    *fits = true;
                }
            }
        }
        self.replays = replays.into_iter().zip(fits).filter(|&(_, fits)| fits).map(|(record, _)| record).collect();
        room
    }
}

/// Reads the saved games, each a pair of its key and a journal from byte 0. Some version 1 backups have no such list.
fn read_games(list: &Value) -> Option<Vec<KeptGame>> {
    let read = |pair: &Value| {
        let [key, journal] = pair.list()? else { return None };
        let key = key.text().filter(|key| key.starts_with(GAME_PREFIX) && key.len() <= MAX_KEY_LENGTH)?;
        Some(KeptGame { key: key.into(), game: Journal::read(journal.clone())?.complete(None)? })
    };
    if list.is_null() { Some(Vec::new()) } else { list.list()?.iter().map(read).collect() }
}

/// Reads the tables, each a pair of its id and its document. A version 1 backup has no such list.
fn read_tables(list: &Value) -> Option<Vec<(String, Table)>> {
    let read = |pair: &Value| {
        let [id, table] = pair.list()? else { return None };
        Some((id.text().filter(|id| tables::is_id(id))?.into(), Table::read(table.clone())?))
    };
    if list.is_null() { Some(Vec::new()) } else { list.list()?.iter().map(read).collect() }
}

fn damaged(part: &str) -> Sentence {
    sentence!("error.backup", part)
}
