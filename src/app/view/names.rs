//! The markup in www/game speaks to the app by these names. A test holds the two together.

use chagok_base::named::Named;
use chagok_profile::setting::{Choice, Number, Switch};

named! {
    /// These are the values of `data-do`.
    pub enum Command {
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
        Confirm = "confirm",
        Keep = "keep",
        Rename = "rename",
        ConfirmName = "confirm-name",
        AskToClear = "ask-to-clear",
        ClearRanks = "clear-ranks",
        Bind = "bind",
        Unbind = "unbind",
        ResetControls = "reset-controls",
        RemoveRules = "remove-rules",
        WatchStored = "watch-stored",
        WatchThis = "watch-this",
        WatchCode = "watch-code",
        CloseReplay = "close-replay",
        Step = "step",
        PlayOn = "play-on",
        Race = "race",
        Share = "share",
        ShareFumen = "share-fumen",
        Copy = "copy",
        Save = "save",
        Export = "export",
        PickFile = "pick-file",
        FillScreen = "fill-screen",
        TurnPage = "turn-page",
        Puzzle = "puzzle",
        ShowMe = "show-me",
        TryAgain = "try-again",
        ResumeKept = "resume-kept",
        DiscardKept = "discard-kept",
        PlayDaily = "play-daily",
        Send = "send",
        SavePicture = "save-picture",
        Challenge = "challenge",
        PlayEarlier = "play-earlier",
        ShowDay = "show-day",
        WatchDay = "watch-day",
        ShareDay = "share-day",
        SendLink = "send-link",
        OpenStanding = "open-standing",
        WatchStanding = "watch-standing",
        CopyBest = "copy-best",
        ShowKeyset = "show-keyset",
        Invite = "invite",
        Join = "join",
        CopyInvitation = "copy-invitation",
        SendInvitation = "send-invitation",
        Reconnect = "reconnect",
        CallOff = "call-off",
        LeaveRoom = "leave-room",
        RaceInstead = "race-instead",
        DrillHabits = "drill-habits",
        BackToReview = "back-to-review",
    }
}

impl Command {
    /// Whether a stray click on it would cost the player something, or begin a game.
    pub fn is_costly(self) -> bool {
        use Command::*;
        matches!(
            self,
            ClearRanks
                | ResetControls
                | Unbind
                | Confirm
                | GiveUp
                | RemoveRules
                | Puzzle
                | Challenge
                | PlayDaily
                | PlayEarlier
                | Restart
                | CallOff
                | LeaveRoom
        )
    }

    pub fn is_of_standings(self) -> bool {
        matches!(self, Self::OpenStanding | Self::WatchStanding | Self::CopyBest)
    }

    pub fn is_of_link(self) -> bool {
        use Command::*;
        matches!(self, Join | CopyInvitation | SendInvitation | Reconnect | CallOff | LeaveRoom | RaceInstead)
    }

    /// Whether people click it quickly again on purpose. The second half of a double click does nothing else.
    pub fn bears_repeating(self) -> bool {
        use Command::*;
        matches!(self, Step | TurnPage | Undo | Hint | Mute | Pause | Close | Dismiss)
    }
}

named! {
    /// `data-do="open"` takes one of these as its value, and `data-if` tests it like a flag.
    pub enum PanelName {
        GameMenu = "game-menu",
        HelpMenu = "help-menu",
        Result = "result",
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
        Invitation = "invitation",
        Versus = "versus",
        Change = "change",
        TwoPlayers = "two-players",
        Room = "room",
    }
}

impl PanelName {
    pub fn is_tab_of_my_games(self) -> bool {
        matches!(self, Self::Ranks | Self::Replays | Self::SavedGames | Self::Backup)
    }
}

