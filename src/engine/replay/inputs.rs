//! One timed input is two bytes: five bits for the input, and eleven for the milliseconds since the one before.

use super::bytes::{Reader, write_number};
use crate::engine::game::MAX_TIME_MS;
use crate::engine::handling::Handling;
use crate::engine::input::{Action, Input};
use crate::named::Named;

/// In place of a longer wait, which then follows as a number.
const LONG_WAIT: u32 = 0x7FF;

const STEP: usize = 0;
const PRESS: usize = 10;
const RELEASE: usize = 20;
const CHARGE: usize = 23;
const RELEASE_ALL: usize = 26;
const HANDLING: usize = 27;
const ASSIST: usize = 28;
const GIVE_UP: usize = 29;
const STUCK: usize = 30;

/// The place of the next input in a stream, and the time of the one before it.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub time: u32,
}

/// `Release` and `Charge` take only the three actions that repeat.
pub fn write(out: &mut Vec<u8>, wait: u32, input: Input) {
    let code = match input {
        Input::Step(action) => STEP + action.index(),
        Input::Press(action) => PRESS + action.index(),
        Input::Release(action) => RELEASE + action.index(),
        Input::Charge(action) => CHARGE + action.index(),
        Input::ReleaseAll => RELEASE_ALL,
        Input::Handling(_) => HANDLING,
        Input::Assist => ASSIST,
        Input::GiveUp => GIVE_UP,
        Input::Stuck => STUCK,
    };
    out.extend_from_slice(&((wait.min(LONG_WAIT) << 5 | code as u32) as u16).to_le_bytes());
    if wait >= LONG_WAIT {
        write_number(out, wait);
    }
    if let Input::Handling(handling) = input {
        write_handling(out, handling);
    }
}

pub fn read(stream: &[u8], cursor: Cursor) -> Option<(Cursor, Input)> {
    let mut reader = Reader { bytes: stream, offset: cursor.offset };
    let word = u32::from(reader.byte()?) | u32::from(reader.byte()?) << 8;
    let wait = if word >> 5 == LONG_WAIT { reader.number(MAX_TIME_MS)? } else { word >> 5 };
    let input = match word as usize & 31 {
        code @ STEP..PRESS => Input::Step(Action::ALL[code - STEP]),
        code @ PRESS..RELEASE => Input::Press(Action::ALL[code - PRESS]),
        code @ RELEASE..CHARGE => Input::Release(Action::ALL[code - RELEASE]),
        code @ CHARGE..RELEASE_ALL => Input::Charge(Action::ALL[code - CHARGE]),
        RELEASE_ALL => Input::ReleaseAll,
        HANDLING => Input::Handling(read_handling(&mut reader)?),
        ASSIST => Input::Assist,
        GIVE_UP => Input::GiveUp,
        STUCK => Input::Stuck,
        _ => return None,
    };
    Some((Cursor { offset: reader.offset, time: cursor.time + wait }, input))
}

pub fn write_handling(out: &mut Vec<u8>, handling: Handling) {
    for number in [handling.delay_ms, handling.rate_ms, handling.soft_drop] {
        write_number(out, number);
    }
}

pub fn read_handling(reader: &mut Reader) -> Option<Handling> {
    Some(Handling {
        delay_ms: reader.number(Handling::MAX.delay_ms)?,
        rate_ms: reader.number(Handling::MAX.rate_ms)?,
        soft_drop: reader.number(Handling::MAX.soft_drop)?,
    })
}
