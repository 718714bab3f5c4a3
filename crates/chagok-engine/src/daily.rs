//! Seeds for the Daily, which deals everyone the same blocks on the same date. Days count from 1 January 1970.

use super::mode::Mode;
use super::setup::Setup;
use chagok_base::hash::hash;

/// The only rule set under which the Daily awards medals.
pub const RULES: &str = "modern";
/// Largest difference between the local dates of two places on Earth.
pub const DAYS_APART: i64 = 2;
/// Number of past days whose seeds `day_of` recognises.
const KNOWN_DAYS: i64 = 400;

pub fn seed(day: i64) -> u64 {
    hash(format!("daily {day}").as_bytes())
}

/// Returns the day whose blocks this game has, if it is a recent Daily.
pub fn day_of(setup: &Setup, today: i64) -> Option<i64> {
    if setup.mode != Mode::Daily || setup.has_position() {
        return None;
    }
    (today - KNOWN_DAYS..=today + DAYS_APART).rev().find(|&day| seed(day) == setup.seed)
}
