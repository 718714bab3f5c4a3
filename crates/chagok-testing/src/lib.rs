//! Helpers shared by several crates' tests and by `chagok-tools`. None of this ships in the game, so it may panic.

pub mod blunders;
pub mod device;
pub mod generators;
pub mod invariants;
pub mod players;
pub mod strength;
pub mod support;
