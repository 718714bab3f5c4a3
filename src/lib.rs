//! Chagok is a falling-block game for web pages.
//!
//! The public interface is the `<chagok-game>` element; this crate has no public Rust items.
//! Imports point one way: `web` → `app` → `bot` → `engine` → `json`.

// Only `web` calls into the rest, so the wasm build is the one that can tell what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[macro_use]
extern crate chagok_base;

mod app;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;
