//! What can be done to a game, and what it reports back.

use super::block::Block;
use super::board::{Board, ClearedRows};
use super::handling::Handling;
use super::scoring::Clear;

pub use super::action::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// One step by a script or the bot. The game no longer ranks.
    Step(Action),
    /// A player's key, button or gesture. An action that repeats does so until its release.
    Press(Action),
    Release(Action),
    /// A press that was already held when the game began, so it repeats with no delay.
    Charge(Action),
    ReleaseAll,
    Handling(Handling),
    /// The player had help. The game no longer ranks.
    Assist,
    /// A step by a finger on the board, which cannot keep to frames.
    Nudge(Action),
    GiveUp,
    /// The solver has found that a drill is lost.
    Stuck,
}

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

#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub before: Board,
    pub block: Block,
    pub cleared: ClearedRows,
    pub clear: Clear,
    /// Presses since the block entered.
    pub presses: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new block came in, at this time.
    Entered(u32),
    Moved(Action),
    /// Where it landed, and how many rows it fell.
    Dropped(Block, i32),
    Locked(Box<Lock>),
    /// The score, the lines and the level have taken in a clear.
    Cleared,
    LevelUp,
    Attacked {
        by: usize,
        rows: u32,
    },
    /// One has ended, and the match goes on.
    Round {
        winner: Option<usize>,
    },
    Undone,
    Over(Ending),
}
