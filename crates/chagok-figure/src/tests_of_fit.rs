//! Lists the places that an action tries, and what is in the way at each.

use chagok_engine::block::{Block, Point};
use chagok_engine::input::Action;
use chagok_engine::physics::Physics;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Test {
    offset: Point,
    cells: Vec<Point>,
    blocked_by: Vec<Point>,
}

#[derive(Clone, Debug, Default)]
pub struct Tests {
    /// In order, up to the first that fits.
    pub tried: Vec<Test>,
    /// The number of kicks after that one.
    pub untried: usize,
}

impl Tests {
    pub fn of(physics: Physics, block: Block, action: Action) -> Self {
        let (block, offsets) = offsets_of(physics, block, action);
        let mut tried = Vec::new();
        for &offset in &offsets {
            let moved = block.moved(offset.0, offset.1);
            let cells: Vec<_> = physics.rules.footprint(moved).cells().collect();
            let blocked_by = cells.iter().copied().filter(|&(x, y)| physics.grid.is_filled(x, y)).collect();
            tried.push(Test { offset, cells, blocked_by });
            if physics.fits(moved) {
                break;
            }
        }
        Self { untried: offsets.len() - tried.len(), tried }
    }
}

/// Returns the block in the orientation that the action gives it, and the offsets to try. There are none if the rules
/// do not allow the action.
fn offsets_of(physics: Physics, block: Block, action: Action) -> (Block, Vec<Point>) {
    let rules = physics.rules.block(block.kind);
    let rotated = |quarters: u8| {
        let orientation = (block.orientation + quarters) % 4;
        (Block { orientation, ..block }, rules.kicks_between(block.orientation.into(), orientation.into()).to_vec())
    };
    match action {
        Action::Left => (block, vec![(-1, 0)]),
        Action::Right => (block, vec![(1, 0)]),
        Action::Down | Action::Fall => (block, vec![(0, -1)]),
        Action::Drop if physics.rules.drops => (block, vec![(0, physics.landing(block).y - block.y)]),
        Action::Cw if rules.rotates => rotated(1),
        Action::Half if rules.rotates && physics.rules.half_turn => rotated(2),
        Action::Ccw if rules.rotates => rotated(3),
        _ => (block, Vec::new()),
    }
}
