//! Panels, which open over the screen. Each has its HTML in `www/game/panels`, and its state and logic in a file here.
//!
//! `flow/panels.rs` connects them to the rest of the app.

pub mod backup;
pub mod challenge;
pub mod change;
pub mod controls;
pub mod daily;
pub mod failure;
pub mod info;
pub mod manual;
pub mod new_contest;
pub mod options;
pub mod overview;
pub mod puzzles;
pub mod question;
pub mod rank_table;
pub mod ranks;
pub mod replays;
pub mod result;
pub mod review;
pub mod saved_games;
pub mod share;
pub mod shared_game;
pub mod summary;
pub mod test_board;
pub mod training;
pub mod two_players;
pub mod versus;

use crate::markup::names::{Flag, PanelName, Text};
use crate::markup::view::{Focus, View};
use crate::texts::Texts;
use chagok_base::clock::Instant;
use chagok_base::job::Job;
use chagok_base::named::Named;
use controls::Opener;
use question::Question;

/// Declares [`Panel`], with a variant for each panel that has state. It has the same name as in [`PanelName`].
macro_rules! with_state {
    ($($name:ident($state:ty),)+) => {
        pub enum Panel {
            /// A panel with no state of its own.
            Plain(PanelName),
            $($name($state),)+
        }

        impl Panel {
            pub fn name(&self) -> PanelName {
                match self {
                    Self::Plain(name) => *name,
                    $(Self::$name(_) => PanelName::$name,)+
                }
            }
        }
    };
}

with_state! {
    Backup(backup::BackupPanel),
    Controls(controls::Controls),
    Daily(daily::DailyPanel),
    Failure(failure::Failure),
    Challenge(challenge::Challenge),
    NewContest(new_contest::NewContest),
    Puzzles(puzzles::PuzzlesPanel),
    Question(Question),
    Ranks(ranks::RanksPanel),
    Replays(replays::ReplaysPanel),
    Result(result::ResultPanel),
    Review(review::ReviewPanel),
    SavedGames(saved_games::SavedGames),
    Share(share::Share),
    TwoPlayers(two_players::TwoPlayers),
    Versus(versus::VersusPanel),
}

impl Panel {
    /// Returns the id of the rules chosen for a match, which carries over from one match panel to the next.
    pub fn match_rules(&self) -> Option<&str> {
        match self {
            Self::Controls(controls) if let Some(Opener::TwoPlayers(rules_id)) = controls.opener() => Some(rules_id),
            Self::TwoPlayers(players) => Some(players.rules_id()),
            Self::Versus(versus) => Some(versus.rules_id()),
            _ => None,
        }
    }

    pub fn lists_replays(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::Ranks(_) | Self::Replays(_) | Self::Plain(PanelName::Standings))
    }

    pub fn is_menu(&self) -> bool {
        matches!(self.name(), PanelName::GameMenu | PanelName::HelpMenu)
    }

    /// Whether the keys that begin a game work on this panel, as they do on the board.
    pub fn offers_a_game(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Failure(_) | Self::Challenge(_))
    }

    /// Returns the panel to open when this one is closed.
    pub fn parent(&self, has_result: bool) -> Option<PanelName> {
        let result = has_result.then_some(PanelName::Result);
        match self {
            Self::Controls(controls) => match controls.opener()? {
                Opener::Panel(name) => Some(*name),
                Opener::TwoPlayers(_) => Some(PanelName::TwoPlayers),
            },
            Self::TwoPlayers(_) => Some(PanelName::Versus),
            Self::Question(Question::Discard { .. }) => Some(PanelName::SavedGames),
            Self::Daily(_) | Self::Review(_) | Self::Share(_) | Self::Versus(_) => result,
            Self::Plain(PanelName::Room) => result,
            _ if self.name().is_tab_of_my_games() => result,
            _ => None,
        }
    }

    /// Fills what every panel has: its name, its title and the default focus.
    pub fn fill_frame(&self, texts: &Texts, view: &mut View) {
        view.panel = Some(self.name());
        if self.is_menu() {
            view.focus = Focus::Menu;
        } else if !matches!(self, Self::Failure(_)) {
            view.focus = Focus::Panel;
            view.flag(Flag("panel"), true);
            let title = if self.name().is_tab_of_my_games() { "my-games" } else { self.name().name() };
            view.text(Text("title"), &texts.of("panel", &title));
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        if let Self::Controls(controls) = self { controls.test_board()?.deadline() } else { None }
    }

    pub fn job(&mut self) -> Option<&mut dyn Job> {
        match self {
            Self::Daily(daily) => Some(daily),
            Self::Result(result) => Some(result.training_mut()?),
            Self::Review(review) => Some(review),
            _ => None,
        }
    }
}
