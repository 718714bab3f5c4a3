//! Navigation requests. A panel or a command returns a [`Go`], and `flow/navigation.rs` carries it out.

use crate::markup::names::PanelName;
use chagok_engine::block::Block;
use chagok_engine::player::Friend;
use chagok_engine::replay::Replay;
use chagok_engine::rules::Rules;
use chagok_play::origin::SecondTry;
use chagok_profile::rank_list::ListId;
use std::rc::Rc;

pub enum Go {
    Open(PanelName),
    Ranks(ListId),
    /// Returns to the open panel's parent, or else to the board.
    Back,
    /// Goes to the start screen.
    Start(Leaving),
    /// Does what the Play button does.
    Play,
    /// Begins a match against a friend, or against the chosen computer rival if `friend` is `None`.
    Match {
        rules_id: String,
        friend: Option<Friend>,
    },
    /// Invites a friend to an online match under the rules with this id.
    Invite(String),
    /// Begins the Daily of this day.
    Daily(i64),
    /// Begins today's Daily under the rules with this id.
    DailyBy(String),
    Restart,
    /// Begins the puzzle at this index of the course.
    Puzzle(usize),
    /// Begins a finesse drill of these placements.
    FinesseDrill(Rc<Rules>, Vec<Block>),
    ShowSolution,
    Watch(Replay),
    WatchOwn(Replay),
    /// Shares a replay under its author's name.
    Share(Replay),
    /// Shares a replay under the player's own name.
    ShareOwn(Replay),
    /// Shows a shared game's result, with an offer to beat it.
    Challenge(Replay),
    CloseReplay,
    /// Lets the player take over at the end of this replay.
    PlayOn(Replay),
    /// Retries a placement that the review found fault with.
    TryAgain(Rc<SecondTry>),
    Review(Replay),
    Race(Replay),
    /// Resumes the game and shows a hint.
    Hint,
    /// Ends the game on the board as it stands, and shows its result.
    GiveUp,
}

impl Go {
    /// Whether this replaces what is on the board.
    pub fn takes_the_board(&self) -> bool {
        self.begins_a_game() || matches!(self, Self::Start(_) | Self::Watch(_) | Self::WatchOwn(_) | Self::Challenge(_))
    }

    pub fn begins_a_game(&self) -> bool {
        use Go::*;
        matches!(
            self,
            Play | Match { .. }
                | Daily(_)
                | DailyBy(_)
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

/// The reason why a game in progress leaves the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// The player turned to something else without choosing to end the game, so it may be saved for later.
    Aside,
    /// The player asked for a new game. A long game needs confirmation first.
    Asked,
    /// The player chose to end the game.
    Decided,
}
