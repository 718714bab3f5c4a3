//! These functions turn the parts of the app into plain data, for the markup, the canvases and the sound.

pub mod board;
pub mod captions;
pub mod data;
mod face_patterns;
pub mod faces;
pub mod figures;
pub mod flags;
pub mod keys;
pub mod look;
pub mod mix;
pub mod names;
pub mod numbers;
pub mod on_show;
pub mod picture;
pub mod player_bar;
pub mod scene;
mod sides;
pub mod sources;
pub mod start;
pub mod whole;
