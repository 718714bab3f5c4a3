//! Effects: things that only the page can do. `App::update` queues them, and the browser runtime carries them out.

use super::state::{Solution, State, SurveyReport};
use crate::cue::Cue;
use chagok_engine::block::Block;
use chagok_engine::board::ClearedRows;
use chagok_engine::side::Side;
use chagok_net::entry::Standing;
use chagok_net::request::RoomRequest;
use chagok_profile::request::{Candidates, StorageRequest};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Cue(Cue),
    /// A DOM event for the host page.
    Emit(ElementEvent, Box<State>),
    Motion(Side, Motion),
    /// Advice shown briefly beside the board.
    Callout(String),
    /// Text for screen readers.
    Announce(String),
    /// A game has started running, so other games on the page should pause.
    PauseOtherGames,
    /// The game should be scrolled into view and given the keyboard focus.
    Reveal,
    MoveInMenu(MenuMove),
    /// A storage request, answered by `Message::Stored`.
    Storage(Box<StorageRequest>),
    Host(HostRequest),
}

named! {
    pub enum ElementEvent {
        Start = "chagok-start",
        Lock = "chagok-lock",
        Clear = "chagok-clear",
        Over = "chagok-over",
    }
}

/// A short one-shot animation. CSS plays it, so it never delays the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    Drop {
        landed: Block,
        rows: i32,
    },
    /// Draws cleared rows off stage, for the cue that follows to carry to the quilt.
    RowsLeave(ClearedRows),
    AttackSent,
    AttackReceived,
    /// Cancels all animations, because another game has taken the board.
    StopAll,
}

/// A request to the JavaScript host, served by the methods of `www/game/shell.js`.
#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    /// Reports that storage has answered for the current attributes, and that any drill has its blocks.
    Ready,
    /// Lets the browser do other work. Answered by `Message::Yielded`.
    Yield,
    /// Requests the lock on the offer's candidate game. Answered by `Message::LockAnswered`.
    TakeLock(Candidates),
    /// Keeps the lock on the saved game with this key, and releases every other.
    HoldLock(Option<String>),
    Load(Part),
    /// A request for an online match's connection, answered by `Message::Room`.
    Room(RoomRequest),
    /// Puts this text in the title of the hidden page, until the player looks at it again.
    ShowInTitle(String),
    RefetchRules,
    FillScreen,
    PickFile,
    /// Removes the replay link from the URL, so that a reload does not reopen it.
    ForgetReplay,
    /// Draws the picture that accompanies a shared result.
    DrawPostcard {
        stat: String,
        game: String,
    },
    /// Draws the picture of a shared table, from each row's rank, name and stat.
    DrawTable {
        title: String,
        rows: Vec<[String; 3]>,
    },
    SavePostcard,
    DrawQrCode(String),
    OpenTab(String),
    /// The field for a chat has opened, so the page should get ready to read one.
    AwaitChat,
    /// Reads the chat in that field. Answered by `Message::Chat`.
    ReadChat,
    /// Shares, copies or downloads a text. Answered by `Message::Delivered`.
    Deliver(Delivery, String),
    Standings {
        ticket: u32,
        rows: Vec<Standing>,
    },
    Solved {
        ticket: u32,
        solution: Solution,
    },
    Surveying {
        ticket: u32,
        report: SurveyReport,
        percent: u32,
    },
    Surveyed {
        ticket: u32,
        report: SurveyReport,
    },
}

/// A resource that is loaded on demand.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// The texts of a language. An empty string means the browser's language.
    Language(String),
    Puzzles,
    /// The markup of all panels.
    Panels,
    /// The weaves of the fabrics.
    Fabrics,
}

/// How a text leaves the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// The system share sheet, with the result's picture. Falls back to the clipboard.
    Sheet,
    /// The share sheet alone, since some sheets drop the link when a picture comes with it.
    SheetWithoutPicture,
    Clipboard,
    /// The clipboard, for a contest entry to be pasted into a comment.
    Entry,
    ReplayFile,
    BackupFile,
}

/// A gamepad's action in the menus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuMove {
    Step {
        forward: bool,
    },
    /// Changes the focused field's value, or else moves the focus.
    Adjust {
        up: bool,
    },
    Press,
}
