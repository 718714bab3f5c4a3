//! Playing with others without a server: matches by link, and the standings of a contest.
//!
//! A [`Session`](session::Session) takes packets and the state of this side's match, and returns
//! [requests](request::Request). It opens no connection and owns no game. `docs/formats.md` gives the protocol.

#[macro_use]
extern crate chagok_base;

pub mod entry;
pub mod invitation;
pub mod network;
pub mod pacing;
pub mod reply;
pub mod request;
pub mod room;
pub mod seat;
pub mod seat_store;
pub mod session;
pub mod standings;
mod terms;
