//! The names by which www/game.html speaks to the app. A test holds the two together.

use crate::named::Named;

named! {
    /// The values of `data-do`.
    pub enum Command {
        Open = "open",
        Close = "close",
        Dismiss = "dismiss",
        Retry = "retry",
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
        UndoReset = "undo-reset",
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
    }
}

named! {
    /// What lies over the screen. Each is also a flag of the view, and `data-do="open"` takes one as its value.
    pub enum Panel {
        GameMenu = "game-menu",
        HelpMenu = "help-menu",
        Result = "result",
        Ranks = "ranks",
        Options = "options",
        Controls = "controls",
        Manual = "manual",
        Info = "info",
        Replays = "replays",
        Kept = "kept",
        Puzzles = "puzzles",
        Review = "review",
        Backup = "backup",
        Share = "share",
        Question = "question",
        Failed = "failed",
        Daily = "daily",
        Invitation = "invitation",
        Versus = "versus",
    }
}

named! {
    /// Settings that are on or off.
    pub enum Switch {
        Ghost = "ghost",
        ColorBlind = "colorBlind",
        Patterns = "patterns",
        Spoken = "spoken",
        LeftHanded = "leftHanded",
        Gravity = "gravity",
        Muted = "muted",
        OnEntry = "onEntry",
        Charge = "charge",
    }
}

named! {
    /// Settings that are whole numbers.
    pub enum Number {
        Effects = "effects",
        Music = "music",
        EmbedMusic = "embedMusic",
        Delay = "delay",
        Rate = "rate",
        SoftDrop = "softDrop",
        Level = "level",
        Cut = "cut",
        DropGuard = "dropGuard",
        Rival = "rival",
    }
}

named! {
    /// Settings that are one of a few names, or empty until one is chosen.
    pub enum Choice {
        Theme = "theme",
        Lang = "lang",
        Buttons = "buttons",
        Mode = "mode",
        Look = "look",
        Unit = "unit",
    }
}

named! {
    /// Fields that are no plain setting.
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
    }
}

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

impl Command {
    /// Whether a stray click on it would cost the player something, or begin a game.
    pub fn destroys(self) -> bool {
        use Command::*;
        matches!(
            self,
            ClearRanks | ResetControls | Unbind | Confirm | GiveUp | RemoveRules | Puzzle | Challenge | PlayDaily
        )
    }

    /// Whether people click it quickly again on purpose. The second half of a double click does nothing else.
    pub fn bears_repeating(self) -> bool {
        use Command::*;
        matches!(self, Step | TurnPage | Undo | Hint | Mute | Pause | Close | Dismiss)
    }
}
