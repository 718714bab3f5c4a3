//! A game as bytes: its setup, then its timed inputs. docs/formats.md gives the layout.

pub mod base64;
mod bytes;
mod code;
mod header;
mod inputs;
mod playback;
mod recording;
mod run;

pub use code::MAX_CODE_LENGTH;
pub use playback::{Mark, Playback};
pub use recording::Replay;
pub use run::Run;
