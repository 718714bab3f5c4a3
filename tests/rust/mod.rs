//! The native tests. Those marked `ignore` are long runs, started by scripts/bench and the browser tests.

mod app;
mod attributes;
mod bot;
mod classic;
mod console;
mod drills;
mod exports;
mod formats;
mod fumen;
mod fuzz;
mod generators;
mod harness;
mod keeping;
mod locales;
mod machine;
mod meeting;
mod modern;
mod modes;
mod properties;
mod ranks;
mod repeat;
mod replay;
mod rule_files;
mod shape;
mod support;
