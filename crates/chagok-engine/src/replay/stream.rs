//! `Replay`: one recording, or a match's two, and an end time. Its "stream" is the recordings as one byte string.

use super::bytes::{Reader, damaged, write_bytes, write_number};
use super::header::{self, MATCH_FORMAT};
use super::recording::Recording;
use super::{code, format2};
use crate::game::MAX_TIME_MS;
use crate::mode::Mode;
use crate::setup::Setup;
use chagok_base::sentence::Result;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Replay {
    /// One for each side. A viewer follows the first.
    pub(super) recordings: Vec<Recording>,
    pub(super) end_ms: u32,
    /// The name that came with the code.
    pub(super) author: Option<String>,
}

impl Replay {
    pub fn from_stream(stream: Rc<Vec<u8>>, end_ms: u32) -> Result<Self> {
        if end_ms > MAX_TIME_MS {
            return Err(sentence!("error.replay.too-long"));
        }
        let mut reader = Reader::new(&stream);
        let recordings = if reader.number(u32::MAX) == Some(MATCH_FORMAT) {
            read_match(&mut reader, end_ms)?
        } else if header::read(&mut Reader::new(&stream))?.mode == Mode::Versus {
            format2::split_match(&stream, end_ms)?
        } else {
            vec![Recording::read(stream, end_ms)?]
        };
        Ok(Self { recordings, end_ms, author: None })
    }

    pub fn setup(&self) -> &Rc<Setup> {
        self.recordings[0].setup()
    }

    /// Returns the second side's setup, which only a match has.
    pub fn second_setup(&self) -> Option<&Rc<Setup>> {
        self.recordings.get(1).map(Recording::setup)
    }

    /// Returns the name of the first side's player, if a match recorded one.
    pub fn player_name(&self) -> Option<&str> {
        Some(self.setup().player.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn author(&self) -> Option<&str> {
        self.author.as_deref().filter(|name| !name.is_empty())
    }

    /// Joins two separately played sides into one match.
    pub(super) fn joined(mut self, second: Self) -> Self {
        self.recordings.extend(second.recordings);
        Self { end_ms: self.end_ms.max(second.end_ms), ..self }
    }

    pub fn by(self, author: &str) -> Self {
        Self { author: Some(author.into()), ..self }
    }

    pub fn code(&self) -> String {
        code::write(&stream_of(self.recordings.iter().collect()), self.end_ms)
    }

    /// Makes a replay of these sides' recordings, in this order.
    pub fn of_sides(&self, sides: &[crate::side::Side]) -> Self {
        Self { recordings: sides.iter().map(|side| self.recordings[side.index()].clone()).collect(), ..self.clone() }
    }
}

pub fn stream_of(recordings: Vec<&Recording>) -> Rc<Vec<u8>> {
    if let [alone] = recordings[..] {
        return alone.bytes().clone();
    }
    let mut stream = Vec::new();
    write_number(&mut stream, MATCH_FORMAT);
    for recording in recordings {
        write_bytes(&mut stream, recording.bytes());
    }
    Rc::new(stream)
}

fn read_match(reader: &mut Reader, end_ms: u32) -> Result<Vec<Recording>> {
    let mut read_side = || {
        let bytes = reader.bytes(code::MAX_CODE_LENGTH).ok_or_else(damaged)?;
        Recording::read(Rc::new(bytes.to_vec()), end_ms)
    };
    let first = read_side()?;
    let second = read_side()?;
    if !reader.is_at_end() || !is_fair_match(first.setup(), second.setup()) {
        return Err(damaged());
    }
    Ok(vec![first, second])
}

/// Returns whether two setups are for Versus, and differ only in handling, rival and player.
fn is_fair_match(first: &Setup, second: &Setup) -> bool {
    let Setup { handling, rival, player, .. } = first.clone();
    first.mode == Mode::Versus && *first == Setup { handling, rival, player, ..second.clone() }
}
