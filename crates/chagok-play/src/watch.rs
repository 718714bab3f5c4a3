//! The replay viewer: plays a replay on the board, with pause, seeking and a choice of speed.

use chagok_base::clock::{Instant, Millis, Stopwatch, earliest};
use chagok_engine::game::Game;
use chagok_engine::input::Event;
use chagok_engine::replay::{Mark, Playback, Replay};
use chagok_engine::side::Side;

/// Most events that one `advance` reports. More than that is a jump, which reports none.
const MAX_PERFORMED_EVENTS: usize = 24;
const SLOWEST_PERCENT: u32 = 10;
const FASTEST_PERCENT: u32 = 1600;

pub struct Watch {
    playback: Playback,
    speed_percent: u32,
    length_ms: u32,
    /// `None` while paused.
    stopwatch: Option<Stopwatch>,
    /// The position at which each block entered, for stepping block by block.
    block_entries: Vec<Mark>,
}

impl Watch {
    pub fn new(replay: Replay) -> Self {
        let mut playback = Playback::new(replay);
        let start = playback.position();
        let mut block_entries = Vec::new();
        playback.seek(Mark::END, &mut |event, mark| {
            if matches!(event, Event::Entered(_)) {
                block_entries.push(mark);
            }
        });
        let length_ms = playback.game().now();
        playback.seek_silently(start);
        Self { playback, speed_percent: 100, length_ms, stopwatch: None, block_entries }
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn rival(&self) -> Option<&Game> {
        self.playback.game_of(Side::Second)
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    /// Returns the replay cut off at the current position.
    pub fn so_far(&self) -> Replay {
        self.playback.so_far()
    }

    pub fn speed_percent(&self) -> u32 {
        self.speed_percent
    }

    pub fn length_ms(&self) -> u32 {
        self.length_ms
    }

    pub fn is_running(&self) -> bool {
        self.stopwatch.is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        let next_second = (self.game().now() / 1000 + 1) * 1000;
        Some(self.stopwatch?.page_time(earliest(&[self.playback.deadline(), Some(next_second)])?))
    }

    /// Discounts `ms` of page time, during which the page was stalled.
    pub fn discount_stall(&mut self, ms: Millis) {
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.discount_stall(ms);
        }
    }

    pub fn pause(&mut self) {
        self.stopwatch = None;
    }

    /// Resumes playback, from the start if the replay is at its end.
    pub fn resume(&mut self, now: Instant) {
        if self.playback.is_at_end() {
            self.playback.rewind();
        }
        self.stopwatch = Some(Stopwatch::start(now, self.game().now(), self.speed_percent));
    }

    pub fn go_to(&mut self, mark: Mark, now: Instant) {
        self.playback.seek_silently(mark);
        if self.is_running() && !self.playback.is_at_end() {
            self.resume(now);
        } else {
            self.pause();
        }
    }

    pub fn set_speed(&mut self, percent: u32, now: Instant) {
        self.speed_percent = percent.clamp(SLOWEST_PERCENT, FASTEST_PERCENT);
        self.go_to(self.playback.position(), now);
    }

    pub fn step_block(&mut self, forward: bool) {
        let here = self.playback.position();
        let mark = if forward {
            self.block_entries.iter().find(|&&mark| mark > here).unwrap_or(&Mark::END)
        } else {
            self.block_entries.iter().rfind(|&&mark| mark < here).unwrap_or(&here)
        };
        self.playback.seek_silently(*mark);
        self.pause();
    }

    /// Plays up to `now`, and returns the events on the way, or none if there were too many.
    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        let Some(stopwatch) = self.stopwatch else { return Vec::new() };
        let mut events = Vec::new();
        self.playback.seek(Mark::at(stopwatch.game_time(now)), &mut |event, _| {
            if events.len() <= MAX_PERFORMED_EVENTS {
                events.push(event);
            }
        });
        if self.playback.is_at_end() {
            self.pause();
        }
        if events.len() <= MAX_PERFORMED_EVENTS { events } else { Vec::new() }
    }
}
