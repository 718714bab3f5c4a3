//! The tests of `chagok-profile`.

#![cfg(test)]

mod merging;
