//! The native tests. Those marked `ignore` are long runs, started by scripts/bench.

mod bot;
mod classic;
mod console;
mod fumen;
mod modern;
mod modes;
mod properties;
mod repeat;
mod replay;
mod rule_files;
mod support;
