//! Turns the app's state into plain data for the HTML, the canvases and the audio.

pub mod captions;
pub mod choices;
pub mod contest;
pub mod flags;
pub mod lesson;
pub mod mood;
pub mod player_bar;
pub mod room;
pub mod scene;
pub mod sides;
pub mod start;
pub mod stats;
