//! Plays a replay back. Everything shown is computed from its inputs.

use super::inputs::{self, Cursor};
use super::recording::Replay;
use crate::engine::contest::Contest;
use crate::engine::game::Game;
use crate::engine::input::Event;

/// A moment in a replay. Time alone is not enough, since many inputs can share a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Mark {
    pub time: u32,
    /// Inputs from this place in the stream on have not happened yet.
    offset: usize,
}

impl Mark {
    pub const END: Self = Self::at(u32::MAX);

    pub const fn at(time: u32) -> Self {
        Self { time, offset: usize::MAX }
    }
}

pub struct Playback {
    pub replay: Replay,
    contest: Contest,
    cursor: Cursor,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { contest: Contest::new(replay.setup.clone()), cursor: replay.first_input(), replay }
    }

    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn position(&self) -> Mark {
        Mark { time: self.game().now(), offset: self.cursor.offset }
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.offset == self.replay.stream.len()
            && (self.game().ending().is_some() || self.game().now() == self.replay.end_ms)
    }

    /// When the picture next changes.
    pub fn deadline(&self) -> Option<u32> {
        let next_input =
            inputs::read(&self.replay.stream, self.cursor).map_or(self.replay.end_ms, |(next, _)| next.time);
        (!self.is_at_end()).then(|| self.contest.deadline().map_or(next_input, |at| at.min(next_input)))
    }

    /// Goes to a mark, from the start if it lies behind. Each event on the way comes with the place after it.
    pub fn seek(&mut self, mark: Mark, on_event: &mut dyn FnMut(Event, Mark)) {
        if mark < self.position() {
            self.contest = Contest::new(self.replay.setup.clone());
            self.cursor = self.replay.first_input();
        }
        while self.step(mark, on_event) {}
    }

    /// Plays up to and including the next input. Returns false once the mark is reached.
    pub fn step(&mut self, mark: Mark, on_event: &mut dyn FnMut(Event, Mark)) -> bool {
        let due = inputs::read(&self.replay.stream, self.cursor)
            .filter(|(next, _)| next.time <= mark.time && next.offset <= mark.offset);
        self.contest.advance(due.map_or(mark.time.min(self.replay.end_ms), |(next, _)| next.time));
        self.report(on_event);
        let Some((next, (seat, input))) = due else { return false };
        self.cursor = next;
        self.contest.input(seat, input);
        self.report(on_event);
        true
    }

    /// The replay as if it had ended here.
    pub fn so_far(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.stream.truncate(self.cursor.offset);
        replay.end_ms = self.game().now();
        replay
    }

    fn report(&mut self, on_event: &mut dyn FnMut(Event, Mark)) {
        if !self.game().has_events() {
            return;
        }
        for event in self.contest.take_events() {
            let time = if let Event::Entered(time) = event { time } else { self.game().now() };
            on_event(event, Mark { time, offset: self.cursor.offset });
        }
    }
}
