//! The app's side of the page that holds it: what the page says, and what it is asked to do.

pub mod attributes;
pub mod effect;
pub mod files;
pub mod outbox;
pub mod searches;
pub mod state;
pub mod surroundings;
