//! What the game, the diagrams and `engine.js` share with a page: the values of attributes, the colours of cells, and
//! the state that scripts read.

#[macro_use]
extern crate chagok_base;

pub mod file_text;
pub mod look;
pub mod state;
pub mod values;
