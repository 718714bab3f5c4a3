//! The Daily deals the same blocks on the same date, everywhere. Days count from 1970.

use super::mode::Mode;
use super::setup::Setup;
use chagok_base::hash::hash;

/// The rule set of the Daily that has medals.
pub const RULES: &str = "modern";
/// Two places on Earth are at most this many dates apart.
pub const DAYS_APART: i64 = 2;
/// How far back a seed is recognised as a Daily's.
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
