//! The fewest key presses that place a block.

use super::placements::{MOVES, Seen};
use crate::engine::block::Block;
use crate::engine::input::Action;
use crate::engine::physics::{Falling, Physics};
use crate::engine::scoring::Spin;

/// Holding a key until the block stops is one press, and so is the drop that ends it.
/// `None` for a place that takes a well-timed release to reach.
pub fn fewest_presses(physics: Physics, target: Block, spin: Spin) -> Option<u32> {
    let mut queue = vec![(physics.enter(target.kind)?, 0)];
    let mut seen = Seen::new();
    let mut index = 0;
    while let Some(&(from, presses)) = queue.get(index) {
        let spins_enough = spin == Spin::None || from.resting && from.spin == spin;
        if spins_enough && physics.rules.footprint(physics.landing(from.block)) == physics.rules.footprint(target) {
            // Where a dropped block can still slide, a second press locks it.
            return Some(presses + 1 + u32::from(!physics.rules.lock.on_drop && !from.resting));
        }
        for action in MOVES {
            let step = |from: Falling| {
                let stuck = from.locks || action == Action::Down && from.resting;
                if stuck { None } else { physics.step(from, action) }
            };
            let tapped = step(from);
            let held = tapped
                .filter(|_| action.repeats())
                .and_then(|first| std::iter::successors(Some(first), |&at| step(at)).last());
            for next in [tapped, held].into_iter().flatten() {
                if seen.insert(next.block, next.spin) {
                    queue.push((next, presses + 1));
                }
            }
        }
        index += 1;
    }
    None
}
