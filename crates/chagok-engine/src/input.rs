//! The inputs that a game takes and the events that it reports.

use super::block::Block;
use super::board::{Board, ClearedRows};
use super::game_state::GameState;
use super::handling::Handling;
use super::scoring::{Clear, Spin};

pub use super::action::Action;
pub use super::ending::Ending;

/// Anything that affects a game other than the passing of time. A replay is a list of these, with their times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// One move by a script or a bot, with no key to release. Makes the game unranked.
    Step(Action),
    /// A player's key press, button press or gesture. Left, Right and Down auto-repeat until released.
    Press(Action),
    /// The release of a key, which stops its auto-repeat.
    Release(Action),
    /// A press of a key that was already held when the game began. It auto-repeats without the initial delay.
    Charge(Action),
    /// The release of every key, as when the game is paused.
    ReleaseAll,
    /// A change of the player's auto-repeat settings.
    Handling(Handling),
    /// A note that the player had help. Makes the game unranked.
    Assist,
    /// One move by a player, applied at once and without auto-repeat. Touch gestures use it under frame-based rules,
    /// where several presses in one frame would count as one.
    Nudge(Action),
    /// Resignation. Ends the game with [`Ending::GaveUp`].
    GiveUp,
    /// A note that the solver found a drill unwinnable. Ends the game with [`Ending::Missed`].
    Stuck,
    /// A decision of a match's referee. Accepted only in [`Mode::Versus`](crate::Mode::Versus).
    Ruling(Ruling),
    /// A switch to playing by `Turn` inputs. Until the next `Assist`, blocks neither fall nor lock by themselves.
    FollowTurns,
    /// The whole result of one block, in place of its key presses. Has effect only after `FollowTurns`.
    Turn(Turn),
}

/// The net result of playing one block, without the key presses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Whether hold was used.
    pub used_hold: bool,
    /// Points earned by soft and hard drops.
    pub points: u32,
    pub end: TurnEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnEnd {
    /// The block locked. Under frame-based rules, `pushed` is the rows of its last soft drop.
    Lock { block: Block, spin: Spin, pushed: u32 },
    /// The game or the round ended before the block locked.
    Unfinished,
    /// The block came to rest overlapping the stack, which is a top-out under `TopOut::Overlap`.
    Overlap,
}

/// A message from a match's referee to one side.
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

/// The result of a round or a match for one side. Replays store it as its index, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

/// The details of one block's lock.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub before: Board,
    /// The state just before the block was dealt.
    pub start: GameState,
    pub block: Block,
    pub cleared: ClearedRows,
    pub clear: Clear,
    /// Points for the clear, without those for dropping.
    pub points: i64,
    /// Key presses since the block entered.
    pub presses: u32,
    pub turn: Turn,
    pub time: u32,
    /// The level while the block was falling.
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new block entered, at this game time.
    Entered(u32),
    Moved(Action),
    Dropped {
        landed: Block,
        rows: i32,
    },
    Locked(Box<Lock>),
    /// A line clear has been added to the score, the lines and the level.
    Cleared,
    LevelUp,
    /// An outgoing attack, after cancelling incoming garbage and applying any handicap.
    AttackSent {
        rows: u32,
    },
    AttackReceived,
    /// A round ended and the match goes on. The last round ends with `Over` instead.
    RoundEnded(Verdict),
    Undone,
    Over(Ending),
}
