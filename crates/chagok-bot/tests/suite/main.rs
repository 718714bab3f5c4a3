//! The tests of `chagok-bot`. scripts/check leaves out the modules named `long`.

#![cfg(test)]

mod bot;
mod review;
mod strength;
