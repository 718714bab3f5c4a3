//! A game takes inputs, and reports events.

use super::block::Block;
use super::board::{Board, ClearedRows};
use super::game_state::GameState;
use super::handling::Handling;
use super::scoring::{Clear, Spin};

pub use super::action::Action;
pub use super::ending::Ending;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A script or a bot makes one step. The game no longer ranks.
    Step(Action),
    /// A player presses a key or a button, or makes a gesture. An action that repeats does so until its release.
    Press(Action),
    Release(Action),
    /// The key was already held when the game began, so it repeats with no delay.
    Charge(Action),
    ReleaseAll,
    Handling(Handling),
    /// The player had help. The game no longer ranks.
    Assist,
    /// A finger on the board makes one step, since it cannot keep to frames.
    Nudge(Action),
    GiveUp,
    /// The solver has found that a drill is lost.
    Stuck,
    Ruling(Ruling),
    /// From now until `Assist`, blocks neither fall nor lock by themselves, and each `Turn` says what became of one.
    FollowTurns,
    Turn(Turn),
}

/// A turn is all that one block's keys came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub held: bool,
    /// Dropping earned these.
    pub points: u32,
    pub end: TurnEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnEnd {
    /// With frames, a last soft drop has `pushed` the block this many rows.
    Lock { block: Block, spin: Spin, pushed: u32 },
    /// The game or the round stopped first.
    Unfinished,
    /// The block came to rest on top of other cells.
    Overlap,
}

/// The referee of a match tells each side these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    /// The other side has sent garbage.
    Attack {
        rows: u32,
    },
    /// A side has topped out, so nothing more is played in this round.
    SitOut,
    EndRound(Verdict),
    StartRound,
    /// The other side has given up, or has reached a limit.
    CallOff(Verdict),
}

/// This is how a round or a match has ended for one side. Replays store these by position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub before: Board,
    /// The game had come this far just before the block was dealt.
    pub start: GameState,
    pub block: Block,
    pub cleared: ClearedRows,
    pub clear: Clear,
    /// The player made this many presses since the block entered.
    pub presses: u32,
    pub turn: Turn,
    pub time: u32,
    /// The block fell at this level.
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new block came in, at this time.
    Entered(u32),
    Moved(Action),
    Dropped {
        landed: Block,
        rows: i32,
    },
    Locked(Box<Lock>),
    /// The score, the lines and the level have taken in a clear.
    Cleared,
    LevelUp,
    /// This much of an attack was left after cancelling.
    AttackSent {
        rows: u32,
    },
    AttackReceived,
    /// The match goes on. Its last round ends with `Over` instead.
    RoundEnded(Verdict),
    Undone,
    Over(Ending),
}
