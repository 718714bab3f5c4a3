//! What the tests of several crates and `chagok-tools` have in common. None of it is in the game, so it may panic.

pub mod blunders;
pub mod device;
pub mod generators;
pub mod invariants;
pub mod players;
pub mod strength;
pub mod support;
