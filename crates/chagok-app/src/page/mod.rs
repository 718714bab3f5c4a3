//! The interface between the app and its host page: attributes and files come in, effects and state go out.

pub mod attributes;
pub mod effect;
pub mod files;
pub mod outbox;
pub mod searches;
pub mod state;
pub mod surroundings;
