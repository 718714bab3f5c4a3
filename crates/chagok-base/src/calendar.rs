//! Date arithmetic in the player's time zone.
//!
//! A `date` is milliseconds since 1970, and a `day` is a local calendar day counted from 1 January 1970.

use super::device::{DAY_MS, DayStyle, Device};
use std::ops::Range;

const MINUTE_MS: i64 = 60_000;
const LONGEST_MONTH: i64 = 31;
/// Weekday of 1 January 1970, a Thursday.
const FIRST_WEEKDAY: i64 = 3;

pub fn today(device: &dyn Device) -> i64 {
    day_at(device.date(), device)
}

pub fn day_at(date: i64, device: &dyn Device) -> i64 {
    date.saturating_add(device.utc_offset(date)).div_euclid(DAY_MS)
}

pub fn written_date(date: i64, device: &dyn Device) -> String {
    device.write_day(day_at(date, device), DayStyle::Digits)
}

pub fn minutes_to_midnight(device: &dyn Device) -> i64 {
    (ms_to_midnight(device) + MINUTE_MS - 1) / MINUTE_MS
}

pub fn ms_to_midnight(device: &dyn Device) -> i64 {
    let now = device.date();
    let midnight_in_utc = (today(device) + 1) * DAY_MS;
    // The UTC offset may change before midnight, as it does for daylight saving time.
    let midnight = midnight_in_utc - device.utc_offset(midnight_in_utc - device.utc_offset(now));
    (midnight - now).max(1)
}

/// Returns the day of the week, where Monday is 0.
pub fn weekday(day: i64) -> i64 {
    (day + FIRST_WEEKDAY).rem_euclid(7)
}

/// Returns the days of the week that contains `day`. It runs from Monday, wherever the player is.
pub fn week_of(day: i64) -> Range<i64> {
    let monday = day - weekday(day);
    monday..monday + 7
}

/// Returns the days of the month that contains `day`.
pub fn month_of(day: i64, device: &dyn Device) -> Range<i64> {
    let first_of_month = |day: i64| {
        let written = device.write_day(day, DayStyle::Digits);
        let number: i64 = written.rsplit('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(1);
        day - (number - 1)
    };
    let first = first_of_month(day);
    first..first_of_month(first + LONGEST_MONTH)
}
