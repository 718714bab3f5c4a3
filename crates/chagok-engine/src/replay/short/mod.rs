//! A short code holds where and when each block locked, and no keys. docs/formats.md gives the layout.
//!
//! It is unpacked by playing its turns, so a code that the rules do not allow is damaged.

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
