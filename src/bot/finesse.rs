//! Finesse is placing a block with the fewest key presses.

use super::placements::MOVES;
use crate::engine::block::Block;
use crate::engine::input::Action;
use crate::engine::physics::{Falling, Physics};
use crate::engine::scoring::Spin;
use crate::engine::seen::Seen;
use std::collections::VecDeque;

struct Reached {
    falling: Falling,
    presses: u32,
}

/// Holding a key until the block stops is one press, and so is the drop that ends it.
/// Returns `None` for a place that takes a well-timed release to reach.
pub fn fewest_presses(physics: Physics, target: Block, spin: Spin) -> Option<u32> {
    let target_cells = physics.rules.footprint(target);
    let mut queue = VecDeque::from([Reached { falling: physics.enter(target.kind)?, presses: 0 }]);
    let mut seen = Seen::new();
    while let Some(Reached { falling: from, presses }) = queue.pop_front() {
        let spins_enough = spin == Spin::None || (from.resting && from.spin == spin);
        if spins_enough && physics.rules.footprint(physics.landing(from.block)) == target_cells {
            // Where a dropped block can still slide, a second press locks it.
            let presses_to_lock = if physics.rules.lock.on_drop || from.resting { 1 } else { 2 };
            return Some(presses + presses_to_lock);
        }
        for action in MOVES {
            let Some(tapped) = tap(physics, from, action) else { continue };
            let held = if action.repeats() { hold_key(physics, tapped, action) } else { tapped };
            for falling in [tapped, held] {
                if seen.insert(falling.block, falling.spin) {
                    queue.push_back(Reached { falling, presses: presses + 1 });
                }
            }
        }
    }
    None
}

/// Returns `None` when the key would not move the block.
fn tap(physics: Physics, from: Falling, action: Action) -> Option<Falling> {
    let is_stuck = from.locks || (action == Action::Down && from.resting);
    if is_stuck { None } else { physics.step(from, action) }
}

fn hold_key(physics: Physics, mut falling: Falling, action: Action) -> Falling {
    while let Some(moved) = tap(physics, falling, action) {
        falling = moved;
    }
    falling
}
