//! The ways in which a game ends.

/// The reason why a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The line goal was reached, the garbage dug out, the puzzle solved or the match won.
    GoalReached,
    /// The mode's time limit ran out.
    TimeUp,
    /// The stack reached the top, or the match was lost.
    ToppedOut,
    /// A puzzle's queue ran out before its goal was reached.
    OutOfBlocks,
    /// A drill can no longer be won.
    Missed,
    /// The player gave up.
    GaveUp,
    /// The game hit a limit on its time, inputs, blocks or timers, or the match was called off with no winner.
    Limit,
}
