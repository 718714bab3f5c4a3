//! Rule sets, and the files that describe them.

mod blocks;
mod colors;
mod field;
mod file;
mod set;

pub use file::{BUILT_IN, MAX_FILE_BYTES, RULES_VERSION};
pub use set::*;
