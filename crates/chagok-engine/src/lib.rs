//! The game is a pure function of rules, a seed and timed inputs. It uses no browser, clock, floats or I/O.

#[macro_use]
extern crate chagok_base;

mod action;
pub mod block;
pub mod board;
pub mod contest;
pub mod daily;
pub mod dealer;
mod ending;
pub mod frames;
pub mod fumen;
pub mod game;
mod garbage;
pub mod handling;
pub mod input;
pub mod mode;
pub mod notation;
pub mod objective;
pub mod pattern;
pub mod physics;
pub mod player;
pub mod progress;
pub mod replay;
pub mod rounds;
pub mod rules;
pub mod scoring;
pub mod seen;
pub mod setup;
pub mod side;
pub mod tiling;
