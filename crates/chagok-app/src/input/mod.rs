//! Input events, and what must be remembered between them: held keys, gestures, and guards against slips.

pub mod drop_guard;
pub mod event;
pub mod gesture;
pub mod guard;
pub mod held;
pub mod pad_seats;
