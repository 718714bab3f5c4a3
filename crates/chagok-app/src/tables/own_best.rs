//! Finds the player's best game for a table, and recognises it among the collected results.

use chagok_engine::daily;
use chagok_engine::setup::Setup;
use chagok_net::entry::Standing;
use chagok_profile::days;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::{ListId, RankEntry};

/// Returns the player's ranked results, best first. `day` is the Daily's, or `None` for a contest.
pub fn own_results<'a>(setup: &Setup, day: Option<i64>, profile: &'a Profile) -> &'a [RankEntry] {
    profile.ranks.get().top(&ListId::of_setup(setup), day.unwrap_or(0))
}

pub struct OwnBest {
    /// The id of the game and of its replay.
    pub id: String,
    pub score: i64,
    /// Unknown for a Daily that was played late, since that has no rank.
    pub time_ms: Option<u32>,
}

impl OwnBest {
    pub fn find(setup: &Setup, day: Option<i64>, profile: &Profile) -> Option<Self> {
        let of_day = day.filter(|_| setup.rules.id == daily::RULES).and_then(|day| days::best_of(day, profile));
        if let Some(late) = of_day.filter(|best| !best.is_ranked) {
            return Some(Self { id: late.game_id, score: late.score, time_ms: None });
        }
        let best = own_results(setup, day, profile).first()?;
        Some(Self { id: best.id.clone(), score: best.score, time_ms: Some(best.time_ms) })
    }

    /// Returns whether a collected result looks like this game. A score alone is too little to claim a row with a name.
    pub fn may_be(&self, row: &Standing) -> bool {
        self.score == row.score && self.time_ms.map_or(row.name.is_empty(), |time_ms| time_ms == row.time_ms)
    }
}
