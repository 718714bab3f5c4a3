//! Works out each day's best Daily and the streak, from ranked games in the ranks and unranked ones in the progress.

use super::profile::Profile;
use super::progress::DayBest;
use super::rank_list::{ListId, RankEntry};
use super::ranks::Ranks;
use chagok_base::calendar::{day_at, today};
use chagok_base::device::Device;
use chagok_engine::daily::{DAYS_APART, RULES};
use chagok_engine::mode::Mode;

#[derive(Clone, PartialEq)]
pub struct Best {
    pub game_id: String,
    pub score: i64,
    /// The rule set's id. Medals are awarded only under Modern rules.
    pub rules_id: String,
    pub is_ranked: bool,
}

impl Best {
    fn ranked(list: ListId, day: i64, ranks: &Ranks) -> Option<Self> {
        let entry = ranks.top(&list, day).first()?;
        Some(Self { game_id: entry.id.clone(), score: entry.score, rules_id: list.rules, is_ranked: true })
    }

    fn unranked(best: &DayBest, rules_id: &str) -> Self {
        Self { game_id: best.id.clone(), score: best.score, rules_id: rules_id.into(), is_ranked: false }
    }
}

/// Returns the best under Modern rules, or else a game under other rules.
pub fn best_of(day: i64, profile: &Profile) -> Option<Best> {
    let (ranks, progress) = (profile.ranks.get(), profile.progress.get());
    modern_best_of(day, profile)
        .or_else(|| daily_lists(ranks).find_map(|list| Best::ranked(list, day, ranks)))
        .or_else(|| progress.other_best_of(day).map(|(best, rules_id)| Best::unranked(best, rules_id)))
}

/// Returns the higher of the ranked and the unranked best under Modern rules.
pub fn modern_best_of(day: i64, profile: &Profile) -> Option<Best> {
    let ranked = Best::ranked(ListId { rules: RULES.into(), mode: Mode::Daily }, day, profile.ranks.get());
    match profile.progress.get().best_of(day) {
        Some(best) if ranked.as_ref().is_none_or(|ranked| ranked.score < best.score) => {
            Some(Best::unranked(best, RULES))
        }
        _ => ranked,
    }
}

/// Counts the days in a row that have a Daily by any rules. Today need not have been played yet.
pub fn streak(profile: &Profile, device: &dyn Device) -> u32 {
    let today = today(device);
    let lists: Vec<ListId> = daily_lists(profile.ranks.get()).collect();
    let progress = profile.progress.get();
    let lost_day = day_lost_to_the_clock(profile, device);

    let mut streak = 0;
    // After a flight west, the latest day that was played may still lie ahead.
    for day in (0..=today + DAYS_APART).rev() {
        if progress.is_streak_day(day) || lists.iter().any(|list| !profile.ranks.get().top(list, day).is_empty()) {
            streak += 1;
        } else if day < today && !progress.is_excused(day) && lost_day != Some(day) {
            break;
        }
    }
    streak
}

/// Records a day as played, with the present date and time zone, and excuses any day that a change of zone skipped.
pub fn add_to_streak(day: i64, profile: &mut Profile, device: &dyn Device) {
    let lost_day = day_lost_to_the_clock(profile, device);
    let date = device.date();
    profile.progress.change(|progress| {
        progress.note_streak_day(day);
        progress.note_latest_daily(date, device.utc_offset(date));
        if let Some(lost_day) = lost_day {
            progress.excuse(lost_day);
        }
    });
}

/// Returns the day to excuse after a change of time zone. In the new zone, the latest game may fall on a different day,
/// whose Daily the player never had a chance to play.
fn day_lost_to_the_clock(profile: &Profile, device: &dyn Device) -> Option<i64> {
    // The first releases counted days in UTC, and recorded no time zone.
    let in_utc = || Some((latest_entry(profile.ranks.get())?.date, 0));
    let (date, offset) = profile.progress.get().latest_daily().or_else(in_utc)?;
    (offset != device.utc_offset(date)).then(|| day_at(date, device))
}

fn latest_entry(ranks: &Ranks) -> Option<&RankEntry> {
    let latest_days =
        daily_lists(ranks).filter_map(|list| Some(ranks.top(&list, ranks.list(&list)?.entries().first()?.day())));
    latest_days.flatten().max_by_key(|entry| entry.date)
}

fn daily_lists(ranks: &Ranks) -> impl Iterator<Item = ListId> {
    ranks.lists().map(|(list, _)| list).filter(|list| list.mode == Mode::Daily)
}
