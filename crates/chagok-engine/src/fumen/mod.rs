//! Fumen, the format in which players share Modern boards. Reads v110 and v115, and writes v115.
//!
//! The `fumen` crate is not used because it raises and mirrors pages that do not lock, and panics on a block outside
//! the field.

mod codec;
mod comment;
mod digits;
mod field;
mod page;
mod piece;
mod quiz;

pub use codec::{decode, encode};
pub use digits::is_in;
pub use field::COLUMNS;
pub use page::{Page, placed};
pub use piece::Piece;
pub use quiz::Quiz;
