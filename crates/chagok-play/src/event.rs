//! The events that a `Play` reports to its caller.

use chagok_base::sentence::Sentence;
use chagok_engine::block::Block;
use chagok_engine::input::Event;
use chagok_engine::side::Side;

#[derive(Debug, PartialEq)]
pub enum PlayEvent {
    /// The countdown has reached this number.
    Count(i64),
    Started,
    Paused,
    Resumed,
    /// Undo has taken back the end of the game.
    Revived,
    /// The engine's events for one input, or for one stretch of time.
    Engine(Side, Vec<Event>),
    /// A press could not move the block. Reported only without gravity.
    Blocked(Side),
    /// The score has passed the player's best.
    NewBest,
    Hint {
        place: Block,
        needs_hold: bool,
    },
    /// A hint was asked for in a puzzle that can no longer be solved.
    NoHint,
    /// "Show me" has no solution to show, for this reason.
    NoSolution(Sentence),
}

impl PlayEvent {
    /// Returns whether a block was locked, on either side.
    pub fn has_lock(&self) -> bool {
        matches!(self, Self::Engine(_, events) if events.iter().any(|event| matches!(event, Event::Locked(_))))
    }
}
