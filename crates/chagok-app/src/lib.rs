//! The application layer of Chagok: everything between the game and the web page, with no browser API.
//!
//! [`App`](flow::App) handles one [`Message`](message::Message) at a time.
//! It queues effects for the page to carry out, and describes what to show as plain data. Start reading at [`flow`].
//!
//! The modules below are grouped in layers. A module uses only its own group and the groups above it.

#[macro_use]
extern crate chagok_base;

// Shared types.
pub mod cue;
pub mod texts;

pub mod markup;
pub mod page;
pub mod pictures;

// Input, choosing the next game, and text for the player.
pub mod input;
pub mod lobby;
pub mod words;

// The game on the board.
mod fabrics;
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
pub mod tables;
pub mod view;

// The top layer, which routes messages to all the others.
pub mod flow;
pub mod message;
