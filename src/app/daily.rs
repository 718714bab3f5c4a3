//! The Daily: everyone gets the same blocks on a UTC day. Days are counted from 1970.

use super::device::DAY_MS;
use super::world::World;
use crate::engine::dealer::hash;
use crate::engine::mode::Mode;
use crate::engine::setup::Setup;

/// How long ago a saved Daily may have begun.
const OLDEST_DAYS: i64 = 400;

pub fn today(world: &World) -> i64 {
    world.device.date().div_euclid(DAY_MS)
}

pub fn seed(day: i64) -> u64 {
    hash(format!("daily {day}").as_bytes())
}

/// A Daily that ends after midnight still belongs to the day of its blocks.
pub fn day_of(setup: &Setup, world: &World) -> i64 {
    let today = today(world);
    (today - OLDEST_DAYS..=today)
        .rev()
        .take_while(|_| setup.mode == Mode::Daily)
        .find(|&day| seed(day) == setup.seed)
        .unwrap_or(today)
}

pub fn minutes_to_next(world: &World) -> i64 {
    (DAY_MS - world.device.date().rem_euclid(DAY_MS) + 59_999) / 60_000
}

/// A game's title, with the date if it is a Daily.
pub fn dated_title(setup: &Setup, world: &World) -> String {
    let (title, day) = (world.texts.game_title(setup), day_of(setup, world));
    if setup.mode == Mode::Daily && seed(day) == setup.seed {
        format!("{title} {}", world.device.day(day * DAY_MS, false))
    } else {
        title
    }
}
