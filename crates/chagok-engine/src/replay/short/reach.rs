//! Checks that a block can be moved to a place, ignoring gravity.

use crate::block::{Block, MAX_CELLS};
use crate::input::Action;
use crate::physics::{Gravity, Physics};
use crate::scoring::Spin;
use crate::seen::Seen;

/// Moves for the depth-first search. The last is tried first, so the block heads straight down to the stack.
const MOVES: [Action; 6] = [Action::Half, Action::Ccw, Action::Cw, Action::Left, Action::Right, Action::Down];

/// Returns the number of states searched to reach the goal, or `None` if it is unreachable.
pub fn work_to_reach(goal: Block, spin: Spin, physics: Physics) -> Option<usize> {
    let physics = Physics { gravity: Gravity::Off, ..physics };
    let start = physics.enter(goal.kind)?;
    let room_above = physics.rules.footprint(start.block).bottom - physics.grid.height();
    let from_above = goal.moved(0, physics.grid.height() - physics.rules.footprint(goal).bottom);
    // Nearly every block is dropped straight from open air, which needs no search.
    if spin == Spin::None && room_above >= MAX_CELLS as i32 && physics.landing(from_above) == goal {
        return Some(0);
    }

    let mut seen = Seen::default();
    let mut waiting = vec![start];
    let mut work = 0;
    while let Some(falling) = waiting.pop() {
        if falling.spin == spin && physics.rules.footprint(falling.block) == physics.rules.footprint(goal) {
            return Some(work);
        }
        work += 1;
        let moves = MOVES.into_iter().filter(|&action| !falling.locks && (action != Action::Down || !falling.resting));
        for next in moves.filter_map(|action| physics.step(falling, action)) {
            if seen.insert(next.block, if next.resting { next.spin } else { Spin::None }) {
                waiting.push(next);
            }
        }
    }
    None
}