named! {
    /// These fields are no plain setting.
    pub enum Entry {
        Rules = "rules",
        Name = "name",
        Code = "code",
        ListRules = "listRules",
        ListMode = "listMode",
        Speed = "speed",
        Position = "position",
        Shared = "shared",
        ListDay = "listDay",
        MatchRules = "matchRules",
        Signature = "signature",
        OwnName = "ownName",
        LeftName = "leftName",
        RightName = "rightName",
        Invitation = "invitation",
        Pack = "pack",
        Backup = "backupText",
    }
}

/// A field goes by its `name` attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Switch(Switch),
    Number(Number),
    Choice(Choice),
    Entry(Entry),
}

impl Field {
    pub fn parse(name: &str) -> Option<Self> {
        (Switch::parse(name).map(Self::Switch))
            .or(Number::parse(name).map(Self::Number))
            .or(Choice::parse(name).map(Self::Choice))
            .or(Entry::parse(name).map(Self::Entry))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Switch(switch) => switch.name(),
            Self::Number(number) => number.name(),
            Self::Choice(choice) => choice.name(),
            Self::Entry(entry) => entry.name(),
        }
    }
}

named! {
    /// `data-if` and its like test these, and so do the style sheets.
    pub enum Flag {
        Dark = "dark",
        Loaded = "loaded",
        Refused = "refused",
        Noticed = "noticed",
        CanRetry = "can-retry",
        CanPutBack = "can-put-back",
        Panel = "panel",
        Card = "card",
        Strip = "strip",
        Playing = "playing",
        Running = "running",
        CanPause = "can-pause",
        Paused = "paused",
        Over = "over",
        InGame = "in-game",
        ChoosesLevel = "chooses-level",
        ChoosesFile = "chooses-file",
        Watching = "watching",
        Racing = "racing",
        Puzzle = "puzzle",
        Figures = "figures",
        Pages = "pages",
        Paging = "paging",
        Won = "won",
        CanUndo = "can-undo",
        Coached = "coached",
        MorePuzzles = "more-puzzles",
        Practice = "practice",
        Timed = "timed",
        Unranked = "unranked",
        HasHold = "has-hold",
        RulesHold = "rules-hold",
        HasNext = "has-next",
        TwoSided = "two-sided",
        Terminal = "terminal",
        Muted = "muted",
        Touch = "touch",
        Buttons = "buttons",
        LeftHanded = "left-handed",
        Guest = "guest",
        CanFill = "can-fill",
        Captioned = "captioned",
        AtEnd = "at-end",
        Fumen = "fumen",
        HasFile = "has-file",
        Thinking = "thinking",
        Empty = "empty",
        RankList = "rank-list",
        AsksToClear = "asks-to-clear",
        AsksName = "asks-name",
        CanKeep = "can-keep",
        HoldSpent = "hold-spent",
        Danger = "danger",
        Scored = "scored",
        Ahead = "ahead",
        Celebrates = "celebrates",
        HasResult = "has-result",
        CanSend = "can-send",
        ListHasPages = "list-has-pages",
        HasDays = "has-days",
        Charted = "charted",
        ShowsPace = "shows-pace",
        HasHalf = "has-half",
        Match = "match",
        HasDrop = "has-drop",
        Framed = "framed",
        ShowsCharge = "shows-charge",
        HidesDoors = "hides-doors",
        IsToday = "is-today",
        IsEarlier = "is-earlier",
        HasReplay = "has-replay",
        ShowsMedal = "shows-medal",
        Teaches = "teaches",
        TeachesMove = "teaches-move",
        TeachesTurn = "teaches-turn",
        TeachesDrop = "teaches-drop",
        TeachesHold = "teaches-hold",
        Contest = "contest",
        OfContest = "of-contest",
        HasStandings = "has-standings",
        HasUnposted = "has-unposted",
        HasEntry = "has-entry",
        AsksSignature = "asks-signature",
        Duel = "duel",
        Friend = "friend",
        TwoPlayersHere = "two-players-here",
        LeftKeys = "left-keys",
        RightKeys = "right-keys",
        SecondDanger = "second-danger",
        SecondHoldSpent = "second-hold-spent",
        CanInvite = "can-invite",
        Invited = "invited",
        InRoom = "in-room",
        FriendHere = "friend-here",
        AwaitsFriend = "awaits-friend",
        Troubled = "troubled",
        NoDirectLink = "no-direct-link",
        HasJoined = "has-joined",
        ShowsInvitation = "shows-invitation",
        ByLink = "by-link",
        FriendCame = "friend-came",
        HasSplit = "has-split",
        Trains = "trains",
        HasPace = "has-pace",
        HasHabits = "has-habits",
        OfHabits = "of-habits",
        SecondTry = "second-try",
        NamesControls = "names-controls",
        ChoosesLength = "chooses-length",
        HasCourse = "has-course",
        OfCourse = "of-course",
        Exported = "exported",
        ShowsBackup = "shows-backup",
    }
}

