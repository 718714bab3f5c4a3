//! The values of the `data-do` attribute, which says what a button does.
//! Those here work in any panel. A panel's own commands are an enum in its file, which it matches exhaustively.

use chagok_base::named::Named;

/// An enum of commands.
pub trait Command: Named {
    fn caution(self) -> Caution {
        Caution::Usual
    }
}

/// How to treat a click that follows another on the same spot, and may have been meant for the earlier screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caution {
    /// Players click it rapidly on purpose, so every click counts.
    Repeatable,
    /// The second click of a double click is ignored.
    Usual,
    /// An accident would lose something or begin a game, so a slower second click is ignored too.
    Costly,
}

/// The commands of a panel that has no buttons of its own.
#[derive(Clone, Copy)]
pub enum NoCommand {}

impl Named for NoCommand {
    const ALL: &'static [Self] = &[];
    const NAMES: &'static [&'static str] = &[];

    fn index(self) -> usize {
        match self {}
    }
}

impl Command for NoCommand {}

/// A command that belongs to no one panel.
#[derive(Clone, Copy, PartialEq)]
pub enum SharedCommand {
    Screen(ScreenCommand),
    Link(LinkCommand),
    Table(TableCommand),
}

impl SharedCommand {
    pub fn parse(name: &str) -> Option<Self> {
        (ScreenCommand::parse(name).map(Self::Screen))
            .or(LinkCommand::parse(name).map(Self::Link))
            .or(TableCommand::parse(name).map(Self::Table))
    }

    pub fn caution(self) -> Caution {
        match self {
            Self::Screen(command) => command.caution(),
            Self::Link(command) => command.caution(),
            Self::Table(command) => command.caution(),
        }
    }
}

named! {
    /// Commands that act on the board or lead to another screen, whatever panel is open.
    pub enum ScreenCommand {
        Open = "open",
        Close = "close",
        Dismiss = "dismiss",
        Retry = "retry",
        PutBack = "put-back",
        Play = "play",
        NewGame = "new-game",
        Pause = "pause",
        GiveUp = "give-up",
        Restart = "restart",
        Mute = "mute",
        Undo = "undo",
        Hint = "hint",
        RemoveRules = "remove-rules",
        WatchStored = "watch-stored",
        WatchThis = "watch-this",
        CloseReplay = "close-replay",
        Step = "step",
        PlayOn = "play-on",
        Race = "race",
        Share = "share",
        ShareFumen = "share-fumen",
        PickFile = "pick-file",
        FillScreen = "fill-screen",
        TurnPage = "turn-page",
        StepLevel = "step-level",
        ShowList = "show-list",
        ShowMe = "show-me",
        BackToReview = "back-to-review",
        CopyBest = "copy-best",
    }
}

impl Command for ScreenCommand {
    fn caution(self) -> Caution {
        use ScreenCommand::*;
        match self {
            GiveUp | Restart | RemoveRules => Caution::Costly,
            Step | StepLevel | TurnPage | Undo | Hint | Mute | Pause | Close | Dismiss => Caution::Repeatable,
            _ => Caution::Usual,
        }
    }
}

named! {
    /// Commands of an online match.
    pub enum LinkCommand {
        Join = "join",
        TakeSeat = "take-seat",
        InviteAnother = "invite-another",
        CopyInvitation = "copy-invitation",
        SendInvitation = "send-invitation",
        Reconnect = "reconnect",
        CallOff = "call-off",
        LeaveRoom = "leave-room",
        RaceInstead = "race-instead",
    }
}

impl Command for LinkCommand {
    fn caution(self) -> Caution {
        match self {
            Self::CallOff | Self::LeaveRoom | Self::InviteAnother => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}

named! {
    /// Commands of a contest's or a Daily's table.
    pub enum TableCommand {
        OpenRow = "open-standing",
        WatchRow = "watch-standing",
        RaceNext = "race-next",
        AddResults = "add-results",
        ReadChat = "read-chat",
        ShareTable = "share-table",
        CopyTable = "copy-table",
        SaveTable = "save-table",
        AskToRemove = "ask-to-remove",
        RemoveRow = "remove-standing",
        CloseDrawer = "close-drawer",
    }
}

impl Command for TableCommand {
    fn caution(self) -> Caution {
        match self {
            Self::RemoveRow | Self::RaceNext => Caution::Costly,
            _ => Caution::Usual,
        }
    }
}
