//! Finds the player's best game for a table, and recognises it among the collected results.

use chagok_base::calendar::week_of;
use chagok_base::device::Device;
use chagok_base::name;
use chagok_engine::daily;
use chagok_engine::setup::Setup;
use chagok_net::entry::Standing;
use chagok_net::standings::Standings;
use chagok_profile::days;
use chagok_profile::profile::Profile;
use chagok_profile::rank_list::{ListId, RankEntry};
use chagok_profile::request::ReplayUse;

/// Returns the player's ranked results, best first. `day` is the Daily's, or `None` for a contest.
pub fn own_results<'a>(setup: &Setup, day: Option<i64>, profile: &'a Profile) -> &'a [RankEntry] {
    profile.ranks.get().top(&ListId::of_setup(setup), day.unwrap_or(0))
}

/// Returns the name that the player last used on an earlier day of this week, if their present one is new to it.
pub fn earlier_name<'a>(daily: &Setup, day: i64, profile: &'a Profile, device: &dyn Device) -> Option<&'a str> {
    let present = name::key(profile.settings.player_name()?, device);
    let results = (week_of(day).start..day).filter_map(|day| own_results(daily, Some(day), profile).first());
    let mut names = results.map(|best| best.name.as_str()).filter(|name| !name.is_empty());
    let is_new = !present.is_empty() && names.clone().all(|name| name::key(name, device) != present);
    names.next_back().filter(|_| is_new)
}

pub struct OwnBest {
    /// The id of the game and of its replay.
    pub id: String,
    pub score: i64,
    /// 0 for a Daily that was played late, since only its score is kept.
    pub time_ms: u32,
}

impl OwnBest {
    pub fn find(setup: &Setup, day: Option<i64>, profile: &Profile) -> Option<Self> {
        let of_day = day.filter(|_| setup.rules.id == daily::RULES).and_then(|day| days::modern_best_of(day, profile));
        if let Some(late) = of_day.filter(|best| !best.is_ranked) {
            return Some(Self { id: late.game_id, score: late.score, time_ms: 0 });
        }
        let best = own_results(setup, day, profile).first()?;
        Some(Self { id: best.id.clone(), score: best.score, time_ms: best.time_ms })
    }
}

/// Asks for the replay of the player's best, if it may be in the table under an earlier name or none. A friend can tie
/// its score and its time, so only the moves tell.
pub fn seek_in(standings: &mut Standings, day: Option<i64>, profile: &Profile) {
    let Some(best) = standings.contest().and_then(|setup| OwnBest::find(setup, day, profile)) else { return };
    let own_name = profile.settings.player_name().filter(|name| !name.is_empty());
    let may_be_best = |row: &Standing| row.score == best.score && own_name != Some(&row.name);
    if standings.table().iter().any(may_be_best) && standings.seek_game(&best.id) {
        profile.replays.fetch(&[best.id], ReplayUse::Recognise);
    }
}
