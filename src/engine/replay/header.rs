//! A game's setup, as the start of its stream.

use super::bytes::{Reader, damaged, write_bytes, write_number};
use super::inputs;
use crate::engine::board::{MAX_COLUMNS, Row};
use crate::engine::rules::{MAX_FILE_BYTES, RULES_VERSION, Rules};
use crate::engine::setup::{Goal, MAX_GOAL_LINES, MAX_QUEUE, Mode, Setup};
use crate::named::Named;
use crate::sentence::Result;
use std::rc::Rc;

const FORMAT: u32 = 1;

pub fn write(setup: &Setup) -> Vec<u8> {
    let mut out = Vec::new();
    write_number(&mut out, FORMAT);
    write_number(&mut out, setup.rules.version);
    write_bytes(&mut out, setup.rules.source.as_bytes());
    write_bytes(&mut out, &setup.seed.to_le_bytes());
    let flags = u32::from(setup.gravity) | u32::from(setup.undo) << 1 | u32::from(setup.ranked) << 2;
    let (goal, amount) = match setup.goal {
        None => (0, 0),
        Some(Goal::Lines(lines)) => (1, lines),
        Some(Goal::Spin(rows)) => (2, rows),
        Some(Goal::Clear) => (3, 0),
    };
    let hold = setup.hold.map_or(0, |kind| u32::from(kind) + 1);
    for number in [setup.mode.index() as u32, setup.level, flags, goal, amount, hold, setup.rows.len() as u32] {
        write_number(&mut out, number);
    }
    for row in &setup.rows {
        write_bytes(&mut out, &row.map(|cell| cell as u8)[..setup.rules.columns as usize]);
    }
    write_bytes(&mut out, &setup.queue);
    inputs::write_handling(&mut out, setup.handling);
    out
}

pub fn read(reader: &mut Reader) -> Result<Setup> {
    let mut version = |latest| match reader.number(u32::MAX) {
        Some(version) if version > latest => Err(sentence!("error.newer")),
        version => version.filter(|&version| version > 0).ok_or_else(damaged),
    };
    let (_format, rules_version) = (version(FORMAT)?, version(RULES_VERSION)?);
    let source = reader.bytes(MAX_FILE_BYTES).and_then(|bytes| std::str::from_utf8(bytes).ok()).ok_or_else(damaged)?;
    let rules = Rules::of_version(source, rules_version).map_err(|cause| damaged().because(cause))?;
    read_start(reader, rules).ok_or_else(damaged)
}

fn read_start(reader: &mut Reader, rules: Rc<Rules>) -> Option<Setup> {
    let kinds = rules.blocks.len() as u8;
    let seed = u64::from_le_bytes(reader.bytes(8)?.try_into().ok()?);
    let mode = *Mode::ALL.get(reader.number(u32::MAX)? as usize)?;
    let mut setup = Setup::new(rules.clone(), mode, seed);
    setup.level = reader.number(rules.levels.highest_start).filter(|&level| level > 0)?;
    let flags = reader.number(7)?;
    (setup.gravity, setup.undo, setup.ranked) = (flags & 1 != 0, flags & 2 != 0, flags & 4 != 0);
    setup.goal = match (reader.number(3)?, reader.number(MAX_GOAL_LINES)?) {
        (0, _) => None,
        (1, lines) => Some(Goal::Lines(lines)),
        (2, rows) => Some(Goal::Spin(rows)),
        _ => Some(Goal::Clear),
    };
    setup.hold = (reader.number(kinds.into())? as u8).checked_sub(1);
    for _ in 0..reader.number(Setup::max_rows(&rules) as u32 - setup.dig_rows())? {
        let cells = reader.bytes(MAX_COLUMNS)?;
        if cells.len() != rules.columns as usize || cells.iter().any(|&cell| cell >= kinds + 2) {
            return None;
        }
        let mut row = Row::default();
        row.iter_mut().zip(cells).for_each(|(cell, &byte)| *cell = byte.into());
        setup.rows.push(row);
    }
    setup.queue = reader.bytes(MAX_QUEUE).filter(|queue| queue.iter().all(|&kind| kind < kinds))?.to_vec();
    setup.handling = inputs::read_handling(reader)?;
    Some(setup)
}
