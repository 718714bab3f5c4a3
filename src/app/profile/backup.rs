//! Ranks, settings and replays as one file, and the records that IndexedDB keeps of ranks and replays.

use super::ranks::{Ranks, is_game_id};
use super::store::{VERSION, is_current};
use super::{App, Effect, Shared, settings};
use crate::engine::replay::MAX_CODE_LENGTH;
use crate::engine::setup::Mode;
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Result;

/// Replays that no rank entry needs are kept up to this number.
const MAX_UNRANKED_REPLAYS: usize = 100;

pub fn is_backup(document: &Value) -> bool {
    document.get("chagok").text() == Some("backup")
}

pub fn is_replay_record(record: &Value) -> bool {
    is_current(record)
        && record.get("id").text().is_some_and(is_game_id)
        && record.get("code").text().is_some_and(|code| code.len() <= MAX_CODE_LENGTH)
        && record.get("mode").text().and_then(Mode::parse).is_some()
}

impl App {
    pub fn export(&mut self, replays: Vec<Value>) -> Shared {
        self.ranks.sync(&mut self.store);
        let backup = object! {
            "chagok": "backup", "version": VERSION, "ranks": self.ranks.to_value(),
            "settings": self.settings.values.clone(), "replays": replays,
        };
        Shared { note: "share.backup", text: json::write(&backup), file_name: "chagok-backup.json" }
    }

    /// Checks the whole file before it changes anything.
    pub(super) fn import(&mut self, backup: &Value) -> Result<()> {
        if backup.get("version").int() > Some(VERSION) {
            return Err(sentence!("error.newer"));
        }
        let damaged = |part: &str| sentence!("error.backup", part);
        let ranks = Ranks::read(backup.get("ranks")).ok_or_else(|| damaged("ranks"))?;
        let replays = backup.get("replays").list().filter(|replays| replays.iter().all(is_replay_record));
        let replays = replays.ok_or_else(|| damaged("replays"))?;
        if !settings::are_valid(backup.get("settings")) {
            return Err(damaged("settings"));
        }
        let entries: usize = ranks.lists.iter().map(|list| list.entries.len()).sum();
        self.ranks.sync(&mut self.store);
        self.ranks.merge(ranks, false);
        self.store_ranks();
        self.set_all(backup.get("settings"));
        self.effects.push(Effect::StoreReplays(replays.to_vec()));
        self.notify(sentence!("notice.imported", entries, replays.len()));
        Ok(())
    }

    /// Takes in another copy of the ranks, and what is stored now. Returns them all.
    pub fn merge_ranks(&mut self, copy: &Value) -> Value {
        self.ranks.merge(Ranks::read(copy).unwrap_or_default(), true);
        self.ranks.sync(&mut self.store);
        self.ranks.to_value()
    }

    /// Orders stored replays, given oldest first, by which to give up first. The number says how many are surplus now.
    pub fn expendable_replays(&self, ids: Vec<String>) -> (Vec<String>, usize) {
        let (ranked, mut unranked): (Vec<_>, Vec<_>) = ids.into_iter().partition(|id| self.ranks.has_game(id));
        let surplus = unranked.len().saturating_sub(MAX_UNRANKED_REPLAYS);
        unranked.extend(ranked);
        (unranked, surplus)
    }

    pub fn warn_of_storage(&mut self) {
        self.store.warn(sentence!("notice.storage"));
    }
}
