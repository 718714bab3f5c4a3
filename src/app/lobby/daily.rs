//! In the Daily everyone gets the same blocks on a UTC day. Days are counted from 1970.

use crate::app::host::device::{DAY_MS, Device, Zone};
use crate::app::host::texts::Texts;
use crate::engine::dealer::hash;
use crate::engine::mode::Mode;
use crate::engine::setup::Setup;

/// A saved Daily may have begun this many days ago.
const OLDEST_DAYS: i64 = 400;
const MINUTE_MS: i64 = 60_000;

pub fn today(device: &dyn Device) -> i64 {
    device.date().div_euclid(DAY_MS)
}

pub fn seed(day: i64) -> u64 {
    hash(format!("daily {day}").as_bytes())
}

/// A Daily that ends after midnight still belongs to the day of its blocks. Any other game belongs to today.
pub fn day_of(setup: &Setup, device: &dyn Device) -> i64 {
    day_of_blocks(setup, device).unwrap_or_else(|| today(device))
}

pub fn minutes_to_next(device: &dyn Device) -> i64 {
    let ms_left = DAY_MS - device.date().rem_euclid(DAY_MS);
    (ms_left + MINUTE_MS - 1) / MINUTE_MS
}

pub fn written_day(day: i64, device: &dyn Device) -> String {
    device.day(day.saturating_mul(DAY_MS), Zone::Utc)
}

/// Returns a game's title, with the date if it is a Daily.
pub fn dated_title(setup: &Setup, texts: &Texts, device: &dyn Device) -> String {
    let title = texts.game_title(setup);
    match day_of_blocks(setup, device) {
        Some(day) => format!("{title} {}", written_day(day, device)),
        None => title,
    }
}

fn day_of_blocks(setup: &Setup, device: &dyn Device) -> Option<i64> {
    if setup.mode != Mode::Daily {
        return None;
    }
    let today = today(device);
    (today - OLDEST_DAYS..=today).rev().find(|&day| seed(day) == setup.seed)
}
