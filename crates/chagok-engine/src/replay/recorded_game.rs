//! Records every input that a game takes.

use super::recording::Recording;
use crate::game::Game;
use crate::input::{Event, Input};
use crate::setup::Setup;

pub struct RecordedGame {
    game: Game,
    recording: Recording,
}

impl RecordedGame {
    pub fn new(setup: Setup) -> Self {
        let recording = Recording::new(setup);
        Self { game: Game::new(recording.setup().clone()), recording }
    }

    /// Restores a game by playing its recording to the end.
    pub fn resume(recording: Recording, end_ms: u32) -> Self {
        let mut game = Game::new(recording.setup().clone());
        let mut cursor = recording.start();
        while let Some((input, next)) = recording.input_at(cursor) {
            game.advance(next.time);
            game.input(input);
            game.forget_events();
            cursor = next;
        }
        game.advance(end_ms);
        game.forget_events();
        Self { game, recording }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn advance(&mut self, to: u32) {
        self.game.advance(to);
    }

    /// Applies and records an input, unless it can have no effect. Returns whether the block or the board changed.
    pub fn input(&mut self, input: Input) -> bool {
        let is_untracked = matches!(input, Input::Release(action) | Input::Charge(action) if !self.game.tracks(action));
        if is_untracked || !self.game.accepts(input) {
            return false;
        }
        self.recording.push(self.game.now(), input);
        self.game.input(input)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }
}
