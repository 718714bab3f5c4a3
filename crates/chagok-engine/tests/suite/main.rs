//! The tests of `chagok-engine`. scripts/check leaves out the modules named `long`.

#![cfg(test)]

mod classic;
mod console;
mod fumen;
mod modern;
mod modes;
mod properties;
mod repeat;
mod replay;
mod retro;
mod rule_files;
mod short_codes;
mod versus;
