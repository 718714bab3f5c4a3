//! Input events, and the state kept between them: held keys, gestures, and guards against accidental input.

pub mod drop_guard;
pub mod event;
pub mod gesture;
pub mod guard;
pub mod held;
pub mod pad_seats;
