//! The tests of `chagok-net`.

#![cfg(test)]

mod packets;
mod replies;
mod sessions;
mod standings;
