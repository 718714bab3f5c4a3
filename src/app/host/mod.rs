//! This is the app's side of the page that holds it: what the page says and asks, and what it is asked to do.

pub mod attention;
pub mod attributes;
pub mod calls;
pub mod configuring;
pub mod context;
pub mod diagram;
pub mod effect;
pub mod files;
pub mod network;
pub mod outbox;
pub mod state;
pub mod texts;
