//! Writes and reads one timed input.
//!
//! An input takes two bytes: five bits for a code, and eleven for the milliseconds since the previous input. Those that
//! format 1 lacks have the code `LONGER` and a third byte.

use super::bytes::{Reader, write_number};
use super::turns;
use crate::game::MAX_TIME_MS;
use crate::handling::Handling;
use crate::input::{Action, Input, Ruling, Verdict};
use crate::side::Side;
use chagok_base::named::Named;

const CODE_BITS: u32 = 5;
/// Escape value for a wait of this length or more. The real wait follows as a varint.
const LONG_WAIT: u32 = 0x7FF;
/// Limit on one attack. No rule file's attack comes near it.
pub const MAX_ATTACK_ROWS: u32 = 255;

// An action's index is added to each of the first four codes.
const STEP: u8 = 0;
const PRESS: u8 = 10;
const RELEASE: u8 = 20;
const CHARGE: u8 = 23;
const RELEASE_ALL: u8 = 26;
const HANDLING: u8 = 27;
const ASSIST: u8 = 28;
const GIVE_UP: u8 = 29;
const STUCK: u8 = 30;
const LONGER: u8 = 31;

// Values for the high four bits of the third byte. The low four hold an action or a verdict.
const LONGER_RELEASE: u8 = 0;
const LONGER_CHARGE: u8 = 1;
const LONGER_HANDLING: u8 = 2;
const NUDGE: u8 = 3;
/// A step of the second side. Format 2 only.
const SECOND_SIDE_STEP: u8 = 4;
/// Prefix for a whole input of the second side, whose own wait is ignored. Format 2 only.
const SECOND_SIDE: u8 = 5;
const ATTACK: u8 = 6;
const SIT_OUT: u8 = 7;
const END_ROUND: u8 = 8;
const START_ROUND: u8 = 9;
const CALL_OFF: u8 = 10;
const FOLLOW_TURNS: u8 = 11;
const TURN: u8 = 12;

const VERDICTS: [Verdict; 3] = [Verdict::Won, Verdict::Lost, Verdict::Drawn];

/// A position in a stream: the offset of the next input, and the time of the previous one.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub time: u32,
}

pub struct Recorded {
    /// Always the first side, except in a match of format 2.
    pub side: Side,
    pub input: Input,
    pub next: Cursor,
}

enum Code {
    Short(u8),
    Longer { kind: u8, detail: u8 },
}

pub fn write(out: &mut Vec<u8>, wait: u32, input: Input) {
    let (code, third_byte) = match code_of(input) {
        Code::Short(code) => (code, None),
        Code::Longer { kind, detail } => (LONGER, Some((kind << 4) | detail)),
    };
    let word = (wait.min(LONG_WAIT) << CODE_BITS) as u16 | u16::from(code);
    out.extend_from_slice(&word.to_le_bytes());
    if wait >= LONG_WAIT {
        write_number(out, wait);
    }
    out.extend(third_byte);
    match input {
        Input::Handling(handling) => write_handling(out, handling),
        Input::Ruling(Ruling::Attack { rows }) => write_number(out, rows),
        Input::Turn(turn) => turns::write(out, turn),
        _ => {}
    }
}

fn code_of(input: Input) -> Code {
    let longer = |kind, detail| Code::Longer { kind, detail };
    match input {
        Input::Step(action) => Code::Short(STEP + action as u8),
        Input::Press(action) => Code::Short(PRESS + action as u8),
        Input::Release(action) if action.repeats() => Code::Short(RELEASE + action as u8),
        Input::Release(action) => longer(LONGER_RELEASE, action as u8),
        Input::Charge(action) if action.repeats() => Code::Short(CHARGE + action as u8),
        Input::Charge(action) => longer(LONGER_CHARGE, action as u8),
        Input::ReleaseAll => Code::Short(RELEASE_ALL),
        Input::Handling(handling) if handling.is_plain() => Code::Short(HANDLING),
        Input::Handling(_) => longer(LONGER_HANDLING, 0),
        Input::Assist => Code::Short(ASSIST),
        Input::Nudge(action) => longer(NUDGE, action as u8),
        Input::GiveUp => Code::Short(GIVE_UP),
        Input::Stuck => Code::Short(STUCK),
        Input::Ruling(Ruling::Attack { .. }) => longer(ATTACK, 0),
        Input::Ruling(Ruling::SitOut) => longer(SIT_OUT, 0),
        Input::Ruling(Ruling::EndRound(verdict)) => longer(END_ROUND, verdict as u8),
        Input::Ruling(Ruling::StartRound) => longer(START_ROUND, 0),
        Input::Ruling(Ruling::CallOff(verdict)) => longer(CALL_OFF, verdict as u8),
        Input::FollowTurns => longer(FOLLOW_TURNS, 0),
        Input::Turn(_) => longer(TURN, 0),
    }
}

