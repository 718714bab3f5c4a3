//! A finished stream, checked.

use super::bytes::{Reader, damaged};
use super::header;
use super::inputs::{self, Cursor};
use crate::engine::game::MAX_TIME_MS;
use crate::engine::setup::Setup;
use crate::sentence::Result;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Replay {
    pub setup: Rc<Setup>,
    /// Only ever grows at the end, so a save can be completed by its tail.
    pub(super) stream: Vec<u8>,
    pub(super) inputs_start: usize,
    pub(super) end_ms: u32,
}

impl Replay {
    /// Checks every input, without playing any.
    pub fn from_stream(stream: Vec<u8>, end_ms: u32) -> Result<Self> {
        if end_ms > MAX_TIME_MS {
            return Err(sentence!("error.replay.too-long"));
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

    pub(super) fn first_input(&self) -> Cursor {
        Cursor { offset: self.inputs_start, time: 0 }
    }
}
