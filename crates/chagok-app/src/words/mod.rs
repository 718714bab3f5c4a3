//! Builds localized text about games, keys and numbers.

pub mod advice;
pub mod headline;
pub mod keys;
pub mod lessons;
pub mod numbers;
pub mod players;
pub mod presses;
pub mod speech;
