//! These help a player to learn: puzzles, drills, hints and the count of needless presses.

pub mod advice;
pub mod crop;
pub mod deal;
pub mod drill;
pub mod extra_presses;
pub mod hint;
pub mod lessons;
pub mod puzzles;
pub mod searches;

/// A search visits this many states between two returns to the page, which takes about ten milliseconds.
pub const SLICE: usize = 16_000;
