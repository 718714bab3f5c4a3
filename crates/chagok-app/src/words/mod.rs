//! Puts games, keys and numbers into the player's language.

pub mod advice;
pub mod headline;
pub mod keys;
pub mod lessons;
pub mod numbers;
pub mod players;
pub mod presses;
pub mod speech;
