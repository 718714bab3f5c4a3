//! Exports every store to a backup, and merges a backup into them. Both take several replies from storage.

use super::{Archive, Arrival, Profile, reading_mirrors};
use crate::backup::{Backup, MAX_WRITTEN_BYTES, TABLE_FRAME};
use crate::kept_game::KeptGame;
use crate::progress::EndedGame;
use crate::replay_record::ReplayRecord;
use crate::replica::Document;
use crate::request::{GAME_PREFIX, Imported, Purpose, REPLAY_PREFIX, StorageRequest, TABLE_PREFIX};
use crate::tables::Added;
use chagok_base::sentence::Sentence;

impl Profile {
    /// Merges a backup. The notice of what was imported follows once all of it has been written.
    pub fn import(&mut self, backup: Backup) {
        let Backup { ranks, progress, settings, games, replays, tables } = backup;
        self.tables.import(tables);
        let ranks = self.ranks.change(|ours| ours.restore(ranks));
        let has_progress = self.progress.change(|ours| {
            let before = ours.clone();
            ours.merge(progress);
            *ours != before
        });
        self.settings.import(settings);
        let so_far = Imported { ranks, has_progress, ..Imported::default() };
        let request = reading_mirrors(Purpose::Import { so_far, games, replays });
        self.outbox.ask_storage(request.reading(GAME_PREFIX).reading(REPLAY_PREFIX));
    }

    /// Reads everything that a backup needs from IndexedDB. Answered by `Arrival::Export`.
    pub fn prepare_backup(&self) {
        let request = reading_mirrors(Purpose::Export).reading(GAME_PREFIX).reading(REPLAY_PREFIX);
        self.outbox.ask_storage(request.listing(TABLE_PREFIX));
    }

    /// Returns the text of a backup. The game on the board is passed in, since its last save may have failed.
    pub fn backup(&mut self, on_board: Option<KeptGame>, Archive { replays, mut tables }: Archive) -> String {
        self.sync();
        let mut games = self.saves.kept().to_vec();
        games.retain(|kept| on_board.as_ref().is_none_or(|on_board| on_board.key != kept.key));
        games.retain(|kept| !self.is_outdated(&kept.game));
        games.extend(on_board);
        let stored = replays.len();
        let (ranks, progress) = (self.ranks.get().clone(), self.progress.get().clone());
        let mut backup =
            Backup { ranks, progress, settings: self.settings.export(), games, replays, tables: Vec::new() };
        let mut room = backup.fit_into(MAX_WRITTEN_BYTES);
        let table_count = tables.len();
        tables.retain(|(id, document)| {
            let room_left = room.checked_sub(id.len() + document.len() + TABLE_FRAME.len());
            room = room_left.unwrap_or(room);
            room_left.is_some()
        });
        if tables.len() < table_count {
            self.outbox.notify(sentence!("notice.tables-left-out", table_count - tables.len()));
        }
        if backup.replays.len() < stored {
            self.outbox.notify(sentence!("notice.left-out", stored - backup.replays.len()));
        }
        backup.write(&tables)
    }

    pub(super) fn note_import_written(&mut self, imported: Imported, is_stored: bool) {
        self.untold_import = Some((imported, is_stored));
        self.tell_of_import();
    }

    pub(super) fn finished_export(&mut self) -> Option<Arrival> {
        let tables = self.tables.take_export()?;
        Some(Arrival::Export(Archive { replays: std::mem::take(&mut self.exported_replays), tables }))
    }

    pub(super) fn tell_of_import(&mut self) {
        if let Some((imported, is_stored)) = self.untold_import
            && let Some(results) = self.tables.take_imported()
        {
            self.untold_import = None;
            self.outbox.notify(import_notice(imported, results, is_stored));
        }
    }

    /// Adds a backup's saved games and replays. `stored` is every replay in IndexedDB, oldest first.
    pub(super) fn import_games_and_replays(
        &mut self,
        mut imported: Imported,
        games: Vec<KeptGame>,
        mut replays: Vec<ReplayRecord>,
        stored: &[ReplayRecord],
    ) {
        // Earlier releases kept no tombstones, but a game that has a replay must have ended.
        let is_saved = |id: &str| games.iter().chain(self.saves.kept()).any(|kept| kept.game.id == id);
        let finished = replays.iter().chain(stored).filter(|record| !record.can_be_undone() && is_saved(&record.id));
        let endings: Vec<EndedGame> = finished.map(ending_of).collect();
        self.progress.change(|progress| endings.into_iter().for_each(|ending| progress.note_ended(ending)));

        for kept in games {
            imported.games += usize::from(!self.is_outdated(&kept.game) && self.saves.import(kept));
        }
        replays.retain(|record| match stored.binary_search_by(|other| other.id.cmp(&record.id)) {
            Ok(index) => self.pins().prefers(record, &stored[index]) && !record.is_other_game_than(&stored[index]),
            Err(_) => true,
        });
        imported.replays = replays.len();
        self.replays.write(StorageRequest::new(Purpose::StoreImported(imported)), replays);
    }
}

fn import_notice(
    Imported { ranks, replays, games, has_progress }: Imported,
    results: Added,
    is_stored: bool,
) -> Sentence {
    let counts = match games {
        0 => sentence!("notice.imported", ranks, replays),
        _ => sentence!("notice.imported-games", ranks, replays, games),
    };
    let more = [
        (results.new > 0).then(|| sentence!("notice.imported-results", results.new)),
        has_progress.then(|| sentence!("notice.imported-progress")),
        (results.refused > 0).then(|| sentence!("table.full", results.refused)),
        (!is_stored).then(|| sentence!("notice.storage")),
    ];
    more.into_iter().flatten().fold(counts, Sentence::because)
}

fn ending_of(record: &ReplayRecord) -> EndedGame {
    EndedGame { date: record.date, id: record.id.clone(), score: record.score(), time_ms: record.time_ms }
}
