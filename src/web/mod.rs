//! This is the browser's side of the game. `runtime` joins the app to one small handle for each browser API.
//!
//! A handle knows a `Sender` or plain data, never the app or another handle.

mod attention;
mod audio;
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
mod synth;
mod touch;

use talc::cell::TalcSyncCell;
use talc::wasm::{WasmBinning, WasmGrowAndExtend};

/// It is about 2 kB smaller, gzipped, than the standard allocator.
#[global_allocator]
static ALLOCATOR: TalcSyncCell<WasmGrowAndExtend, WasmBinning> = TalcSyncCell::new_wasm(WasmGrowAndExtend::new());
