//! The browser's synchronous services, as a trait: localStorage, sessionStorage, the date and random numbers.

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The error for storage that cannot be read or written.
pub struct Unavailable;

#[derive(Clone, Copy, PartialEq)]
pub enum DayStyle<'a> {
    /// "2030-01-18".
    Digits,
    /// "Friday 18 January", in the given locale.
    Weekday(&'a str),
    /// "January 2030", in the given locale.
    Month(&'a str),
}

pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// Stores a text, or removes the key if given `None`. Must refuse to overwrite a key that it cannot read.
    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    /// Reads from sessionStorage, which survives a reload and is private to one tab.
    fn read_for_tab(&self, key: &str) -> Option<String>;
    fn write_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
    /// Returns the milliseconds since 1970.
    fn date(&self) -> i64;
    /// Returns how many milliseconds the player's clock is ahead of UTC at a date.
    fn utc_offset(&self, date: i64) -> i64;
    /// Formats a day, counted from 1 January 1970.
    fn write_day(&self, day: i64, style: DayStyle) -> String;
    /// Returns the text in Unicode's form NFKC and in lower case. The browser has the tables for that.
    fn fold(&self, text: &str) -> String;
    fn random(&self) -> u64;
}
