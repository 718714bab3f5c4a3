//! A rule set says how a game plays, and a JSON file describes it.

mod blocks;
mod colors;
mod field;
mod file;
mod set;
mod source;

pub use set::*;
pub use source::{BUILT_IN, MAX_FILE_BYTES, RULES_VERSION};
