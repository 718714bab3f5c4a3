//! Writes and reads an `Input::Turn` in a recording. Only games unpacked from short codes have any.

use super::bytes::{Reader, write_numbers};
use crate::block::{Block, MARGIN};
use crate::board::CEILING;
use crate::input::{Turn, TurnEnd};
use crate::scoring::Spin;

const UNFINISHED: u32 = 0;
const OVERLAP: u32 = 1;
const LOCK: u32 = 2;
const FARTHEST: u32 = CEILING as u32 + 2 * MARGIN as u32;

pub fn write(out: &mut Vec<u8>, turn: Turn) {
    let mut numbers = vec![turn.used_hold.into(), turn.points];
    match turn.end {
        TurnEnd::Unfinished => numbers.push(UNFINISHED),
        TurnEnd::Overlap => numbers.push(OVERLAP),
        TurnEnd::Lock { block, spin, pushed } => {
            let [x, y] = [block.x, block.y].map(|coordinate| (coordinate + MARGIN) as u32);
            numbers.extend([LOCK, block.kind.into(), block.orientation.into(), x, y, spin as u32, pushed]);
        }
    }
    write_numbers(out, &numbers);
}

pub fn read(reader: &mut Reader) -> Option<Turn> {
    let used_hold = reader.number(1)? == 1;
    let points = reader.number(u32::MAX)?;
    let end = match reader.number(LOCK)? {
        UNFINISHED => TurnEnd::Unfinished,
        OVERLAP => TurnEnd::Overlap,
        _ => TurnEnd::Lock {
            block: Block {
                kind: reader.byte()?,
                orientation: reader.number(3)? as u8,
                x: reader.number(FARTHEST)? as i32 - MARGIN,
                y: reader.number(FARTHEST)? as i32 - MARGIN,
            },
            spin: Spin::ALL[reader.number(2)? as usize],
            pushed: reader.number(FARTHEST)?,
        },
    };
    Some(Turn { used_hold, points, end })
}
