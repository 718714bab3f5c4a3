//! The tests of `chagok-figure`.

#![cfg(test)]

mod attributes;
mod steps;
mod support;
