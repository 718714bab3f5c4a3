//! These help a player to learn: puzzles, drills, hints and training in the fewest presses.

pub mod advice;
pub mod crop;
pub mod deal;
pub mod drill;
pub mod extra_presses;
pub mod hint;
pub mod key_log;
pub mod lessons;
pub mod puzzles;
pub mod searches;
pub mod sprint_report;
pub mod strictness;

/// A search visits this many states between two returns to the page, which takes about ten milliseconds.
pub const SLICE: usize = 16_000;
