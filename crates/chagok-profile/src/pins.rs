//! Finds the pinned replays: those that a rank entry or a day's best refers to. They are never pruned.

use super::progress::Progress;
use super::ranks::Ranks;
use super::replay_record::ReplayRecord;
use chagok_base::sorted_set::SortedSet;

#[derive(Clone, Copy)]
pub struct Pins<'a> {
    pub ranks: &'a Ranks,
    pub progress: &'a Progress,
}

impl<'a> Pins<'a> {
    pub fn game_ids(self) -> SortedSet<&'a str> {
        let mut ids = self.ranks.game_ids();
        ids.unite(Vec::from_iter(self.progress.kept_dailies().map(|best| best.id.as_str())).into());
        ids
    }

    /// Returns whether `record` should replace `other`, another ending of the same game. An undamaged replay wins, then
    /// a pinned one, then the better result.
    pub fn prefers(self, record: &ReplayRecord, other: &ReplayRecord) -> bool {
        let soundness = |record: &ReplayRecord| (record.replay().is_some(), self.points_to(record));
        record.code != other.code && (soundness(record), record.merit()) > (soundness(other), other.merit())
    }

    fn points_to(self, record: &ReplayRecord) -> bool {
        let (id, score) = (&record.id, record.score());
        self.ranks.entries().any(|entry| (&entry.id, entry.score, entry.time_ms) == (id, score, record.time_ms))
            || self.progress.kept_dailies().any(|best| (&best.id, best.score) == (id, score))
    }
}
