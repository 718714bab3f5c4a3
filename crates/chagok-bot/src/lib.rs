//! A bot that plays any rule set with legal moves, plus a puzzle solver, finesse and game review. Built on the engine
//! alone.

mod all_clear;
pub mod choice;
mod columns;
pub mod evaluation;
pub mod finesse;
pub mod placements;
pub mod plan;
mod pruning;
mod reach;
pub mod review;
pub mod rival;
pub mod shortlist;
pub mod solver;
pub mod strategy;
pub mod thinker;
mod variation;
