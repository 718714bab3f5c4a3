//! These are the native tests. scripts/check leaves out the modules named `long`, and scripts/test runs them.
//! Each test that is marked `ignore` says who starts it.

mod app;
mod attributes;
mod beginning;
mod bot;
mod classic;
mod console;
mod drills;
mod erasing;
mod exports;
mod formats;
mod fumen;
mod generators;
mod handling;
mod harness;
mod keeping;
mod keys;
mod locales;
mod long;
mod meeting;
mod modern;
mod modes;
mod outside_cases;
mod pasted;
mod pictures;
mod properties;
mod ranks;
mod repeat;
mod replay;
mod retro;
mod rule_files;
mod shape;
mod strength;
mod support;
mod truth;
mod versus;
