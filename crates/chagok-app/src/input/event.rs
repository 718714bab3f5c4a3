//! The browser's input events reach the app as these.

use crate::markup::commands::Command;
use chagok_base::clock::Instant;

/// A source is whatever can hold a control down.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A key goes by its `code`.
    Key(String),
    Button(PadButton),
    /// A finger on a thumb button goes by its pointer's id.
    Thumb(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadButton {
    /// This is the gamepad's index, so that two pads never hold or release each other's buttons.
    pub pad: u32,
    /// This is the button's number in the standard mapping.
    pub button: u32,
}

impl PadButton {
    pub const A: u32 = 0;
    pub const B: u32 = 1;
    pub const START: u32 = 9;
    pub const UP: u32 = 12;
    pub const DOWN: u32 = 13;
    pub const LEFT: u32 = 14;
    pub const RIGHT: u32 = 15;
    /// Each axis counts as two buttons from this number on, first for its negative end.
    pub const FIRST_AXIS: u32 = 32;
    /// It is not the d-pad's up, which in play would drop a block by accident.
    pub const STICK_UP: u32 = Self::of_axis(1, false);

    pub const fn of_axis(axis: u32, is_positive: bool) -> u32 {
        Self::FIRST_AXIS + 2 * axis + is_positive as u32
    }

    /// Bindings name a button as if it were a key, and are the same for every pad.
    pub fn code(self) -> String {
        format!("Pad{}", self.button)
    }
}

#[derive(Clone, Debug)]
pub struct Key {
    pub code: String,
    /// The system is repeating a key that is held.
    pub repeat: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    /// It types a capital letter.
    pub capital: bool,
    pub target: Target,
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

    pub fn types_a_letter(&self) -> bool {
        self.code.starts_with("Key") || self.code.starts_with("Digit")
    }
}

/// The target has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Board,
    /// This is the small board in Controls.
    TestBoard,
    /// Enter and Space belong to a button or a link.
    Button,
    /// This field takes no letters.
    Field,
    Text,
}

/// A pointer was here, in CSS pixels, at this time.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub x: i32,
    pub y: i32,
    pub at: Instant,
}

impl Touch {
    pub fn distance_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finger {
    /// The cell's size is in CSS pixels.
    DownOnBoard {
        cell_size: i32,
    },
    DownElsewhere,
    Move,
    Up,
}

#[derive(Clone, Debug)]
pub struct Click {
    pub command: Command,
    /// This is the key of the list row that the button is in.
    pub row: String,
    /// This is the button's own `value`.
    pub value: String,
    /// A click by a key or a pad has none.
    pub pointer: Option<Pointer>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub touch: Touch,
    pub clicks_in_a_row: i32,
}

impl Click {
    /// Whether it is on the second of a pair of buttons that turn pages.
    pub fn is_forward(&self) -> bool {
        self.value == "forward"
    }

    pub fn of(command: impl Into<Command>) -> Self {
        Self { command: command.into(), row: String::new(), value: String::new(), pointer: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Typing,
    Committed,
}
