//! The browser's side of the game: one small module for each API that it uses.

mod archive;
mod attention;
mod audio;
mod canvas;
mod clock;
mod database;
mod dom;
mod element;
mod focus;
mod forms;
mod fullscreen;
mod gamepad;
mod keyboard;
mod locks;
mod markup;
mod media;
mod page;
mod saves;
mod storage;
mod touch;
mod transfer;

use talc::cell::TalcSyncCell;
use talc::wasm::{WasmBinning, WasmGrowAndExtend};

/// About 2 kB smaller, gzipped, than the standard allocator.
#[global_allocator]
static ALLOCATOR: TalcSyncCell<WasmGrowAndExtend, WasmBinning> = TalcSyncCell::new_wasm(WasmGrowAndExtend::new());
