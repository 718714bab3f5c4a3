//! A dispatch is what one side of a match by link tells the other of its game.
//!
//! It repeats whatever the other side has not confirmed, so one that is lost or late does no harm.

use crate::game::{Game, MAX_TIME_MS};
use crate::replay::bytes::{Reader, write_bytes, write_numbers};
use chagok_base::hash::hash;

/// A side pauses after three seconds of silence, and nobody presses this much in that time.
const MAX_INPUT_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Dispatch {
    /// The inputs begin this many bytes into the sender's own.
    pub from: u32,
    pub inputs: Vec<u8>,
    /// The sender's game has come this far, and has no other input before then.
    pub time: u32,
    pub board_hash: u32,
    /// The sender has this many bytes of the other side's inputs, and has played them up to this time.
    pub heard_bytes: u32,
    pub heard_time: u32,
}

impl Dispatch {
    pub fn write(&self, out: &mut Vec<u8>) {
        write_bytes(out, &self.inputs);
        write_numbers(out, &[self.from, self.time, self.board_hash, self.heard_bytes, self.heard_time]);
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            inputs: reader.bytes(MAX_INPUT_BYTES)?.to_vec(),
            from: reader.number(u32::MAX)?,
            time: reader.number(MAX_TIME_MS)?,
            board_hash: reader.number(u32::MAX)?,
            heard_bytes: reader.number(u32::MAX)?,
            heard_time: reader.number(MAX_TIME_MS)?,
        })
    }
}

pub fn board_hash(game: &Game) -> u32 {
    let cells = game.board().rows().as_flattened().iter().map(|&cell| cell as u8);
    hash(&cells.chain(game.state().tally.score.to_le_bytes()).collect::<Vec<_>>()) as u32
}
