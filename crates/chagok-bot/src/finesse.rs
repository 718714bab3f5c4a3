//! Finesse: finds the fewest key presses that place a block.

use super::placements::MOVES;
use chagok_engine::block::Block;
use chagok_engine::input::Action;
use chagok_engine::physics::{Falling, Physics};
use chagok_engine::scoring::Spin;
use chagok_engine::seen::Seen;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub action: Action,
    /// Number of steps that the press makes. More than one means that it is held.
    pub moves: u32,
}

impl Press {
    pub fn is_held(self) -> bool {
        self.moves > 1
    }
}

/// How far one press can shift a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Shifting {
    /// One column for a tap, or until blocked for a held key.
    ByKeys,
    /// To any column.
    ByDrag,
}

impl Shifting {
    /// Returns the available moves, with Down last. On a touch screen, a tap rotates only clockwise.
    fn moves(self) -> &'static [Action] {
        match self {
            Self::ByKeys => &MOVES,
            Self::ByDrag => &[Action::Cw, Action::Left, Action::Right, Action::Down],
        }
    }
}

struct Reached {
    falling: Falling,
    presses: Vec<Press>,
}

/// Returns the shortest list of presses, including those that lock the block. `None` if the place can be reached only
/// by releasing a key at the right moment.
pub fn fewest_presses(physics: Physics, target: Block, spin: Spin, shifting: Shifting) -> Option<Vec<Press>> {
    // Try without Down first. A kick off the stack may save a press, but waiting for the block to get there costs more.
    let moves = shifting.moves();
    [&moves[..moves.len() - 1], moves].into_iter().find_map(|moves| search(physics, target, spin, shifting, moves))
}

fn search(physics: Physics, target: Block, spin: Spin, shifting: Shifting, moves: &[Action]) -> Option<Vec<Press>> {
    let target_cells = physics.rules.footprint(target);
    let mut queue = VecDeque::from([Reached { falling: physics.enter(target.kind)?, presses: Vec::new() }]);
    let mut seen = Seen::default();
    while let Some(Reached { falling: from, presses }) = queue.pop_front() {
        let spins_enough = spin == Spin::None || (from.resting && from.spin == spin);
        if spins_enough && physics.rules.footprint(physics.landing(from.block)) == target_cells {
            return Some([presses, presses_to_lock(physics, from, shifting)].concat());
        }
        for &action in moves {
            let mut reached = tap(physics, from, action);
            let mut press = Press { action, moves: 1 };
            while let Some(falling) = reached {
                reached = if action.repeats() { tap(physics, falling, action) } else { None };
                let can_stop =
                    !press.is_held() || reached.is_none() || (shifting == Shifting::ByDrag && action != Action::Down);
                if can_stop && seen.insert(falling.block, falling.spin) {
                    queue.push_back(Reached { falling, presses: [&presses[..], &[press]].concat() });
                }
                press.moves += 1;
            }
        }
    }
    None
}

fn presses_to_lock(physics: Physics, from: Falling, shifting: Shifting) -> Vec<Press> {
    if !physics.rules.drops {
        return vec![Press { action: Action::Down, moves: 1 }];
    }
    // Where a dropped block can still slide, a second press locks it. After a flick, it is left to lock by itself.
    let drops = if physics.rules.lock.on_drop || from.resting || shifting == Shifting::ByDrag { 1 } else { 2 };
    vec![Press { action: Action::Drop, moves: 1 }; drops]
}

/// Applies one step, or returns `None` if the key would not move the block.
fn tap(physics: Physics, from: Falling, action: Action) -> Option<Falling> {
    let is_stuck = from.locks || (action == Action::Down && from.resting);
    if is_stuck { None } else { physics.step(from, action) }
}
