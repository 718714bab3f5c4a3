//! The parts of a state that scripts read. `www/embed.d.ts` declares the same shapes.

use chagok_base::named::Named;
use chagok_engine::block::{Block, ORIENTATIONS, Point};
use chagok_engine::board::{CEILING, Row};
use chagok_engine::input::Action;
use chagok_engine::rules::Rules;
use chagok_engine::scoring::ScoredClear;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BlockInPlay {
    name: char,
    orientation: &'static str,
    cells: Vec<Point>,
}

impl BlockInPlay {
    pub fn of(block: Block, rules: &Rules) -> Self {
        Self {
            name: rules.block(block.kind).name,
            orientation: ORIENTATIONS[usize::from(block.orientation)],
            cells: rules.footprint(block).cells().collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LockState {
    rows: Vec<u32>,
    spin: Option<&'static str>,
    combo: u32,
    back_to_back: bool,
    all_clear: bool,
    points: i64,
}

impl LockState {
    pub fn of(ScoredClear { rows, clear, points }: ScoredClear) -> Self {
        Self {
            rows: (0..CEILING as u32).filter(|y| (rows >> y) & 1 == 1).collect(),
            spin: clear.spin.name(),
            combo: clear.combo,
            back_to_back: clear.back_to_back,
            all_clear: clear.all_clear,
            points,
        }
    }
}

pub fn action_names(actions: &[Action]) -> Vec<&'static str> {
    actions.iter().map(|action| action.name()).collect()
}

/// Formats rows as the `board` attribute takes them, top row first.
pub fn written_rows(rows: &[Row], rules: &Rules) -> Vec<String> {
    let written = |row: &Row| row[..rules.columns as usize].iter().map(|&cell| rules.cell_name(cell)).collect();
    rows.iter().rev().map(written).collect()
}
