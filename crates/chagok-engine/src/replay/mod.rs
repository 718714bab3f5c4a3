//! Recording and playback. A game is stored as its setup and then its timed inputs; docs/formats.md gives the layout.
//!
//! A `Run` records a game as it is played and yields a `Replay`, which a `Playback` plays back.

mod bytes;
mod code;
mod format2;
mod header;
mod inputs;
mod linked;
mod opening;
mod playback;
mod recorded_game;
mod recording;
mod run;
pub mod short;
mod stream;
mod turns;
mod versus;

pub use bytes::{Reader, write_bytes, write_number, write_numbers};
pub use code::{BASE64, MAX_CODE_LENGTH};
pub use linked::{Dispatch, LinkedMatch};
pub use playback::{Mark, Playback};
pub use run::Run;
pub use stream::Replay;
