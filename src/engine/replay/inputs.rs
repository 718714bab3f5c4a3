//! One timed input is two bytes: five bits for the input, and eleven for the milliseconds since the one before.
//! Those that format 1 lacks take a third byte.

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
/// The next byte has a kind in its high four bits, and an action in the low ones.
const LONGER: usize = 31;
const LONGER_RELEASE: u8 = 0;
const LONGER_CHARGE: u8 = 1;
const LONGER_HANDLING: u8 = 2;
const NUDGE: u8 = 3;
const SECOND_SEAT_STEP: u8 = 4;
/// Any other input of the second seat follows this whole, with no wait of its own.
const SECOND_SEAT: u8 = 5;

/// The place of the next input in a stream, and the time of the one before it.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub time: u32,
}

pub fn write(out: &mut Vec<u8>, wait: u32, seat: usize, input: Input) {
    let longer = |kind: u8, action: Action| (LONGER, kind << 4 | action.index() as u8);
    let (code, third) = match input {
        Input::Step(action) if seat > 0 => longer(SECOND_SEAT_STEP, action),
        _ if seat > 0 => (LONGER, SECOND_SEAT << 4),
        Input::Release(action) if !action.repeats() => longer(LONGER_RELEASE, action),
        Input::Charge(action) if !action.repeats() => longer(LONGER_CHARGE, action),
        Input::Handling(handling) if !handling.is_plain() => (LONGER, LONGER_HANDLING << 4),
        Input::Nudge(action) => longer(NUDGE, action),
        Input::Step(action) => (STEP + action.index(), 0),
        Input::Press(action) => (PRESS + action.index(), 0),
        Input::Release(action) => (RELEASE + action.index(), 0),
        Input::Charge(action) => (CHARGE + action.index(), 0),
        Input::ReleaseAll => (RELEASE_ALL, 0),
        Input::Handling(_) => (HANDLING, 0),
        Input::Assist => (ASSIST, 0),
        Input::GiveUp => (GIVE_UP, 0),
        Input::Stuck => (STUCK, 0),
    };
    out.extend_from_slice(&((wait.min(LONG_WAIT) << 5 | code as u32) as u16).to_le_bytes());
    if wait >= LONG_WAIT {
        write_number(out, wait);
    }
    out.extend((code == LONGER).then_some(third));
    match input {
        _ if third >> 4 == SECOND_SEAT => write(out, 0, 0, input),
        Input::Handling(handling) => write_handling(out, handling),
        _ => {}
    }
}

/// With its seat.
pub fn read(stream: &[u8], cursor: Cursor) -> Option<(Cursor, (usize, Input))> {
    let mut reader = Reader { bytes: stream, offset: cursor.offset };
    let (wait, input) = read_one(&mut reader, true)?;
    Some((Cursor { offset: reader.offset, time: cursor.time + wait }, input))
}

fn read_one(reader: &mut Reader, may_name_seat: bool) -> Option<(u32, (usize, Input))> {
    let word = u32::from(reader.byte()?) | u32::from(reader.byte()?) << 8;
    let wait = if word >> 5 == LONG_WAIT { reader.number(MAX_TIME_MS)? } else { word >> 5 };
    let input = match word as usize & 31 {
        code @ STEP..PRESS => Input::Step(Action::ALL[code - STEP]),
        code @ PRESS..RELEASE => Input::Press(Action::ALL[code - PRESS]),
        code @ RELEASE..CHARGE => Input::Release(Action::ALL[code - RELEASE]),
        code @ CHARGE..RELEASE_ALL => Input::Charge(Action::ALL[code - CHARGE]),
        RELEASE_ALL => Input::ReleaseAll,
        HANDLING => Input::Handling(read_handling(reader, true)?),
        ASSIST => Input::Assist,
        GIVE_UP => Input::GiveUp,
        STUCK => Input::Stuck,
        _ => {
            let third = reader.byte()?;
            let action = *Action::ALL.get(usize::from(third & 15))?;
            match third >> 4 {
                LONGER_RELEASE => Input::Release(action),
                LONGER_CHARGE => Input::Charge(action),
                LONGER_HANDLING => Input::Handling(read_handling(reader, false)?),
                NUDGE => Input::Nudge(action),
                SECOND_SEAT_STEP => return Some((wait, (1, Input::Step(action)))),
                SECOND_SEAT if may_name_seat => return Some((wait, (1, read_one(reader, false)?.1.1))),
                _ => return None,
            }
        }
    };
    Some((wait, (0, input)))
}

pub fn write_handling(out: &mut Vec<u8>, handling: Handling) {
    let numbers =
        [handling.delay_ms, handling.rate_ms, handling.soft_drop, handling.cut_ms, handling.acts_on_entry.into()];
    numbers[..if handling.is_plain() { 3 } else { 5 }].iter().for_each(|&number| write_number(out, number));
}

pub fn read_handling(reader: &mut Reader, is_plain: bool) -> Option<Handling> {
    Some(Handling {
        delay_ms: reader.number(Handling::MAX.delay_ms)?,
        rate_ms: reader.number(Handling::MAX.rate_ms)?,
        soft_drop: reader.number(Handling::MAX.soft_drop)?,
        cut_ms: if is_plain { 0 } else { reader.number(Handling::MAX.cut_ms)? },
        acts_on_entry: !is_plain && reader.number(1)? == 1,
    })
}
