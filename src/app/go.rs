//! The ways from one screen to another. A part returns one, and the app takes it.

use super::names::Panel;
use crate::engine::mode::Mode;
use crate::engine::replay::Replay;

pub enum Go {
    Open(Panel),
    /// To the overlay that this one is reached from, or else to the board.
    Back,
    /// To the start screen, with this fate for the game in progress.
    Start(Leaving),
    /// What the Play button does.
    Play,
    /// A game in this mode, by the chosen rules.
    Mode(Mode),
    /// The same game again.
    Restart,
    Puzzle(usize),
    ShowSolution,
    Watch(Replay),
    CloseReplay,
    /// Takes the controls at the end of this replay.
    PlayOn(Replay),
    Race(Replay),
    /// To the saved game of this key.
    Resume(String),
    /// Back to the game, with a hint.
    Hint,
}

/// Why a game in progress leaves the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// The player turned to something else, which is no decision to end it.
    Aside,
    /// The player wants another game. A long one takes a question first.
    Asked,
    Decided,
}
