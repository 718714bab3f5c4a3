//! The ghost in a race: a shared replay that plays beside the player's own game.

use crate::outcome::Outcome;
use chagok_engine::game::Game;
use chagok_engine::replay::short::ShortCode;
use chagok_engine::replay::{Mark, Playback, Replay, Run};

pub struct RaceGhost {
    playback: Playback,
    /// The replay's code, cached because every save of the race includes it.
    code: String,
    outcome: Outcome,
}

impl RaceGhost {
    pub fn new(replay: Replay) -> Self {
        let outcome = Outcome::of(Run::resume(replay.clone()).game());
        // Only a short code keeps the sender's name, but it needs built-in rules to open on any page.
        let author = replay.author().filter(|_| replay.setup().rules.is_built_in());
        let code = author.and_then(|name| ShortCode::of(&replay)?.with_author(name)).unwrap_or_else(|| replay.code());
        Self { code, playback: Playback::new(replay), outcome }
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
