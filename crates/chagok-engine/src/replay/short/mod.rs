//! Short codes: compact replays that store where and when each block locked, but no key presses. docs/formats.md gives
//! the layout.
//!
//! Unpacking plays the turns, so a code with a move that the rules do not allow is rejected as damaged.

mod bits;
mod head;
mod moves;
mod packing;
mod places;
mod reach;
mod text;
mod turn_coder;
mod unpacking;

pub use packing::ShortCode;
pub use text::find;
pub use text::wrap;
pub use unpacking::Unpacking;
