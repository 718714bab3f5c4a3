//! The phases of a live game, from its countdown to its result.

use crate::outcome::Outcome;
use chagok_base::clock::{Instant, Stopwatch};
use chagok_engine::game::Game;

pub enum Phase {
    /// Before the countdown, or after it was interrupted.
    Waiting,
    /// In a match by link, the player is ready and the friend is not yet.
    Ready,
    Countdown {
        until: Instant,
        /// The number on screen, or 0 before the first.
        count: i64,
    },
    Running(Stopwatch),
    Paused(Pause),
    /// Finished, but the caller has yet to record the result and call `Play::conclude`.
    Ending,
    Over(Conclusion),
}

impl Phase {
    /// Returns the phase of a restored game: over if it has ended, and otherwise paused.
    pub fn at_rest(game: &Game) -> Self {
        if game.ending().is_some() { Self::Over(Conclusion::default()) } else { Self::Paused(Pause::Asked) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Asked,
    /// The player looked away: the game lost the focus or went out of view. A demo resumes from this by itself.
    Unseen,
    /// The player has taken over a game, which any key that moves the block sets going.
    UntilKey,
}

/// What the caller has recorded of a finished game.
#[derive(Default)]
pub struct Conclusion {
    /// Whether the game counted for the rank list, even if it missed the top ten.
    pub counted: bool,
    pub best_before: Option<Outcome>,
}
