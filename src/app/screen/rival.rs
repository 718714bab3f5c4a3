//! The sender's game in a race, played back beside the player's own.

use crate::engine::game::Game;
use crate::engine::replay::{Mark, Playback, Replay, Run};
use std::cmp::Ordering;

pub struct Rival {
    pub playback: Playback,
    /// Kept, because every save of the race includes it.
    pub code: String,
    pub final_score: i64,
    /// When the sender reached the goal, if they did.
    pub won_at: Option<u32>,
}

impl Rival {
    pub fn new(replay: Replay) -> Box<Self> {
        let end = Run::resume(replay.clone());
        let (final_score, won_at) = (end.game().progress().tally.score, end.game().won().then(|| end.game().now()));
        Box::new(Self { code: replay.code(), playback: Playback::new(replay), final_score, won_at })
    }

    /// How the player's game compares. Greater is better.
    pub fn verdict_on(&self, game: &Game) -> Ordering {
        if game.setup.mode.ranks_by_time() || game.setup.objective.is_some() {
            self.won_at.unwrap_or(u32::MAX).cmp(&if game.won() { game.now() } else { u32::MAX })
        } else {
            game.progress().tally.score.cmp(&self.final_score)
        }
    }

    pub fn keep_up(&mut self, time: u32) {
        self.playback.seek(Mark::at(time), &mut |_, _| {});
    }
}
