//! The device answers at once. It has localStorage, the date and chance.

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub struct Unavailable;

#[derive(Clone, Copy, PartialEq)]
pub enum Zone {
    Local,
    Utc,
}

pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// `None` removes it. This must refuse a key that it cannot read.
    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
    /// Returns the milliseconds since 1970.
    fn date(&self) -> i64;
    /// Writes the calendar day of a date as `YYYY-MM-DD`.
    fn day(&self, date: i64, zone: Zone) -> String;
    fn random(&self) -> u64;
}
