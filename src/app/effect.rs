//! What only the page can do. `App::update` leaves these for the runtime.

use super::archive::{Job, Offer};
use super::sound::Sound;
use crate::engine::block::Block;
use crate::engine::board::ClearedRows;
use crate::json::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// One of the element's events, with its detail.
    Emit(&'static str, Value),
    Motion(Motion),
    Callout(String),
    Announce(String),
    /// A game began to run, so the others on the page should pause.
    Claim,
    /// The player set a game running, so it should be in view and have the keys.
    Reveal,
    Navigate(Navigation),
    Archive(Job),
    /// Asks for the lock of the offer's last game. Answered by `Message::Taken`.
    Take(Offer),
    /// The one saved game that this element is playing, whose lock it keeps.
    Hold(Option<String>),
    /// Answered by `Message::Loaded`.
    Load(Part),
    /// Answered by `Message::Delivered`.
    Deliver(Delivery, String),
    /// Something for www/shell.js that has no answer.
    Ask(Favour),
    /// The verdict for the `solve()` with this ticket.
    Solved(u32, Value),
}

/// Short and one-shot. CSS shows it, so it delays nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// Where the block landed, and how many rows it fell.
    Drop(Block, i32),
    Leave(ClearedRows),
    Stamp,
    Attack {
        is_own: bool,
    },
}

named! {
    /// Each is a method of the shell.
    pub enum Favour {
        /// Storage has answered for the present attributes.
        Settled = "settled",
        FillScreen = "fillScreen",
        PickFile = "pickFile",
        RefetchRules = "refetchRules",
        /// The address should no longer bring back a link's replay.
        ForgetReplay = "forgetReplay",
        /// Draws the picture of a result from what the Share panel shows.
        Compose = "compose",
        SavePicture = "savePicture",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Language(&'static str),
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// The system's share sheet, with the picture. Where there is none, the clipboard.
    Sheet,
    Clipboard,
    File(&'static str),
}

/// What a gamepad does in the menus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigation {
    Step {
        forward: bool,
    },
    /// Changes the focused field, or else steps.
    Adjust {
        up: bool,
    },
    Press,
}
