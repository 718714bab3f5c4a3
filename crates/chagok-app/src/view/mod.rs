//! Turns the parts of the app into plain data for the markup, the canvases and the sound.

pub mod captions;
pub mod choices;
pub mod contest;
pub mod figures;
pub mod flags;
pub mod lesson;
pub mod mix;
pub mod player_bar;
pub mod room;
pub mod scene;
pub mod sides;
pub mod start;
