//! A backup is the ranks, the settings, the saved games and the replays in one file.

use super::format::BACKUP;
use super::kept_game::KeptGame;
use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use super::request::GAME_PREFIX;
use super::saved_game::Tail;
use super::setting::{self, Values};
use crate::json::{self, Value};
use crate::sentence::{Result, Sentence};
use serde::Serialize;

/// No larger file is opened.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// A backup is written to half of that, so that it still opens when an editor has saved it as UTF-16.
pub const MAX_WRITTEN_BYTES: usize = MAX_BYTES / 2 - 1;
const MAX_KEY_LENGTH: usize = 80;
const MARK: &str = "backup";

#[derive(Serialize)]
pub struct Backup {
    chagok: &'static str,
    version: u32,
    pub ranks: Ranks,
    pub settings: Values,
    /// Each is a whole game in the form of a tail, under its key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<(String, Tail)>,
    pub replays: Vec<ReplayRecord>,
}

impl Backup {
    /// The replays come newest first. Where not all fit into `max_bytes`, those with a rank are taken first.
    pub fn new(
        ranks: &Ranks,
        settings: &Values,
        games: &[KeptGame],
        replays: Vec<ReplayRecord>,
        max_bytes: usize,
    ) -> Self {
        let mut backup = Self::without_replays(ranks.clone(), settings.clone());
        backup.games =
            games.iter().filter(|kept| kept.is_stored()).map(|kept| (kept.key.clone(), kept.game.tail(0))).collect();
        let mut room = max_bytes.saturating_sub(json::write(&backup).len());
        let mut fits = vec![false; replays.len()];
        let ranked = ranks.game_ids();
        for takes_ranked in [true, false] {
            for (record, fits) in replays.iter().zip(&mut fits) {
                if ranked.contains(record.id.as_str()) == takes_ranked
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
        let games = read_games(document.get("games")).ok_or_else(|| damaged("games"))?;
        Ok(Some(Self { games, replays, ..Self::without_replays(ranks, settings) }))
    }

    pub fn saved_games(&self) -> Vec<KeptGame> {
        let whole =
            |(key, tail): &(String, Tail)| Some(KeptGame { key: key.clone(), game: tail.clone().complete(None)? });
        self.games.iter().filter_map(whole).collect()
    }

    fn without_replays(ranks: Ranks, settings: Values) -> Self {
        Self { chagok: MARK, version: BACKUP.version(), ranks, settings, games: Vec::new(), replays: Vec::new() }
    }
}

/// A backup without saved games leaves the list out.
fn read_games(list: &Value) -> Option<Vec<(String, Tail)>> {
    let read = |pair: &Value| {
        let [key, tail] = pair.list()? else { return None };
        let key = key.text().filter(|key| key.starts_with(GAME_PREFIX) && key.len() <= MAX_KEY_LENGTH)?;
        let tail = Tail::read(tail.clone()).filter(|tail| tail.clone().complete(None).is_some())?;
        Some((key.into(), tail))
    };
    if list.is_null() { Some(Vec::new()) } else { list.list()?.iter().map(read).collect() }
}

fn damaged(part: &str) -> Sentence {
    sentence!("error.backup", part)
}
