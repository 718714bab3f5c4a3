//! The browser's input events, in the form that the app receives them.

use crate::markup::commands::Command;
use chagok_base::clock::Instant;

/// Anything that can hold a control down.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A key, identified by its `KeyboardEvent.code`.
    Key(String),
    Button(PadButton),
    /// A finger on a thumb button, identified by its pointer id.
    Thumb(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadButton {
    /// The gamepad's index, so that two pads never hold or release each other's buttons.
    pub pad: u32,
    /// The button's number in the standard mapping.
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
    /// The first number used for axes. Each axis counts as two buttons, its negative end first.
    pub const FIRST_AXIS: u32 = 32;
    /// Up on the left stick. Kept apart from the d-pad's up, so that the stick cannot drop a block by accident.
    pub const STICK_UP: u32 = Self::of_axis(1, false);

    pub const fn of_axis(axis: u32, is_positive: bool) -> u32 {
        Self::FIRST_AXIS + 2 * axis + is_positive as u32
    }

    /// Returns the button's name in bindings, which treat it as a key and are the same for every pad.
    pub fn code(self) -> String {
        format!("Pad{}", self.button)
    }
}

#[derive(Clone, Debug)]
pub struct Key {
    pub code: String,
    /// Whether the event is the system's auto-repeat of a held key.
    pub repeat: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    /// Whether the key types a capital letter.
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

/// The kind of element that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Board,
    /// The small board in the Controls panel.
    TestBoard,
    /// A button or a link, which needs Enter and Space.
    Button,
    /// A field that takes no text, such as a checkbox or a slider.
    Field,
    Text,
}

/// A pointer's position in CSS pixels, with its time.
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
    /// A touch that starts on the board. `cell_size` is in CSS pixels.
    DownOnBoard {
        cell_size: i32,
    },
    DownElsewhere,
    Move,
    Up,
}

#[derive(Clone, Debug)]
pub struct Click {
    /// The button's `data-do` attribute.
    pub command: String,
    /// The key of the list row that contains the button.
    pub row: String,
    /// The button's `value` attribute.
    pub value: String,
    /// `None` for a click made with a key or a gamepad.
    pub pointer: Option<Pointer>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub touch: Touch,
    pub clicks_in_a_row: i32,
}

impl Click {
    /// Whether the button is the forward one of a back/forward pair.
    pub fn is_forward(&self) -> bool {
        self.value == "forward"
    }

    pub fn of(command: impl Command) -> Self {
        Self::named(command.name())
    }

    pub fn named(command: &str) -> Self {
        Self { command: command.into(), row: String::new(), value: String::new(), pointer: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Typing,
    Committed,
}
