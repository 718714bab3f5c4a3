//! The tests of `chagok-play`.

#![cfg(test)]

mod playing;
mod watching;
