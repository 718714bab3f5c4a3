//! Turns keys, buttons, fingers and clicks into what the player means.

pub mod commands;
pub mod controls;
pub mod drop_guard;
pub mod event;
pub mod fingers;
pub mod gesture;
pub mod guard;
pub mod hands;
pub mod keyboard;
mod moves;
pub mod pad_seats;
pub mod pads;
mod sides;
mod walls;
