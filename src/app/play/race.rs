//! In a race, the sender's recording plays beside the player's own game.

use crate::engine::game::Game;
use crate::engine::replay::{Mark, Playback, Replay, Run};
use std::cmp::Ordering;

pub struct RaceGhost {
    playback: Playback,
    /// It is kept, because every save of the race includes it.
    code: String,
    result: RaceResult,
}

#[derive(Clone, Copy)]
pub struct RaceResult {
    pub score: i64,
    /// The game reached its goal at this time, if it did.
    pub won_at: Option<u32>,
}

impl RaceResult {
    pub fn of(game: &Game) -> Self {
        Self { score: game.progress().tally.score, won_at: game.won().then(|| game.now()) }
    }
}

impl RaceGhost {
    pub fn new(replay: Replay) -> Self {
        let result = RaceResult::of(Run::resume(replay.clone()).game());
        Self { code: replay.code(), playback: Playback::new(replay), result }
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

    pub fn result(&self) -> RaceResult {
        self.result
    }

    pub fn deadline(&self) -> Option<u32> {
        self.playback.deadline()
    }

    pub fn keep_up(&mut self, time: u32) {
        self.playback.seek_silently(Mark::at(time));
    }

    /// Compares the player's game with the sender's. Greater is better.
    pub fn compare(&self, game: &Game) -> Ordering {
        let own = RaceResult::of(game);
        if game.setup.mode.ranks_by_time() || game.setup.objective.is_some() {
            self.result.won_at.unwrap_or(u32::MAX).cmp(&own.won_at.unwrap_or(u32::MAX))
        } else {
            own.score.cmp(&self.result.score)
        }
    }
}
