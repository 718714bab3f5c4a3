//! A game's setup, as the start of its stream.

use super::bytes::{Reader, damaged, write_bytes, write_number};
use super::inputs;
use crate::engine::board::{MAX_COLUMNS, Row};
use crate::engine::objective::{Goal, MAX_GOAL_LINES, MAX_GOALS, Objective};
use crate::engine::rules::{MAX_FILE_BYTES, RULES_VERSION, Rules};
use crate::engine::setup::{MAX_QUEUE, Mode, RIVALS, Setup};
use crate::named::Named;
use crate::sentence::Result;
use std::rc::Rc;

/// A game that format 1 can hold is still written in it, so that older copies of the game open it.
const FORMAT: u32 = 2;
const IS_DRILL: u32 = 8;
const HAS_LONGER_HANDLING: u32 = 16;

pub fn write(setup: &Setup) -> Vec<u8> {
    let mut out = Vec::new();
    let later_flags =
        (u32::from(setup.is_drill()) * IS_DRILL) | (u32::from(!setup.handling.is_plain()) * HAS_LONGER_HANDLING);
    write_number(&mut out, if later_flags != 0 || setup.mode == Mode::Versus { FORMAT } else { 1 });
    write_number(&mut out, setup.rules.version);
    write_bytes(&mut out, setup.rules.source.as_bytes());
    write_bytes(&mut out, &setup.seed.to_le_bytes());
    let flags = u32::from(setup.gravity) | u32::from(setup.undo) << 1 | u32::from(setup.ranked) << 2;
    for number in [setup.mode.index() as u32, setup.level, flags | later_flags] {
        write_number(&mut out, number);
    }
    let objective = setup.objective.as_deref().cloned().unwrap_or_default();
    // A drill has any number of goals, and then none. Any other game has one or none.
    for index in 0..=if objective.is_drill { objective.goals.len() } else { 0 } {
        let (goal, amount) = match objective.goals.get(index) {
            None => (0, 0),
            Some(&Goal::Lines(lines)) => (1, lines),
            Some(&Goal::Spin(rows)) => (2, rows),
            Some(Goal::Clear) => (3, 0),
            Some(&Goal::ClearWithin(rows)) => (4, rows),
        };
        write_number(&mut out, goal);
        write_number(&mut out, amount);
    }
    if objective.is_drill {
        write_rows(&mut out, &objective.target, &setup.rules);
    }
    write_number(&mut out, setup.hold.map_or(0, |kind| u32::from(kind) + 1));
    write_rows(&mut out, &setup.rows, &setup.rules);
    write_bytes(&mut out, &setup.queue);
    inputs::write_handling(&mut out, setup.handling);
    if setup.mode == Mode::Versus {
        write_number(&mut out, setup.rival);
    }
    out
}

fn write_rows(out: &mut Vec<u8>, rows: &[Row], rules: &Rules) {
    write_number(out, rows.len() as u32);
    rows.iter().for_each(|row| write_bytes(out, &row.map(|cell| cell as u8)[..rules.columns as usize]));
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
    setup.level = reader.number(rules.levels.highest_start).filter(|&level| level >= rules.levels.lowest)?;
    let flags = reader.number(31)?;
    (setup.gravity, setup.undo, setup.ranked) = (flags & 1 != 0, flags & 2 != 0, flags & 4 != 0);
    let mut objective = Objective { is_drill: flags & IS_DRILL != 0, ..Objective::default() };
    while objective.goals.is_empty() || objective.is_drill {
        objective.goals.push(match (reader.number(4)?, reader.number(MAX_GOAL_LINES)?) {
            (0, _) => break,
            _ if objective.goals.len() == MAX_GOALS => return None,
            (1, lines) => Goal::Lines(lines),
            (2, rows) => Goal::Spin(rows),
            (3, _) => Goal::Clear,
            (_, rows) => Goal::ClearWithin(rows),
        });
    }
    if objective.is_drill {
        objective.target = read_rows(reader, &setup)?;
    }
    setup.objective = (objective != Objective::default()).then(|| Rc::new(objective));
    setup.hold = (reader.number(kinds.into())? as u8).checked_sub(1);
    setup.rows = read_rows(reader, &setup)?;
    setup.queue = reader.bytes(MAX_QUEUE).filter(|queue| queue.iter().all(|&kind| kind < kinds))?.to_vec();
    setup.handling = inputs::read_handling(reader, flags & HAS_LONGER_HANDLING == 0)?;
    if mode == Mode::Versus {
        setup.rival = reader.number(RIVALS)?.max(1);
    }
    Some(setup)
}

fn read_rows(reader: &mut Reader, setup: &Setup) -> Option<Vec<Row>> {
    let (rules, mut rows) = (&setup.rules, Vec::new());
    for _ in 0..reader.number(Setup::max_rows(rules) as u32 - setup.dig_rows())? {
        let cells = reader.bytes(MAX_COLUMNS)?;
        if cells.len() != rules.columns as usize
            || cells.iter().any(|&cell| usize::from(cell) >= rules.blocks.len() + 2)
        {
            return None;
        }
        let mut row = Row::default();
        row.iter_mut().zip(cells).for_each(|(cell, &byte)| *cell = byte.into());
        rows.push(row);
    }
    Some(rows)
}
