//! The update that each side of a networked match sends the other.
//!
//! A dispatch resends every input that is not yet acknowledged, so a lost or late one does no harm.

use crate::game::{Game, MAX_TIME_MS};
use crate::replay::bytes::{Reader, write_bytes, write_numbers};
use chagok_base::hash::hash;

/// Limit on unacknowledged input. A side pauses after three seconds of silence, and nobody presses this much by then.
const MAX_INPUT_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Dispatch {
    /// Byte offset of `inputs` among all of the sender's inputs.
    pub from: u32,
    pub inputs: Vec<u8>,
    /// The sender's game time. It has no further inputs before this time.
    pub time: u32,
    pub board_hash: u32,
    /// The acknowledgement: how many bytes of the receiver's inputs the sender has.
    pub heard_bytes: u32,
    /// The time up to which the sender has played the receiver's game.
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

/// Returns a checksum of the board and the score, to detect a desync.
pub fn board_hash(game: &Game) -> u32 {
    let cells = game.board().rows().as_flattened().iter().map(|&cell| cell as u8);
    hash(&cells.chain(game.state().tally.score.to_le_bytes()).collect::<Vec<_>>()) as u32
}
