//! The names shared by Rust and the HTML in `www/game`, and the view that fills that HTML.

pub mod button;
pub mod commands;
pub mod names;
pub mod view;
