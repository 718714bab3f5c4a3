//! The wasm of `<chagok-game>`, which connects `chagok-app` to the browser.
//!
//! `exports` is what the element's scripts call. `runtime` passes messages to the app and carries out its effects.
//! Every other module is a small handle for one browser API, which sees a `Sender` or plain data, never the app.

#![cfg(target_arch = "wasm32")]

#[macro_use]
extern crate chagok_base;

mod attention;
mod canvas;
mod clock;
mod device;
mod dom;
mod exports;
mod focus;
mod forms;
mod gamepad;
mod js;
mod keyboard;
mod markup;
mod media;
mod presenter;
mod runtime;
mod sender;
mod shell;
mod subscription;
mod touch;

use talc::cell::TalcSyncCell;
use talc::wasm::{WasmBinning, WasmGrowAndExtend};

/// About 2 kB smaller, gzipped, than the standard allocator.
#[global_allocator]
static ALLOCATOR: TalcSyncCell<WasmGrowAndExtend, WasmBinning> = TalcSyncCell::new_wasm(WasmGrowAndExtend::new());
