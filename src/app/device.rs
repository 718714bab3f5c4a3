//! What the app may ask of the browser and get at once: localStorage, the date and chance.

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub struct Unavailable;

pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// `None` removes it. Must refuse a key that it cannot read.
    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
    /// Milliseconds since 1970.
    fn date(&self) -> i64;
    /// The calendar day of a date, as `YYYY-MM-DD`: the player's own, or else UTC's.
    fn day(&self, date: i64, is_local: bool) -> String;
    fn random(&self) -> u64;
}
