//! Writes and reads a game's setup, which is the start of its recording.

use super::bytes::{Reader, damaged, write_bytes, write_number};
use super::inputs;
use crate::board::{MAX_COLUMNS, Row, cell_of};
use crate::contest::{Contest, MAX_TITLE_BYTES};
use crate::mode::Mode;
use crate::objective::{Goal, MAX_GOAL_LINES, MAX_GOALS, Objective};
use crate::player::{FULL_ATTACK, Friend, MAX_NAME_BYTES, Player};
use crate::rules::{MAX_FILE_BYTES, RULES_VERSION, Rules};
use crate::setup::MAX_LINE_GOAL;
use crate::setup::{MAX_QUEUE, RIVALS, Setup};
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use std::rc::Rc;

/// Format number of a stream that holds the two recordings of a match.
pub const MATCH_FORMAT: u32 = 3;
/// The latest format. Each only adds flags and goals to the one before, so one reader serves them all.
const FORMAT: u32 = 5;

const HAS_GRAVITY: u32 = 1;
const HAS_UNDO: u32 = 2;
const IS_RANKED: u32 = 4;
const IS_DRILL: u32 = 8;
const HAS_LONGER_HANDLING: u32 = 16;
const HAS_LINE_GOAL: u32 = 32;
const HAS_CONTEST: u32 = 64;
const HAS_PLAYER: u32 = 128;
const ALL_FLAGS: u32 = 255;

const NO_GOAL: u32 = 0;
const LINES_GOAL: u32 = 1;
const SPIN_GOAL: u32 = 2;
const CLEAR_GOAL: u32 = 3;
const CLEAR_WITHIN_GOAL: u32 = 4;
const QUAD_GOAL: u32 = 5;

pub fn write(setup: &Setup) -> Vec<u8> {
    let mut out = Vec::new();
    write_number(&mut out, FORMAT);
    write_number(&mut out, setup.rules.version);
    write_bytes(&mut out, setup.rules.source.as_bytes());
    write_bytes(&mut out, &setup.seed.to_le_bytes());
    write_number(&mut out, setup.mode.index() as u32);
    write_number(&mut out, setup.level);
    write_number(&mut out, flags_of(setup));
    write_objective(&mut out, setup);
    write_number(&mut out, setup.hold.map_or(0, |kind| u32::from(kind) + 1));
    write_rows(&mut out, &setup.rows, &setup.rules);
    write_bytes(&mut out, &setup.queue);
    inputs::write_handling(&mut out, setup.handling);
    if setup.mode == Mode::Versus {
        write_number(&mut out, setup.rival);
    }
    if let Some(lines) = setup.own_line_goal() {
        write_number(&mut out, lines);
    }
    if let Some(contest) = &setup.contest {
        write_number(&mut out, contest.id);
        write_bytes(&mut out, contest.title.as_bytes());
    }
    if has_player(setup) {
        write_number(&mut out, setup.friend.map_or(0, |friend| friend as u32 + 1));
        write_bytes(&mut out, setup.player.name.as_bytes());
        write_number(&mut out, setup.player.attack_percent);
    }
    out
}

fn has_player(setup: &Setup) -> bool {
    setup.friend.is_some() || setup.player != Player::default()
}

fn flags_of(setup: &Setup) -> u32 {
    let flags = [
        (HAS_GRAVITY, setup.gravity),
        (HAS_UNDO, setup.undo),
        (IS_RANKED, setup.ranked),
        (IS_DRILL, setup.is_drill()),
        (HAS_LONGER_HANDLING, !setup.handling.is_plain()),
        (HAS_LINE_GOAL, setup.own_line_goal().is_some()),
        (HAS_CONTEST, setup.contest.is_some()),
        (HAS_PLAYER, has_player(setup)),
    ];
    flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).sum()
}

/// Writes a drill's list of goals and its target, or any other game's single optional goal.
fn write_objective(out: &mut Vec<u8>, setup: &Setup) {
    match setup.objective.as_deref() {
        None => write_goal(out, None),
        Some(drill) if drill.is_drill => {
            for &goal in &drill.goals {
                write_goal(out, Some(goal));
            }
            write_goal(out, None);
            write_rows(out, &drill.target, &setup.rules);
        }
        Some(puzzle) => write_goal(out, puzzle.goals.first().copied()),
    }
}

fn write_goal(out: &mut Vec<u8>, goal: Option<Goal>) {
    let (kind, amount) = match goal {
        None => (NO_GOAL, 0),
        Some(Goal::Lines(lines)) => (LINES_GOAL, lines),
        Some(Goal::Spin(rows)) => (SPIN_GOAL, rows),
        Some(Goal::Clear) => (CLEAR_GOAL, 0),
        Some(Goal::ClearWithin(rows)) => (CLEAR_WITHIN_GOAL, rows),
        Some(Goal::Quad) => (QUAD_GOAL, 0),
    };
    write_number(out, kind);
    write_number(out, amount);
}

fn write_rows(out: &mut Vec<u8>, rows: &[Row], rules: &Rules) {
    write_number(out, rows.len() as u32);
    for row in rows {
        write_bytes(out, &row.map(|cell| cell as u8)[..rules.columns as usize]);
    }
}

