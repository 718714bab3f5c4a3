//! Watching a replay.

use super::show::perform;
use crate::app::clock::{Instant, Stopwatch, earliest};
use crate::app::world::World;
use crate::engine::game::Game;
use crate::engine::input::Event;
use crate::engine::replay::{Mark, Playback, Replay};

/// More events than this at one step are a jump, and are not performed.
const MAX_PERFORMED_EVENTS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The `replay` attribute, which is how a link comes.
    Attribute,
    Player,
}

pub struct Watch {
    pub source: Source,
    pub speed_percent: u32,
    pub length_ms: u32,
    playback: Playback,
    /// `None` in pause.
    stopwatch: Option<Stopwatch>,
    /// Where each block enters.
    blocks: Vec<Mark>,
}

impl Watch {
    pub fn new(replay: Replay, source: Source) -> Box<Self> {
        let mut playback = Playback::new(replay);
        let (start, mut blocks) = (playback.position(), Vec::new());
        playback.seek(Mark::END, &mut |event, mark| blocks.extend(matches!(event, Event::Entered(_)).then_some(mark)));
        let length_ms = playback.game().now();
        playback.seek(start, &mut |_, _| {});
        Box::new(Self { source, playback, stopwatch: None, speed_percent: 100, length_ms, blocks })
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn game_of(&self, side: crate::engine::side::Side) -> Option<&Game> {
        self.playback.game_of(side)
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn so_far(&self) -> Replay {
        self.playback.so_far()
    }

    pub fn is_running(&self) -> bool {
        self.stopwatch.is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        let next_second = (self.game().now() / 1000 + 1) * 1000;
        Some(self.stopwatch?.page_time(earliest(&[self.playback.deadline(), Some(next_second)])?))
    }

    pub fn leave_out(&mut self, ms: Instant) {
        self.stopwatch.iter_mut().for_each(|stopwatch| stopwatch.leave_out(ms));
    }

    pub fn pause(&mut self) {
        self.stopwatch = None;
    }

    /// From the start again, if it is at the end.
    pub fn resume(&mut self, now: Instant) {
        if self.playback.is_at_end() {
            self.playback = Playback::new(self.replay().clone());
        }
        self.stopwatch = Some(Stopwatch::start(now, self.game().now(), self.speed_percent));
    }

    pub fn go_to(&mut self, mark: Mark, now: Instant) {
        self.playback.seek(mark, &mut |_, _| {});
        if self.stopwatch.take().is_some() && !self.playback.is_at_end() {
            self.resume(now);
        }
    }

    pub fn set_speed(&mut self, percent: u32, now: Instant) {
        self.speed_percent = percent.clamp(10, 1600);
        self.go_to(self.playback.position(), now);
    }

    pub fn step_block(&mut self, forward: bool) {
        let here = self.playback.position();
        let mark = if forward {
            self.blocks.iter().find(|&&mark| mark > here).unwrap_or(&Mark::END)
        } else {
            self.blocks.iter().rfind(|&&mark| mark < here).unwrap_or(&here)
        };
        self.playback.seek(*mark, &mut |_, _| {});
        self.pause();
    }

    pub fn advance(&mut self, world: &mut World) {
        let Some(stopwatch) = self.stopwatch else { return };
        let mut events = Vec::new();
        self.playback.seek(Mark::at(stopwatch.game_time(world.now)), &mut |event, _| {
            events.extend((events.len() <= MAX_PERFORMED_EVENTS).then_some(event))
        });
        if self.playback.is_at_end() {
            self.pause();
        }
        if events.len() <= MAX_PERFORMED_EVENTS {
            events.into_iter().for_each(|event| perform(event, self.game(), true, world));
        }
    }
}
