//! The game as a pure function of rules, seed and timed inputs. No browser, clock, floats or I/O.

mod action;
pub mod block;
pub mod board;
pub mod contest;
pub mod dealer;
pub mod frames;
pub mod fumen;
pub mod game;
pub mod garbage;
pub mod handling;
pub mod input;
pub mod notation;
pub mod objective;
pub mod pattern;
pub mod physics;
pub mod progress;
pub mod replay;
pub mod rules;
pub mod scoring;
pub mod setup;
pub mod tiling;
