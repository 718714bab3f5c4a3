//! What the markup should show, as plain data. www/game.html says where each part goes, and a test compares the names.

use crate::app::names::{Entry, Field, Panel};
use crate::named::Named;
use std::fmt::Display;

named! {
    /// What `data-if` and its like test, and the style sheet too.
    pub enum Flag {
        Dark = "dark",
        Loaded = "loaded",
        Refused = "refused",
        Noticed = "noticed",
        CanRetry = "can-retry",
        Panel = "panel",
        Card = "card",
        Strip = "strip",
        Playing = "playing",
        Running = "running",
        CanPause = "can-pause",
        Paused = "paused",
        Over = "over",
        InGame = "in-game",
        Chooses = "chooses",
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
        JustReset = "just-reset",
        CanKeep = "can-keep",
        HasKept = "has-kept",
        HoldSpent = "hold-spent",
        Danger = "danger",
        Scored = "scored",
        Ahead = "ahead",
        Celebrates = "celebrates",
        HasResult = "has-result",
        CanSend = "can-send",
        HasDays = "has-days",
        Charted = "charted",
        ShowsPace = "shows-pace",
        HasHalf = "has-half",
        Match = "match",
        HasDrop = "has-drop",
        Framed = "framed",
        ShowsCharge = "shows-charge",
    }
}

named! {
    /// The values of `data-text`.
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
        AboutRules = "about-rules",
        AboutMode = "about-mode",
        Page = "page",
        Tip = "tip",
        Title = "title",
        Version = "version",
        ShareNote = "share-note",
        RulesTitle = "rules-title",
        ResultGame = "result-game",
        ResultFigure = "result-figure",
        ResultNote = "result-note",
        RankedBy = "ranked-by",
        Question = "question",
        Answer = "answer",
        Figure = "figure",
        FigureLabel = "figure-label",
        Gap = "gap",
        Pace = "pace",
        Streak = "streak",
        DailyNote = "daily-note",
        PuzzlesNote = "puzzles-note",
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
        VersusNote = "versus-note",
    }
}

named! {
    /// The values of `data-list`.
    pub enum List {
        Files = "files",
        RankedRules = "list-rules",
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
    }
}

/// What takes the focus on this screen, if the focus is in the game at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Board,
    Play,
    Menu,
    Panel,
    /// The answer that changes nothing.
    Cancel,
    Field(Entry),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Text(Text),
    Value(Field),
    Max(Field),
    /// The chart's, as SVG paths.
    Line,
    Dots,
    /// The rows of garbage that wait for a seat.
    Meter(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub key: String,
    pub cells: Vec<String>,
    pub marked: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub flags: Vec<Flag>,
    pub panel: Option<Panel>,
    pub properties: Vec<(Property, String)>,
    pub lists: Vec<(List, Vec<Row>)>,
    pub focus: Focus,
    /// The key of the row in which the Name field stands.
    pub named_row: String,
}

impl Row {
    pub fn new(key: &dyn Display, cells: &[&dyn Display], marked: bool) -> Self {
        Self { key: key.to_string(), cells: cells.iter().map(ToString::to_string).collect(), marked }
    }
}

impl View {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    /// Of its flags and its panel.
    pub fn names(&self) -> Vec<&'static str> {
        self.flags.iter().map(|flag| flag.name()).chain(self.panel.map(Panel::name)).collect()
    }

    pub fn flag(&mut self, flag: Flag, on: bool) {
        if on {
            self.flags.push(flag);
        }
    }

    pub fn text(&mut self, name: Text, text: &dyn Display) {
        self.set(Property::Text(name), text);
    }

    pub fn value(&mut self, field: Field, value: &dyn Display) {
        self.set(Property::Value(field), value);
    }

    pub fn entry(&mut self, entry: Entry, value: &dyn Display) {
        self.value(Field::Entry(entry), value);
    }

    pub fn set(&mut self, property: Property, value: &dyn Display) {
        self.properties.push((property, value.to_string()));
    }

    pub fn list(&mut self, list: List, rows: Vec<Row>) {
        self.lists.push((list, rows));
    }
}
