//! An effect is something that only the page can do. `App::update` leaves them for the runtime.

use super::state::{Solution, State, SurveyReport};
use crate::sound::Sound;
use chagok_engine::block::Block;
use chagok_engine::board::ClearedRows;
use chagok_engine::side::Side;
use chagok_net::request::RoomRequest;
use chagok_net::standings::Standing;
use chagok_profile::request::{Offer, StorageRequest};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Emit(ElementEvent, Box<State>),
    Motion(Side, Motion),
    Callout(Side, String),
    Announce(String),
    /// A game began to run, so the others on the page should pause.
    Claim,
    /// The player set a game running, so it should be in view and have the keys.
    Reveal,
    MoveInMenu(MenuMove),
    /// `Message::Stored` answers it.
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

/// A motion is short and one-shot. CSS shows it, so it delays nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    Drop {
        landed: Block,
        rows: i32,
    },
    RowsLeave(ClearedRows),
    Stamp,
    AttackSent,
    AttackReceived,
    /// Another game has taken the board.
    StopAll,
}

/// Each of these is a method of www/game/shell.js.
#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    /// Storage has answered for the present attributes, and a drill has its blocks.
    Ready,
    /// Lets the page do other work. `Message::Yielded` answers it.
    Yield,
    /// Asks for the lock of the offer's next game. `Message::LockAnswered` answers it.
    TakeLock(Offer),
    /// The element keeps the lock of the one saved game that it is playing, and no other.
    HoldLock(Option<String>),
    Load(Part),
    /// `Message::Room` answers it.
    Room(RoomRequest),
    RefetchRules,
    FillScreen,
    PickFile,
    /// The address should no longer bring back a link's replay.
    ForgetReplay,
    DrawPostcard {
        figure: String,
        game: String,
    },
    SavePostcard,
    /// `Message::Delivered` answers it.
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

/// These are loaded only when they are wanted.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// An empty choice stands for the browser's language.
    Language(String),
    Puzzles,
    /// This is the markup of every panel.
    Panels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// The system's share sheet takes the picture too. Where there is none, the clipboard stands in.
    Sheet,
    /// Some sheets drop the link when a picture comes with it.
    SheetWithoutPicture,
    Clipboard,
    /// A contest's result goes to the clipboard, to be pasted in a comment.
    Entry,
    ReplayFile,
    BackupFile,
}

/// A gamepad does these in the menus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuMove {
    Step {
        forward: bool,
    },
    /// Changes the focused field, or else steps.
    Adjust {
        up: bool,
    },
    Press,
}
