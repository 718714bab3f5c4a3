//! Sets up the Daily, in which everyone gets the same blocks on the same calendar date, wherever they are.

use crate::texts::Texts;
use chagok_base::calendar::today;
use chagok_base::device::{DayStyle, Device};
use chagok_base::sentence::Result;
use chagok_engine::daily::{RULES, seed};
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_profile::setting::Switch;
use chagok_profile::settings::Settings;
use std::rc::Rc;

/// How many days back a Daily can still be played.
const PLAYABLE_DAYS: i64 = 366;

/// Builds the Daily for a day. Earlier days are playable but unranked.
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

/// Returns the day that a game counts for: a Daily's own day, even if it ends after midnight, or else today.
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

/// Returns the written date of a Daily that is not today's, or `None` for any other game.
pub fn date_unless_today(setup: &Setup, device: &dyn Device) -> Option<String> {
    let day = day_of_blocks(setup, device).filter(|&day| day != today(device))?;
    Some(device.write_day(day, DayStyle::Digits))
}

/// Returns the day whose Daily this setup is, or `None` for any other game.
pub fn day_of_blocks(setup: &Setup, device: &dyn Device) -> Option<i64> {
    chagok_engine::daily::day_of(setup, today(device))
}
