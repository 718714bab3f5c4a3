//! Everything that can happen to the app.

use super::archive::{Failure, Job, Offer, Records};
use super::clock::Instant;
use super::effect::{Delivery, Part};
use super::input::bindings::Control;
use super::input::gesture::Touch;
use super::names::{Command, Field};
use crate::engine::input::Action;
use crate::json::Value;
use crate::sentence::{Result, Sentence};

#[derive(Clone, Debug)]
pub enum Message {
    /// The deadline has come.
    Alarm,
    /// The page itself was held up for this long, which is no part of the game's time.
    HeldUp(Instant),
    /// All the attributes, and what the address in `rules` gave. The reply is the sentence about a bad one.
    Configure(Value, Option<Result<String>>),
    Call(Call),
    /// The reply says whether the key is the game's. Any other is left to the page.
    KeyDown(Key),
    /// Of a key, a pad's button or a finger. The reply says whether it held anything.
    Release(String),
    PadDown(u32),
    /// A thumb button, with a name for the finger on it.
    Thumb(String, Control),
    Finger(Finger, Touch),
    Click(Click),
    /// A click on no button.
    ClickElsewhere,
    Edit(Field, String, Edit),
    File(String, Result<Vec<u8>>),
    Attention(Attention),
    Preferences {
        dark: bool,
        reduced_motion: bool,
    },
    /// The keyboard layout's own labels, by key code.
    KeyLabels(Value),
    /// A finger pressed Play, so the thumb buttons are wanted.
    Touched,
    /// Another tab stored ranks.
    RanksChanged,
    Archived(Box<Job>, std::result::Result<Records, Failure>),
    Taken(Offer, bool),
    Loaded(Part, Option<Value>),
    /// With the text, and whether it certainly arrived.
    Delivered(Delivery, String, bool),
    Notice(Sentence),
}

/// A method or a getter of the element.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Start,
    Pause,
    Resume,
    Act(Action),
    State,
    ReplayCode,
    Seek(u32),
    Hint,
    Solve(u32),
    Survey(u32),
    Focus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    /// The player has turned to something else.
    Lost,
    InView(bool),
    TabVisible(bool),
    /// The page is closing, or the element is gone.
    Leaving,
    Returned,
    Online,
    /// The screen has turned on its side, or back.
    Turned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finger {
    /// On the board, whose cells are this many CSS pixels.
    Down(i32),
    /// Anywhere else.
    Tap,
    Move,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Typing,
    Committed,
}

#[derive(Clone, Debug)]
pub struct Click {
    pub command: Command,
    /// The key of the list row that the button is in.
    pub row: String,
    /// The button's own.
    pub value: String,
    /// Where the pointer was, and how many clicks in a row this makes. `None` for a key or a pad.
    pub pointer: Option<(Touch, i32)>,
}

/// What has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Board,
    /// The small board in Controls.
    Trial,
    /// A button or a link, to which Enter and Space belong.
    Button,
    /// A field that takes no letters.
    Field,
    Text,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub code: String,
    /// The system's own repeat.
    pub repeat: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    /// It types a capital letter.
    pub capital: bool,
    pub target: Target,
}

impl Click {
    pub fn of(command: Command) -> Self {
        Self { command, row: String::new(), value: String::new(), pointer: None }
    }
}

impl Key {
    pub fn plain(code: &str) -> Self {
        Self {
            code: code.into(),
            repeat: false,
            control: false,
            alt: false,
            meta: false,
            capital: false,
            target: Target::Board,
        }
    }
}
