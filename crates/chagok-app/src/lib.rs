//! Everything between the game and the page. It knows no browser.
//!
//! [`App`](flow::App) takes a [`Message`](message::Message) at a time. It leaves effects for the page to carry out,
//! and describes what to show as plain data. Each module uses only those in the groups before its own.

#[macro_use]
extern crate chagok_base;

// Shared types.
pub mod sound;
pub mod texts;

pub mod markup;
pub mod page;
pub mod pictures;

// Input, the next game, and words.
pub mod diagram;
pub mod input;
pub mod lobby;
pub mod words;

// The game on the board.
mod feedback;
mod finder;
mod go;
mod keeping;
pub mod live_game;
pub mod on_show;
pub mod screen;

// What is shown.
mod panels;
mod stage;
pub mod view;

// The flow that joins all of these.
pub mod flow;
pub mod message;
