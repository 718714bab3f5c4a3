//! Works out all that a `<chagok-diagram>` shows, and plays the game behind `engine.js`. Both run on a [`Sandbox`]: a game
//! without gravity, which tells how it took each step.
//!
//! [`Sandbox`]: sandbox::Sandbox

#[macro_use]
extern crate chagok_base;

pub mod advice;
pub mod diagram;
mod given;
pub mod options;
mod placing;
pub mod sandbox;
mod sum;
mod tests_of_fit;
