//! The device answers at once. It has localStorage, sessionStorage, the date and chance.

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub struct Unavailable;

#[derive(Clone, Copy, PartialEq)]
pub enum DayStyle<'a> {
    /// It reads as "2030-01-18".
    Digits,
    /// It reads as "Friday 18 January" in this locale.
    Weekday(&'a str),
    /// It reads as "January 2030" in this locale.
    Month(&'a str),
}

pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// `None` removes it. This must refuse a key that it cannot read.
    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    /// What is kept for a tab outlasts a reload, and no other tab sees it.
    fn read_for_tab(&self, key: &str) -> Option<String>;
    fn write_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
    /// Returns the milliseconds since 1970.
    fn date(&self) -> i64;
    /// Says how many milliseconds the player's clock is ahead of UTC at a date.
    fn utc_offset(&self, date: i64) -> i64;
    /// Days count from 1970.
    fn write_day(&self, day: i64, style: DayStyle) -> String;
    fn random(&self) -> u64;
}
