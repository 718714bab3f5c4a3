//! Grids of cells for the canvases to draw: boards, faces, and quilts of cleared rows.

pub mod board;
pub mod emblem;
mod face_patterns;
pub mod faces;
pub mod hangings;
pub mod picture;