pub fn read(reader: &mut Reader) -> Result<Setup> {
    read_version(reader, FORMAT)?;
    let rules_version = read_version(reader, RULES_VERSION)?;
    let source = reader.text(MAX_FILE_BYTES).ok_or_else(damaged)?;
    let rules = Rules::of_version(source, rules_version).map_err(|cause| damaged().because(cause))?;
    read_setup(reader, rules).ok_or_else(damaged)
}

fn read_version(reader: &mut Reader, latest: u32) -> Result<u32> {
    match reader.number(u32::MAX) {
        None | Some(0) => Err(damaged()),
        Some(version) if version > latest => Err(sentence!("error.newer")),
        Some(version) => Ok(version),
    }
}

fn read_setup(reader: &mut Reader, rules: Rc<Rules>) -> Option<Setup> {
    let kinds = rules.blocks.len() as u8;
    let seed = u64::from_le_bytes(reader.bytes(8)?.try_into().ok()?);
    let mode = *Mode::ALL.get(reader.number(u32::MAX)? as usize)?;
    let mut setup = Setup::new(rules.clone(), mode, seed);
    setup.level = reader.number(rules.levels.highest_start).filter(|&level| level >= rules.levels.lowest)?;

    let flags = reader.number(ALL_FLAGS)?;
    let has = |flag: u32| flags & flag != 0;
    setup.gravity = has(HAS_GRAVITY);
    setup.undo = has(HAS_UNDO);
    setup.ranked = has(IS_RANKED);
    setup.objective = if has(IS_DRILL) {
        Some(Rc::new(read_drill(reader, &setup)?))
    } else {
        read_goal(reader)?.map(|goal| Rc::new(Objective { goals: vec![goal], ..Objective::default() }))
    };

    setup.hold = (reader.number(kinds.into())? as u8).checked_sub(1);
    setup.rows = read_rows(reader, &setup)?;
    setup.queue = reader.bytes(MAX_QUEUE).filter(|queue| queue.iter().all(|&kind| kind < kinds))?.to_vec();
    setup.handling = if has(HAS_LONGER_HANDLING) {
        inputs::read_longer_handling(reader)?
    } else {
        inputs::read_plain_handling(reader)?
    };
    if mode == Mode::Versus {
        setup.rival = reader.number(RIVALS)?.max(1);
    }
    if has(HAS_LINE_GOAL) {
        mode.line_goal()?;
        setup.line_goal = Some(reader.number(MAX_LINE_GOAL)?.max(1));
    }
    if has(HAS_CONTEST) {
        let id = reader.number(u32::MAX)?;
        let title = reader.text(MAX_TITLE_BYTES)?.into();
        setup.contest = Some(Rc::new(Contest { id, title }));
    }
    if has(HAS_PLAYER) {
        setup = with_player(reader, setup)?;
    }
    Some(setup)
}

fn with_player(reader: &mut Reader, setup: Setup) -> Option<Setup> {
    let friend = reader.number(Friend::ALL.len() as u32)?.checked_sub(1).map(|index| Friend::ALL[index as usize]);
    let name = reader.text(MAX_NAME_BYTES)?.into();
    let player = Player { name, attack_percent: reader.number(FULL_ATTACK)? };
    (setup.mode == Mode::Versus).then_some(Setup { friend, player, ..setup })
}

fn read_drill(reader: &mut Reader, setup: &Setup) -> Option<Objective> {
    let mut goals = Vec::new();
    while let Some(goal) = read_goal(reader)? {
        if goals.len() == MAX_GOALS {
            return None;
        }
        goals.push(goal);
    }
    Some(Objective { goals, target: read_rows(reader, setup)?, is_drill: true })
}

/// Reads a goal. Returns `None` for damaged bytes, and `Some(None)` for "no goal".
fn read_goal(reader: &mut Reader) -> Option<Option<Goal>> {
    let kind = reader.number(QUAD_GOAL)?;
    let amount = reader.number(MAX_GOAL_LINES)?;
    Some(match kind {
        NO_GOAL => None,
        LINES_GOAL => Some(Goal::Lines(amount)),
        SPIN_GOAL => Some(Goal::Spin(amount)),
        CLEAR_GOAL => Some(Goal::Clear),
        CLEAR_WITHIN_GOAL => Some(Goal::ClearWithin(amount)),
        _ => Some(Goal::Quad),
    })
}

fn read_rows(reader: &mut Reader, setup: &Setup) -> Option<Vec<Row>> {
    let rules = &setup.rules;
    let is_known = |&byte: &u8| u16::from(byte) < cell_of(rules.blocks.len() as u8);
    let mut rows = Vec::new();
    for _ in 0..reader.number(Setup::max_rows(rules) as u32 - setup.dig_rows())? {
        let bytes = reader.bytes(MAX_COLUMNS)?;
        if bytes.len() != rules.columns as usize || !bytes.iter().all(is_known) {
            return None;
        }
        let mut row = Row::default();
        for (cell, &byte) in row.iter_mut().zip(bytes) {
            *cell = byte.into();
        }
        rows.push(row);
    }
    Some(rows)
}
