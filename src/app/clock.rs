//! Relates the page's clock to a game's own time, which stands still in pause.

use super::Instant;

#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    running: Option<Lap>,
}

#[derive(Clone, Copy)]
struct Lap {
    since: Instant,
    game_ms: i64,
    speed_percent: i64,
}

impl Stopwatch {
    pub fn start(&mut self, now: Instant, game_ms: u32, speed_percent: u32) {
        self.running = Some(Lap { since: now, game_ms: game_ms.into(), speed_percent: speed_percent.into() });
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn leave_out(&mut self, ms: Instant) {
        if let Some(lap) = &mut self.running {
            lap.since += ms;
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn game_time(&self, now: Instant) -> Option<u32> {
        let lap = self.running?;
        Some((lap.game_ms + (now - lap.since) * lap.speed_percent / 100).try_into().unwrap_or(u32::MAX))
    }

    pub fn page_time(&self, game_ms: u32) -> Option<Instant> {
        let lap = self.running?;
        Some(lap.since + ((i64::from(game_ms) - lap.game_ms) * 100 + lap.speed_percent - 1) / lap.speed_percent)
    }
}
