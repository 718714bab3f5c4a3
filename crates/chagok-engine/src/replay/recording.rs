//! One side's encoded setup and inputs, which are all that is needed to replay that side.

use super::bytes::{Reader, damaged};
use super::header;
use super::inputs::{self, Cursor};
use crate::input::Input;
use crate::setup::Setup;
use crate::side::Side;
use chagok_base::sentence::Result;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Recording {
    setup: Rc<Setup>,
    /// The header and the inputs, shared with saves and replays. Append-only, so a saved game can be brought up to date
    /// from a journal of the newer bytes.
    bytes: Rc<Vec<u8>>,
    inputs_start: usize,
    last_input_ms: u32,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        let bytes = Rc::new(header::write(&setup));
        Self { setup: Rc::new(setup), inputs_start: bytes.len(), bytes, last_input_ms: 0 }
    }

    /// Parses a recording and checks that every input decodes, without playing any.
    pub fn read(bytes: Rc<Vec<u8>>, end_ms: u32) -> Result<Self> {
        let mut reader = Reader::new(&bytes);
        let setup = Rc::new(header::read(&mut reader)?);
        let inputs_start = reader.offset();
        let mut cursor = Cursor { offset: inputs_start, time: 0 };
        while cursor.offset < bytes.len() {
            match inputs::read(&bytes, cursor) {
                Some(recorded) if recorded.side == Side::First && recorded.next.time <= end_ms => {
                    cursor = recorded.next
                }
                _ => return Err(damaged()),
            }
        }
        Ok(Self { setup, bytes, inputs_start, last_input_ms: cursor.time })
    }

    pub fn setup(&self) -> &Rc<Setup> {
        &self.setup
    }

    pub fn bytes(&self) -> &Rc<Vec<u8>> {
        &self.bytes
    }

    /// Returns the bytes after the setup.
    pub fn inputs(&self) -> &[u8] {
        &self.bytes[self.inputs_start..]
    }

    pub fn last_input_ms(&self) -> u32 {
        self.last_input_ms
    }

    pub fn push(&mut self, time: u32, input: Input) {
        inputs::write(Rc::make_mut(&mut self.bytes), time.saturating_sub(self.last_input_ms), input);
        self.last_input_ms = time;
    }

    pub fn start(&self) -> Cursor {
        Cursor { offset: self.inputs_start, time: 0 }
    }

    /// Returns the input at the cursor, and the cursor after it, which has that input's time.
    pub fn input_at(&self, cursor: Cursor) -> Option<(Input, Cursor)> {
        let recorded = inputs::read(&self.bytes, cursor)?;
        Some((recorded.input, recorded.next))
    }

    /// Returns a copy without the inputs from the cursor on.
    pub fn up_to(&self, cursor: Cursor) -> Self {
        Self {
            setup: self.setup.clone(),
            bytes: Rc::new(self.bytes[..cursor.offset].to_vec()),
            inputs_start: self.inputs_start,
            last_input_ms: cursor.time,
        }
    }
}
