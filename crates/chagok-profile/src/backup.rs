//! The ranks, the progress, the settings, the saved games and the replays in one file.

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
use super::versions::BACKUP;
use chagok_base::json::{self, Value};
use chagok_base::sentence::{Result, Sentence};

/// No larger file is opened.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// A backup is written to half of that, so that it still opens when an editor has saved it as UTF-16.
pub const MAX_WRITTEN_BYTES: usize = MAX_BYTES / 2 - 1;
/// More than this would crowd the ranks out of localStorage.
const MAX_SETTINGS_BYTES: usize = 2 * 1024 * 1024;
const MAX_KEY_LENGTH: usize = 80;
const MARK: &str = "backup";

pub struct Backup {
    pub ranks: Ranks,
    pub progress: Progress,
    pub settings: Values,
    pub games: Vec<KeptGame>,
    /// The newest comes first.
    pub replays: Vec<ReplayRecord>,
}

impl Backup {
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
        let fits = |values: &Values| setting::write_values(values).len() <= MAX_SETTINGS_BYTES;
        let settings =
            setting::read_values(document.get("settings")).filter(fits).ok_or_else(|| damaged("settings"))?;
        let progress = match document.get("progress") {
            // Version 1 has it among the settings.
            Value::Null => progress_in_settings::read(&settings),
            progress => Progress::read(progress.clone()).ok_or_else(|| damaged("progress"))?,
        };
        let games = read_games(document.get("games")).ok_or_else(|| damaged("games"))?;
        Ok(Some(Self { ranks, progress, settings, games, replays }))
    }

    pub fn write(&self) -> String {
        let stored = self.games.iter().filter(|kept| kept.is_stored());
        let games: Vec<(&String, Journal)> = stored.map(|kept| (&kept.key, kept.game.journal(0))).collect();
        json::write_object(&[
            ("chagok", json::write(&MARK)),
            ("version", BACKUP.version().to_string()),
            ("ranks", self.ranks.write()),
            ("progress", self.progress.write()),
            ("settings", setting::write_values(&self.settings)),
            ("games", json::write(&games)),
            ("replays", json::write(&self.replays)),
        ])
    }

    /// Leaves out replays until its text has at most this length. Pinned ones go last.
    pub fn fit_into(&mut self, max_bytes: usize) {
        let replays = std::mem::take(&mut self.replays);
        let mut room = max_bytes.saturating_sub(self.write().len());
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
    }
}

/// Each game is its key and a journal from byte 0. Some backups of version 1 leave the list out.
fn read_games(list: &Value) -> Option<Vec<KeptGame>> {
    let read = |pair: &Value| {
        let [key, journal] = pair.list()? else { return None };
        let key = key.text().filter(|key| key.starts_with(GAME_PREFIX) && key.len() <= MAX_KEY_LENGTH)?;
        Some(KeptGame { key: key.into(), game: Journal::read(journal.clone())?.complete(None)? })
    };
    if list.is_null() { Some(Vec::new()) } else { list.list()?.iter().map(read).collect() }
}

fn damaged(part: &str) -> Sentence {
    sentence!("error.backup", part)
}
