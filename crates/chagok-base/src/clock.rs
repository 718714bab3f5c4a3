//! Converts between game time and the page's clock.

/// Milliseconds on the page's clock.
pub type Instant = i64;
/// A length of time on the page's clock, in milliseconds.
pub type Millis = i64;

pub fn earliest<T: Copy + Ord>(times: &[Option<T>]) -> Option<T> {
    times.iter().flatten().min().copied()
}

/// The clock of a running game. A paused game has no stopwatch.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    since: Instant,
    game_ms: i64,
    speed_percent: i64,
}

impl Stopwatch {
    pub fn start(now: Instant, game_ms: u32, speed_percent: u32) -> Self {
        Self { since: now, game_ms: game_ms.into(), speed_percent: speed_percent.into() }
    }

    /// Keeps `ms` of page time from counting as game time.
    pub fn discount_stall(&mut self, ms: Millis) {
        self.since += ms;
    }

    pub fn game_time(self, now: Instant) -> u32 {
        (self.game_ms + (now - self.since).max(0) * self.speed_percent / 100).try_into().unwrap_or(u32::MAX)
    }

    /// Returns the first instant at which game time reaches `game_ms`.
    pub fn page_time(self, game_ms: u32) -> Instant {
        self.since + ((i64::from(game_ms) - self.game_ms) * 100 + self.speed_percent - 1) / self.speed_percent
    }
}
