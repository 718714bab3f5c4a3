//! From keys, buttons and fingers to what the player means.

pub mod bindings;
pub mod drop_guard;
pub mod gesture;
pub mod guard;
pub mod held;
pub mod keys;
