//! In a race, the sender's recording plays beside the player's own game.

use super::outcome::Outcome;
use crate::engine::game::Game;
use crate::engine::replay::{Mark, Playback, Replay, Run};

pub struct RaceGhost {
    playback: Playback,
    /// It is kept, because every save of the race includes it.
    code: String,
    outcome: Outcome,
}

impl RaceGhost {
    pub fn new(replay: Replay) -> Self {
        let outcome = Outcome::of(Run::resume(replay.clone()).game());
        Self { code: replay.code(), playback: Playback::new(replay), outcome }
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn deadline(&self) -> Option<u32> {
        self.playback.deadline()
    }

    pub fn keep_up(&mut self, time: u32) {
        self.playback.seek_silently(Mark::at(time));
    }
}
