//! A game as bytes: its setup, then its timed inputs. docs/formats.md gives the layout.

pub mod base64;
mod bytes;
mod code;
mod header;
mod inputs;
mod playback;
mod run;

pub use code::MAX_CODE_LENGTH;
pub use playback::{Mark, Playback};
pub use run::Run;

use super::game::MAX_TIME_MS;
use super::setup::Setup;
use crate::message::{Message, Result};
use bytes::Reader;
use inputs::Cursor;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Replay {
    pub setup: Rc<Setup>,
    /// Only ever grows at the end, so a save can be completed by its tail.
    stream: Vec<u8>,
    inputs_start: usize,
    end_ms: u32,
}

fn damaged() -> Message {
    message!("error.replay.damaged")
}

impl Replay {
    /// Checks every input, without playing any.
    pub fn from_stream(stream: Vec<u8>, end_ms: u32) -> Result<Self> {
        if end_ms > MAX_TIME_MS {
            return Err(message!("error.replay.too-long"));
        }
        let mut reader = Reader { bytes: &stream, offset: 0 };
        let setup = Rc::new(header::read(&mut reader)?);
        let replay = Self { setup, inputs_start: reader.offset, stream, end_ms };
        let mut cursor = replay.first_input();
        while cursor.offset < replay.stream.len() {
            cursor =
                inputs::read(&replay.stream, cursor).filter(|(next, _)| next.time <= end_ms).ok_or_else(damaged)?.0;
        }
        Ok(replay)
    }

    fn first_input(&self) -> Cursor {
        Cursor { offset: self.inputs_start, time: 0 }
    }
}
