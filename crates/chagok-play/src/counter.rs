//! Animates the score on screen, counting up to the real score.

use chagok_engine::game::Game;

const STEP_MS: u32 = 50;
/// Gap at which the counter jumps to the real score. Until then, each step halves the gap.
const LAST_STEP_POINTS: i64 = 8;

pub struct Counter {
    shown: i64,
    step_at: Option<u32>,
}

impl Counter {
    pub fn settled(game: &Game) -> Self {
        Self { shown: game.state().tally.score, step_at: None }
    }

    pub fn shown(&self) -> i64 {
        self.shown
    }

    pub fn deadline(&self) -> Option<u32> {
        self.step_at
    }

    pub fn start(&mut self, game: &Game) {
        self.step_at = Some(game.now() + STEP_MS);
    }

    pub fn follow(&mut self, game: &Game) {
        let missing = game.state().tally.score - self.shown;
        match self.step_at {
            Some(at) if at > game.now() => {}
            Some(_) if missing > LAST_STEP_POINTS => {
                self.shown += missing / 2;
                self.start(game);
            }
            _ => *self = Self::settled(game),
        }
    }
}
