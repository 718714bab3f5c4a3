//! A live game goes through these phases, from its countdown to its result.

use crate::outcome::Outcome;
use chagok_base::clock::{Instant, Stopwatch};
use chagok_engine::game::Game;

pub enum Phase {
    /// The countdown has not begun, or was broken off.
    Waiting,
    /// In a match by link, the player is ready and the friend is not yet.
    Ready,
    Countdown {
        until: Instant,
        count: Instant,
    },
    Running(Stopwatch),
    Paused(Pause),
    /// This lasts only until the stage has recorded the result.
    Ending,
    Over(Conclusion),
}

impl Phase {
    /// A game comes back from storage like this.
    pub fn at_rest(game: &Game) -> Self {
        if game.ending().is_some() { Self::Over(Conclusion::default()) } else { Self::Paused(Pause::Asked) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Asked,
    /// A demo comes back from this by itself.
    Unseen,
}

/// What the caller has recorded of a finished game.
#[derive(Default)]
pub struct Conclusion {
    /// It counted for the rank list, whether or not it made the top ten.
    pub counted: bool,
    pub best_before: Option<Outcome>,
}
