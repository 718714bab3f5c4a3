//! One game on the board, played or watched.
//!
//! A [`Play`](play::Play) takes the time, inputs and plain options, and reports [events](event::PlayEvent). It knows
//! nothing of sound, words, storage or screens.

#[macro_use]
extern crate chagok_base;

pub mod chase;
mod counter;
pub mod crop;
pub mod deal;
pub mod drill;
pub mod driver;
pub mod event;
pub mod extra_presses;
pub mod finesse_drill;
mod hint;
pub mod hud;
pub mod input_device;
pub mod key_log;
pub mod lessons;
pub mod medal;
pub mod origin;
pub mod outcome;
pub mod phase;
pub mod play;
pub mod race;
pub mod rival_games;
pub mod split;
pub mod sprint_report;
pub mod uncounted;
mod walls;
pub mod watch;
