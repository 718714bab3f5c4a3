//! Knows what was played on each day of the Daily, and the streak.
//!
//! A ranked game is in its rank list. Whatever else there is to know is among the settings, so backups carry it.

use super::profile::Profile;
use super::rank_list::{ListId, RankEntry, is_game_id};
use super::ranks::Ranks;
use super::setting::Setting;
use super::settings::Settings;
use crate::app::host::calendar::{day_at, today};
use crate::app::host::device::Device;
use crate::app::host::outbox::Outbox;
use crate::app::lobby::daily::{DAYS_APART, RULES};
use crate::engine::mode::Mode;

/// It holds the date of the latest game that counted, and the clock's offset then.
const LATEST: &str = "daily.latest";

/// This is the best game of a day.
#[derive(Clone, PartialEq)]
pub struct Best {
    pub game_id: String,
    pub score: i64,
    /// Only a game by the door's rules can have a medal.
    pub rules_id: String,
    pub is_ranked: bool,
}

/// The door's own game comes first, and a ranked one before an unranked one.
pub fn best_of(day: i64, profile: &Profile) -> Option<Best> {
    let ranked = |list: ListId| {
        let entry = profile.ranks.get().top(&list, day).first()?;
        Some(Best { game_id: entry.id.clone(), score: entry.score, rules_id: list.rules, is_ranked: true })
    };
    ranked(ListId { rules: RULES.into(), mode: Mode::Daily })
        .or_else(|| best_unranked(day, &profile.settings))
        .or_else(|| daily_lists(profile.ranks.get()).find_map(ranked))
}

/// Counts the days in a row that have a Daily by any rules. Today need not have been played yet.
pub fn streak(profile: &Profile, device: &dyn Device) -> u32 {
    let today = today(device);
    let lists: Vec<ListId> = daily_lists(profile.ranks.get()).collect();
    let is_marked = |mark: &str, day| profile.settings.text(&name(mark, day)).is_some();
    let lost_day = day_lost_to_the_clock(profile, device);

    let mut streak = 0;
    // After a flight west, the latest day that was played may still lie ahead.
    for day in (0..=today + DAYS_APART).rev() {
        if is_marked("spoken", day) || lists.iter().any(|list| !profile.ranks.get().top(list, day).is_empty()) {
            streak += 1;
        } else if day < today && !is_marked("excused", day) && lost_day != Some(day) {
            break;
        }
    }
    streak
}

/// Call it before a Daily that counts for the streak is stored.
pub fn note_visit(profile: &mut Profile, device: &dyn Device, outbox: &mut Outbox) {
    let date = device.date();
    let mut changes = vec![(LATEST.into(), Some(Setting::Text(format!("{date} {}", device.utc_offset(date)))))];
    if let Some(day) = day_lost_to_the_clock(profile, device) {
        changes.push((name("excused", day), Some(Setting::text("yes"))));
    }
    profile.settings.change(changes, outbox);
}

/// A game in screen-reader mode does not rank, but counts for the streak.
pub fn note_spoken(day: i64, settings: &mut Settings, outbox: &mut Outbox) {
    settings.set(&name("spoken", day), Setting::text("yes"), outbox);
}

pub fn note_unranked(day: i64, game_id: &str, score: i64, settings: &mut Settings, outbox: &mut Outbox) {
    if best_unranked(day, settings).is_none_or(|best| best.score < score) {
        settings.set(&name("best", day), Setting::Text(format!("{score} {game_id}")), outbox);
    }
}

fn best_unranked(day: i64, settings: &Settings) -> Option<Best> {
    let (score, game_id) = settings.text(&name("best", day))?.split_once(' ')?;
    let score = score.parse().ok().filter(|&score| score >= 0 && is_game_id(game_id))?;
    Some(Best { game_id: game_id.into(), score, rules_id: RULES.into(), is_ranked: false })
}

/// In another time zone the latest game falls on another day, which the player never had a chance to play.
fn day_lost_to_the_clock(profile: &Profile, device: &dyn Device) -> Option<i64> {
    let noted = profile.settings.text(LATEST).and_then(|text| {
        let (date, offset) = text.split_once(' ')?;
        Some((date.parse().ok()?, offset.parse().ok()?))
    });
    // The first releases went by UTC, and noted nothing.
    let (date, offset) = noted.or_else(|| Some((latest_entry(profile.ranks.get())?.date, 0)))?;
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

fn name(mark: &str, day: i64) -> String {
    format!("daily.{mark}.{day}")
}
