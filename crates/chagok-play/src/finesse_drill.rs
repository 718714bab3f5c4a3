//! Builds a finesse drill: a short puzzle that repeats the placements on which the player wasted the most presses.

use chagok_engine::block::Block;
use chagok_engine::board::{Board, Row, cell_of, kind_of};
use chagok_engine::mode::Mode;
use chagok_engine::objective::Objective;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use std::rc::Rc;

const BLOCKS_PER_DRILL: usize = 9;
/// Rows left free above the drill's stack, so that every block has room to turn.
const HEADROOM: i32 = 6;

/// Returns a drill that stacks these placements in turn, and where each of its blocks must land.
pub fn drill_of(rules: &Rc<Rules>, faults: &[Block]) -> (Setup, Vec<Block>) {
    let mut board = Board::new(rules.columns, Vec::new());
    let mut places = Vec::new();
    for fault in faults.iter().cycle().take(BLOCKS_PER_DRILL) {
        let physics = Physics { rules, grid: board.grid(), gravity: Gravity::Off };
        let place = physics.landing(fault.moved(0, rules.rows));
        let mut after = board.clone();
        after.place(rules.footprint(place), place.kind, 0);
        let has_full_row = after.grid().rows().contains(&after.grid().full_row());
        if places.is_empty() || !(has_full_row || after.grid().height() > rules.rows - HEADROOM) {
            board = after;
            places.push(place);
        }
    }
    let plain = |row: &Row| row.map(|cell| kind_of(cell).map_or(cell, cell_of));
    let objective = Objective { goals: Vec::new(), target: board.rows().iter().map(plain).collect(), is_drill: true };
    let setup = Setup {
        queue: places.iter().map(|place| place.kind).collect(),
        objective: Some(Rc::new(objective)),
        gravity: false,
        undo: true,
        ranked: false,
        ..Setup::new(rules.clone(), Mode::Marathon, 0)
    };
    (setup, places)
}
