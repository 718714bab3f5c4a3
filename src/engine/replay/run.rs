//! A game that is being played, with its recording.

use super::recording::Replay;
use super::{code, header, inputs};
use crate::engine::contest::Contest;
use crate::engine::game::Game;
use crate::engine::input::{Event, Input};
use crate::engine::setup::Setup;
use std::rc::Rc;

pub struct Run {
    contest: Contest,
    stream: Vec<u8>,
    inputs_start: usize,
    last_input_ms: u32,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        let stream = header::write(&setup);
        Self { contest: Contest::new(Rc::new(setup)), inputs_start: stream.len(), stream, last_input_ms: 0 }
    }

    /// Plays a replay to its end, to go on from there.
    pub fn resume(replay: Replay) -> Self {
        let mut contest = Contest::new(replay.setup.clone());
        let mut cursor = replay.first_input();
        while let Some((next, (seat, input))) = inputs::read(&replay.stream, cursor) {
            contest.advance(next.time);
            contest.input(seat, input);
            contest.take_events();
            cursor = next;
        }
        contest.advance(replay.end_ms);
        contest.take_events();
        Self { contest, stream: replay.stream, inputs_start: replay.inputs_start, last_input_ms: cursor.time }
    }

    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn advance(&mut self, to: u32) {
        self.contest.advance(to);
    }

    pub fn input(&mut self, input: Input) -> bool {
        self.input_of(0, input)
    }

    pub fn input_of(&mut self, seat: usize, input: Input) -> bool {
        let meaningless =
            matches!(input, Input::Release(action) | Input::Charge(action) if !self.game().tracks(action));
        if meaningless || !self.contest.accepts(seat, input) {
            return false;
        }
        let wait = self.game().now().saturating_sub(self.last_input_ms);
        inputs::write(&mut self.stream, wait, seat, input);
        self.last_input_ms = self.game().now();
        self.contest.input(seat, input)
    }

    /// Records nothing when no key is held, so a pause leaves the replay as it is.
    pub fn release_keys(&mut self) {
        if self.game().holds_keys() {
            self.input(Input::ReleaseAll);
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.contest.take_events()
    }

    pub fn stream(&self) -> &[u8] {
        &self.stream
    }

    pub fn code(&self) -> String {
        code::code_of(&self.stream, self.game().now())
    }

    pub fn replay(&self) -> Replay {
        let setup = self.game().setup.clone();
        Replay { setup, stream: self.stream.clone(), inputs_start: self.inputs_start, end_ms: self.game().now() }
    }
}
