//! The values of the `data-do` attribute, which says what a button does.
//! Each panel has its own enum, so that it can match its commands exhaustively.

use chagok_base::named::Named;

/// Declares each group's enum, and `Command` with a variant for each group.
macro_rules! commands {
    ($($(#[$doc:meta])* $group:ident($type:ident) { $($variant:ident = $name:literal),+ $(,)? })+) => {
        $(
            named! { $(#[$doc])* pub enum $type { $($variant = $name),+ } }

            impl From<$type> for Command {
                fn from(command: $type) -> Self {
                    Self::$group(command)
                }
            }
        )+

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Command { $($group($type)),+ }

        impl Command {
            pub const NAMES_BY_GROUP: &[&[&str]] = &[$($type::NAMES),+];

            pub fn parse(name: &str) -> Option<Self> {
                None$(.or($type::parse(name).map(Self::$group)))+
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$group(command) => command.name()),+ }
            }
        }
    };
}

commands! {
    /// Commands that act on the board or lead to another screen, whatever panel is open.
    Screen(ScreenCommand) {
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
    /// Commands of an online match.
    Link(LinkCommand) {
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
    /// Commands of a contest's or a Daily's table.
    Table(TableCommand) {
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
    Backup(BackupCommand) {
        Export = "export",
        CopyBackup = "copy-backup",
    }
    Controls(ControlsCommand) {
        Bind = "bind",
        Unbind = "unbind",
        ResetControls = "reset-controls",
        ShowKeyset = "show-keyset",
    }
    Daily(DailyCommand) {
        PlayDaily = "play-daily",
        PlayEarlier = "play-earlier",
        ShowDay = "show-day",
        WatchDay = "watch-day",
        ShareDay = "share-day",
        TurnMonth = "turn-month",
        DailyRanks = "daily-ranks",
        ShowTab = "daily-tab",
    }
    NewContest(NewContestCommand) {
        CopyContest = "copy-contest",
        OpenContest = "open-contest",
    }
    Puzzles(PuzzlesCommand) {
        Puzzle = "puzzle",
    }
    Question(QuestionCommand) {
        Confirm = "confirm",
        Keep = "keep",
    }
    /// Commands of a rank table, in Ranks or on a result.
    RankTable(RankTableCommand) {
        Rename = "rename",
        ConfirmName = "confirm-name",
        AskToClear = "ask-to-clear",
        ClearRanks = "clear-ranks",
    }
    Replays(ReplaysCommand) {
        WatchCode = "watch-code",
        TurnList = "turn-list",
    }
    Result(ResultCommand) {
        ShowFinesse = "show-finesse",
        DrillFinesse = "drill-finesse",
    }
    Review(ReviewCommand) {
        TryAgain = "try-again",
    }
    SavedGames(SavedGamesCommand) {
        ResumeKept = "resume-kept",
        DiscardKept = "discard-kept",
    }
    Share(ShareCommand) {
        Copy = "copy",
        Save = "save",
        Send = "send",
        SendLink = "send-link",
        SavePicture = "save-picture",
    }
    TwoPlayers(TwoPlayersCommand) {
        ShowControls = "show-controls",
    }
    Versus(VersusCommand) {
        PlayRival = "play-rival",
        Invite = "invite",
    }
}

impl Command {
    /// Whether an accidental click would lose something or begin a game.
    pub fn is_costly(self) -> bool {
        matches!(
            self,
            Self::Screen(ScreenCommand::GiveUp | ScreenCommand::Restart | ScreenCommand::RemoveRules)
                | Self::Link(LinkCommand::CallOff | LinkCommand::LeaveRoom | LinkCommand::InviteAnother)
                | Self::Controls(ControlsCommand::ResetControls | ControlsCommand::Unbind)
                | Self::Daily(DailyCommand::PlayDaily | DailyCommand::PlayEarlier)
                | Self::Puzzles(PuzzlesCommand::Puzzle)
                | Self::Question(QuestionCommand::Confirm)
                | Self::RankTable(RankTableCommand::ClearRanks)
                | Self::Table(TableCommand::RemoveRow | TableCommand::RaceNext)
                | Self::Versus(VersusCommand::PlayRival)
        )
    }

    /// Whether players click it rapidly on purpose. Other commands ignore the second click of a double click.
    pub fn bears_repeating(self) -> bool {
        use ScreenCommand::{Close, Dismiss, Hint, Mute, Pause, Step, StepLevel, TurnPage, Undo};
        matches!(
            self,
            Self::Screen(Step | StepLevel | TurnPage | Undo | Hint | Mute | Pause | Close | Dismiss)
                | Self::Daily(DailyCommand::TurnMonth)
                | Self::Replays(ReplaysCommand::TurnList)
        )
    }
}
