//! The kinds of name in the HTML of `www/game`. The code writes each name where it uses it, as in `Text("title")`, and
//! a test checks that the code and the HTML have the same ones.

use chagok_base::named::Named;

named! {
    /// A panel's name: the value of a `data-do="open"` button, and a condition for `data-if`.
    pub enum PanelName {
        GameMenu = "game-menu",
        HelpMenu = "help-menu",
        Result = "result",
        Overview = "overview",
        Ranks = "ranks",
        Options = "options",
        Controls = "controls",
        Manual = "manual",
        Info = "info",
        Replays = "replays",
        SavedGames = "saved-games",
        Puzzles = "puzzles",
        Review = "review",
        Backup = "backup",
        Share = "share",
        Question = "question",
        Failure = "failure",
        Daily = "daily",
        Challenge = "challenge",
        Versus = "versus",
        Change = "change",
        TwoPlayers = "two-players",
        Room = "room",
        Standings = "standings",
        NewContest = "new-contest",
    }
}

impl PanelName {
    pub fn is_tab_of_my_games(self) -> bool {
        matches!(self, Self::Overview | Self::Ranks | Self::Replays | Self::SavedGames | Self::Backup)
    }
}

/// A form field's `name` attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field<'a>(pub &'a str);

impl Field<'static> {
    /// Returns the field of a setting, which has the setting's name.
    pub fn of(setting: impl Named) -> Self {
        Self(setting.name())
    }
}

/// A condition that the style sheets, `data-if` and similar attributes test.
/// A panel sees the flags of the screen under it, so the two must not use one flag for different things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flag(pub &'static str);

/// A value of `data-text`, naming an element whose text the view sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text(pub &'static str);

/// A value of `data-list`, naming an element that the view fills with rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List(pub &'static str);
