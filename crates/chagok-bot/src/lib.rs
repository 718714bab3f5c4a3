//! The bot plays any rule set with real moves. It uses nothing but the engine.

mod all_clear;
pub mod choice;
mod columns;
pub mod evaluation;
pub mod finesse;
mod line;
pub mod placements;
pub mod plan;
mod pruning;
pub mod ranking;
mod reach;
pub mod review;
pub mod rival;
pub mod solver;
pub mod strategy;
pub mod thinker;