/// Reads the input at the cursor. Returns `None` at the end of the stream, and for invalid bytes.
pub fn read(stream: &[u8], cursor: Cursor) -> Option<Recorded> {
    let mut reader = Reader::at(stream, cursor.offset);
    let (wait, code) = read_code(&mut reader)?;
    let (side, code) = match code {
        Code::Longer { kind: SECOND_SIDE_STEP, detail } if detail < PRESS => (Side::Second, Code::Short(STEP + detail)),
        Code::Longer { kind: SECOND_SIDE, .. } => (Side::Second, read_code(&mut reader)?.1),
        code => (Side::First, code),
    };
    let input = read_input(&mut reader, code)?;
    Some(Recorded { side, input, next: Cursor { offset: reader.offset(), time: cursor.time + wait } })
}

/// Reads an input's wait and code.
fn read_code(reader: &mut Reader) -> Option<(u32, Code)> {
    let word = u16::from_le_bytes([reader.byte()?, reader.byte()?]);
    let wait = match u32::from(word) >> CODE_BITS {
        LONG_WAIT => reader.number(MAX_TIME_MS)?,
        wait => wait,
    };
    let code = match word as u8 & LONGER {
        LONGER => {
            let third_byte = reader.byte()?;
            Code::Longer { kind: third_byte >> 4, detail: third_byte & 0xF }
        }
        code => Code::Short(code),
    };
    Some((wait, code))
}

fn read_input(reader: &mut Reader, code: Code) -> Option<Input> {
    let action = |index: u8| Action::ALL.get(usize::from(index)).copied();
    let verdict = |index: u8| VERDICTS.get(usize::from(index)).copied();
    Some(match code {
        Code::Short(code @ STEP..PRESS) => Input::Step(action(code - STEP)?),
        Code::Short(code @ PRESS..RELEASE) => Input::Press(action(code - PRESS)?),
        Code::Short(code @ RELEASE..CHARGE) => Input::Release(action(code - RELEASE)?),
        Code::Short(code @ CHARGE..RELEASE_ALL) => Input::Charge(action(code - CHARGE)?),
        Code::Short(RELEASE_ALL) => Input::ReleaseAll,
        Code::Short(HANDLING) => Input::Handling(read_plain_handling(reader)?),
        Code::Short(ASSIST) => Input::Assist,
        Code::Short(GIVE_UP) => Input::GiveUp,
        Code::Short(STUCK) => Input::Stuck,
        Code::Longer { kind: LONGER_RELEASE, detail } => Input::Release(action(detail)?),
        Code::Longer { kind: LONGER_CHARGE, detail } => Input::Charge(action(detail)?),
        Code::Longer { kind: LONGER_HANDLING, .. } => Input::Handling(read_longer_handling(reader)?),
        Code::Longer { kind: NUDGE, detail } => Input::Nudge(action(detail)?),
        Code::Longer { kind: ATTACK, .. } => Input::Ruling(Ruling::Attack { rows: reader.number(MAX_ATTACK_ROWS)? }),
        Code::Longer { kind: SIT_OUT, .. } => Input::Ruling(Ruling::SitOut),
        Code::Longer { kind: END_ROUND, detail } => Input::Ruling(Ruling::EndRound(verdict(detail)?)),
        Code::Longer { kind: START_ROUND, .. } => Input::Ruling(Ruling::StartRound),
        Code::Longer { kind: CALL_OFF, detail } => Input::Ruling(Ruling::CallOff(verdict(detail)?)),
        Code::Longer { kind: FOLLOW_TURNS, .. } => Input::FollowTurns,
        Code::Longer { kind: TURN, .. } => Input::Turn(turns::read(reader)?),
        _ => return None,
    })
}

pub fn write_handling(out: &mut Vec<u8>, handling: Handling) {
    write_number(out, handling.delay_ms);
    write_number(out, handling.rate_ms);
    write_number(out, handling.soft_drop);
    if !handling.is_plain() {
        write_number(out, handling.cut_ms);
        write_number(out, handling.acts_on_entry.into());
    }
}

pub fn read_plain_handling(reader: &mut Reader) -> Option<Handling> {
    Some(Handling {
        delay_ms: reader.number(Handling::MAX.delay_ms)?,
        rate_ms: reader.number(Handling::MAX.rate_ms)?,
        soft_drop: reader.number(Handling::MAX.soft_drop)?,
        cut_ms: 0,
        acts_on_entry: false,
    })
}

pub fn read_longer_handling(reader: &mut Reader) -> Option<Handling> {
    let plain = read_plain_handling(reader)?;
    Some(Handling { cut_ms: reader.number(Handling::MAX.cut_ms)?, acts_on_entry: reader.number(1)? == 1, ..plain })
}
