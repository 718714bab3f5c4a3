//! Rule sets, and the JSON rule files that describe them.

mod blocks;
mod colors;
mod file;
mod frames;
mod node;
mod set;
mod source;
mod table;

pub use frames::Frames;
pub use set::*;
pub use source::{BUILT_IN, MAX_FILE_BYTES, RULES_VERSION};
pub use table::entry_of;
