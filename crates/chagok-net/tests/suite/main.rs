//! The tests of `chagok-net`.

#![cfg(test)]

mod packets;
mod sessions;
mod standings;
