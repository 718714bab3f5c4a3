//! Reads matches in replay format 2, which has both sides' inputs in one stream and no rulings.

use super::bytes::{Reader, damaged};
use super::header;
use super::inputs::{self, Cursor};
use super::recorded_game::RecordedGame;
use super::recording::Recording;
use super::versus::{Match, Ties};
use crate::side::Side;
use chagok_base::sentence::Result;

/// Replays the match with format 2's rule for ties, to produce a recording for each side.
pub fn split_match(stream: &[u8], end_ms: u32) -> Result<Vec<Recording>> {
    let mut reader = Reader::new(stream);
    let setup = header::read(&mut reader)?;
    let mut played = Match::new([setup.clone(), setup].map(RecordedGame::new), Ties::FirstSideFirst);
    let mut cursor = Cursor { offset: reader.offset(), time: 0 };
    while cursor.offset < stream.len() {
        let recorded =
            inputs::read(stream, cursor).filter(|recorded| recorded.next.time <= end_ms).ok_or_else(damaged)?;
        cursor = recorded.next;
        played.advance(cursor.time);
        played.input(recorded.side, recorded.input);
        // Nobody is watching, and a long match would otherwise keep every event.
        for side in Side::BOTH {
            played.take_events(side);
        }
    }
    played.advance(end_ms);
    Ok(played.sides().iter().map(|side| side.recording().clone()).collect())
}