named! {
    /// These are the values of `data-text`.
    pub enum Text {
        Error = "error",
        Notice = "notice",
        Headline = "headline",
        Caption = "caption",
        Lines = "lines",
        Time = "time",
        Extra = "extra",
        Rival = "rival",
        Position = "position",
        AboutMode = "about-mode",
        Page = "page",
        ListPage = "list-page",
        Tip = "tip",
        Title = "title",
        Version = "version",
        ShareNote = "share-note",
        RulesTitle = "rules-title",
        ResultGame = "result-game",
        ResultFigure = "result-figure",
        ResultNote = "result-note",
        ResultWarning = "result-warning",
        ResultUnit = "result-unit",
        RankedBy = "ranked-by",
        Question = "question",
        Answer = "answer",
        Figure = "figure",
        FigureLabel = "figure-label",
        Gap = "gap",
        Pace = "pace",
        Streak = "streak",
        DailyNote = "daily-note",
        ResultTitle = "result-title",
        ResultEnding = "result-ending",
        BestFigure = "best-figure",
        LastFigure = "last-figure",
        FirstDate = "first-date",
        LastDate = "last-date",
        Solves = "solves",
        RivalName = "rival-name",
        QuadShare = "quad-share",
        Drought = "drought",
        Charge = "charge",
        Offer = "offer",
        Aim = "aim",
        Level = "level",
        DailyDoor = "daily-door",
        VersusDoor = "versus-door",
        PuzzlesDoor = "puzzles-door",
        Day = "day",
        Month = "month",
        MedalNote = "medal-note",
        Lesson = "lesson",
        LessonProgress = "lesson-progress",
        Advice = "advice",
        ContestTitle = "contest-title",
        ContestTerms = "contest-terms",
        ContestNote = "contest-note",
        LeftHands = "left-hands",
        RightHands = "right-hands",
        OwnName = "own-name",
        OwnRounds = "own-rounds",
        RivalRounds = "rival-rounds",
        OwnRates = "own-rates",
        RivalRates = "rival-rates",
        AttackRate = "attack-rate",
        RoomTerms = "room-terms",
        RoomStatus = "room-status",
        Tally = "tally",
        Split = "split",
        SplitLabel = "split-label",
        ExtraNote = "extra-note",
        PaceRange = "pace-range",
        AboutPack = "about-pack",
    }
}

named! {
    /// These are the values of `data-list`.
    pub enum List {
        RankedRules = "list-rules",
        Modes = "modes",
        RankedModes = "list-modes",
        Ranks = "ranks",
        Facts = "facts",
        Bindings = "bindings",
        Rules = "rules",
        Keys = "keys",
        Replays = "replays",
        Kept = "kept",
        Puzzles = "puzzles",
        Review = "review",
        Days = "list-days",
        History = "history",
        Rivals = "rivals",
        RuleSets = "rule-sets",
        MatchRules = "match-rules",
        Month = "month",
        Medals = "medals",
        Weekdays = "weekdays",
        Standings = "standings",
        Splits = "splits",
        Habits = "habits",
        Lengths = "lengths",
        Packs = "packs",
    }
}
