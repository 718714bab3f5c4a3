//! The ways in which a game ends.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    GoalReached,
    TimeUp,
    ToppedOut,
    OutOfBlocks,
    /// A drill can no longer be won.
    Missed,
    GaveUp,
    /// The game grew past what a replay may hold.
    Limit,
}
