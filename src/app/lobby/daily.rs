//! In the Daily everyone gets the same blocks on the same date, wherever they are.

use crate::app::host::texts::Texts;
use crate::app::storage::setting::Switch;
use crate::app::storage::settings::Settings;
use chagok_base::calendar::today;
use chagok_base::device::{DayStyle, Device};
use chagok_base::hash::hash;
use chagok_base::sentence::Result;
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use std::rc::Rc;

/// The door opens the Daily of these rules.
pub const RULES: &str = "modern";
/// Two places on Earth are at most this many dates apart.
pub const DAYS_APART: i64 = 2;
/// A Daily's blocks are known for this many days.
const KNOWN_DAYS: i64 = 400;
const PLAYABLE_DAYS: i64 = 366;

pub fn seed(day: i64) -> u64 {
    hash(format!("daily {day}").as_bytes())
}

/// It is the same game on every page. Only today's ranks.
pub fn setup(day: i64, settings: &Settings, device: &dyn Device) -> Result<Setup> {
    Ok(setup_by(Rules::from_source(RULES)?, day, settings, device))
}

pub fn setup_by(rules: Rc<Rules>, day: i64, settings: &Settings, device: &dyn Device) -> Setup {
    let gravity = !settings.is_on(Switch::Spoken);
    let ranked = gravity && day == today(device);
    Setup { gravity, ranked, handling: settings.handling(), ..Setup::new(rules, Mode::Daily, seed(day)) }
}

pub fn can_be_played(day: i64, today: i64) -> bool {
    (today - PLAYABLE_DAYS..=today).contains(&day)
}

/// A Daily that ends after midnight still belongs to the day of its blocks. Any other game belongs to today.
pub fn day_of(setup: &Setup, device: &dyn Device) -> i64 {
    day_of_blocks(setup, device).unwrap_or_else(|| today(device))
}

/// Returns a game's title, with the date if it is a Daily.
pub fn dated_title(setup: &Setup, texts: &Texts, device: &dyn Device) -> String {
    let title = texts.game_title(setup);
    match day_of_blocks(setup, device) {
        Some(day) => format!("{title} {}", device.write_day(day, DayStyle::Digits)),
        None => title,
    }
}

pub fn day_of_blocks(setup: &Setup, device: &dyn Device) -> Option<i64> {
    if setup.mode != Mode::Daily || setup.has_position() {
        return None;
    }
    let today = today(device);
    (today - KNOWN_DAYS..=today + DAYS_APART).rev().find(|&day| seed(day) == setup.seed)
}
