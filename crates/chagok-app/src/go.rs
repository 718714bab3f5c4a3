//! Lists the ways from one screen to another. A part returns one, and the app takes it.

use crate::markup::names::PanelName;
use chagok_engine::block::Block;
use chagok_engine::player::Friend;
use chagok_engine::replay::Replay;
use chagok_engine::rules::Rules;
use chagok_play::origin::SecondTry;
use std::rc::Rc;

pub enum Go {
    Open(PanelName),
    /// Goes to the panel that this one is reached from, or else to the board.
    Back,
    /// Goes to the start screen.
    Start(Leaving),
    /// Does what the Play button does.
    Play,
    /// Begins a match against a friend, or else against the chosen rival.
    Match {
        rules_id: String,
        friend: Option<Friend>,
    },
    /// Invites a friend to a match by the rules of this id.
    Invite(String),
    /// Begins the Daily of this day.
    Daily(i64),
    Restart,
    Puzzle(usize),
    /// Begins a drill of these placements.
    FinesseDrill(Rc<Rules>, Vec<Block>),
    ShowSolution,
    Watch(Replay),
    /// Shares a game under the name that it came with.
    Share(Replay),
    ShareOwn(Replay),
    /// Shows a result, with the offer to beat it.
    Invitation(Replay),
    CloseReplay,
    /// Takes the controls at the end of this replay.
    PlayOn(Replay),
    TryAgain(Rc<SecondTry>),
    Review(Replay),
    Race(Replay),
    /// Goes back to the game, with a hint.
    Hint,
    /// Ends the game on the board as it stands, and shows its result.
    GiveUp,
}

impl Go {
    pub fn takes_the_board(&self) -> bool {
        self.begins_a_game() || matches!(self, Self::Start(_) | Self::Watch(_) | Self::Invitation(_))
    }

    pub fn begins_a_game(&self) -> bool {
        use Go::*;
        matches!(
            self,
            Play | Match { .. }
                | Daily(_)
                | Restart
                | Puzzle(_)
                | FinesseDrill(..)
                | ShowSolution
                | PlayOn(_)
                | TryAgain(_)
                | Race(_)
        )
    }
}

/// This says why a game in progress leaves the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// The player turned to something else, which is no decision to end it.
    Aside,
    /// The player wants another game. A long one takes a question first.
    Asked,
    Decided,
}
