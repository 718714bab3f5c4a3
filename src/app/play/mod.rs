//! The stage holds whatever is on the board: a game that is played, or a replay that is watched.

pub mod chase;
pub mod commentary;
mod counter;
pub mod driver;
mod feedback;
pub mod keeping;
mod live;
pub mod medal;
pub mod origin;
pub mod outcome;
mod phase;
pub mod players;
pub mod race;
pub mod screen;
pub mod sound;
pub mod speech;
pub mod split;
pub mod stage;
pub mod watch;

pub use live::Play;
pub use phase::{Pause, Phase, Standing};
