//! The names that Rust and the markup in `www/game` share, and the view that fills that markup.

pub mod button;
pub mod commands;
pub mod names;
pub mod view;
