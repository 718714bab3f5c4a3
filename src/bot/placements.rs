//! Every place where a block can lock, and the moves that take it there.

use crate::engine::block::{Block, MAX_CELLS};
use crate::engine::board::{CEILING, MAX_COLUMNS};
use crate::engine::input::Action;
use crate::engine::physics::{Falling, Gravity, Physics};
use crate::engine::scoring::Spin;

/// Sideways and turning moves come first, so that a path lowers its block as late as it can.
pub const MOVES: [Action; 6] = [Action::Cw, Action::Ccw, Action::Half, Action::Left, Action::Right, Action::Down];

pub const QUARTER_TURNS: [Action; 5] = [Action::Cw, Action::Ccw, Action::Left, Action::Right, Action::Down];

/// The states that a search has met.
pub struct Seen(Vec<u16>);

impl Seen {
    /// How far a drawing's corner can lie outside the board.
    const MARGIN: i32 = 2 * MAX_CELLS as i32;
    const WIDTH: i32 = MAX_COLUMNS as i32 + 2 * Self::MARGIN;

    pub fn new() -> Self {
        Self(vec![0; Self::WIDTH as usize * (CEILING + 2 * Self::MARGIN as usize)])
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, block: Block, spin: Spin) -> bool {
        let states = &mut self.0[((block.y + Self::MARGIN) * Self::WIDTH + block.x + Self::MARGIN) as usize];
        let bit = 1 << (4 * spin as u8 + block.orientation);
        let new = *states & bit == 0;
        *states |= bit;
        new
    }
}

#[derive(Clone, Copy)]
struct Node {
    falling: Falling,
    parent: usize,
    action: Action,
    /// With `Gravity::Frames`: the rows that it fell after the action, and the frames towards the next one.
    fell: i32,
    frames: u32,
}

impl Node {
    /// A shift takes as long as the rules' auto-repeat, and the block falls meanwhile. A turn is made on the way.
    fn let_it_fall(&mut self, physics: Physics, a_row: u32) {
        let Some(frames) = &physics.rules.frames else { return };
        self.frames = match self.action {
            Action::Down => 0,
            Action::Left | Action::Right => self.frames + frames.repeat_rate,
            _ => self.frames + 2,
        };
        while self.frames >= a_row && !self.falling.resting {
            (self.falling, self.fell, self.frames) =
                (physics.lower(self.falling, 1), self.fell + 1, self.frames - a_row);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub block: Block,
    pub spin: Spin,
    node: usize,
}

pub struct Search {
    nodes: Vec<Node>,
    /// Equal cells with an equal spin count once.
    pub placements: Vec<Placement>,
}

impl Search {
    pub fn new(physics: Physics, start: Falling, moves: &[Action]) -> Self {
        let mut search = Self { nodes: Vec::with_capacity(256), placements: Vec::new() };
        let mut seen = Seen::new();
        seen.insert(start.block, start.spin);
        search.nodes.push(Node { falling: start, parent: 0, action: Action::Fall, fell: 0, frames: 0 });
        let open_air = open_air(physics, start.block);
        let mut index = 0;
        while index < search.nodes.len() {
            let Node { falling: from, frames, .. } = search.nodes[index];
            let is_late = matches!(physics.gravity, Gravity::Frames(a_row) if frames >= a_row);
            if from.resting {
                search.add_placement(physics, index);
            }
            for &action in if from.locks || is_late { &[] } else { moves } {
                let next = match action {
                    Action::Down if from.resting => None,
                    Action::Down => Some(physics.lower(from, (from.block.y - open_air).max(1))),
                    _ => physics.step(from, action),
                };
                let Some(falling) = next else { continue };
                let mut node = Node { falling, parent: index, action, fell: 0, frames };
                if let Gravity::Frames(a_row) = physics.gravity {
                    node.let_it_fall(physics, a_row);
                }
                if seen.insert(node.falling.block, if node.falling.resting { node.falling.spin } else { Spin::None }) {
                    search.nodes.push(node);
                }
            }
            index += 1;
        }
        search
    }

    /// How many states were visited: a measure of time that needs no clock.
    pub fn work(&self) -> usize {
        self.nodes.len()
    }

    /// The actions that lead to a placement, ending with the one that locks it.
    pub fn path(&self, physics: Physics, placement: Placement) -> Vec<Action> {
        let end = self.nodes[placement.node];
        let (mut path, mut index) = (Vec::new(), placement.node);
        while index != 0 {
            let Node { falling, parent, action, fell, .. } = self.nodes[index];
            path.resize(path.len() + fell as usize, Action::Down);
            let times = if action == Action::Down { self.nodes[parent].falling.block.y - falling.block.y } else { 1 };
            // The drop at the end does what the last run of downs would.
            if action != Action::Down || !path.is_empty() || !physics.rules.drops {
                path.resize(path.len() + times as usize, action);
            }
            index = parent;
        }
        path.reverse();
        if end.action == Action::Down && physics.rules.drops || !end.falling.locks && physics.rules.lock.on_drop {
            path.push(Action::Drop);
        }
        if !end.falling.locks && !physics.rules.lock.on_drop {
            path.push(Action::Down);
        }
        path
    }

    fn add_placement(&mut self, physics: Physics, node: usize) {
        let Falling { block, spin, .. } = self.nodes[node].falling;
        let footprint = physics.rules.footprint(block);
        if !self.placements.iter().any(|known| known.spin == spin && physics.rules.footprint(known.block) == footprint)
        {
            self.placements.push(Placement { block, spin, node });
        }
    }
}

/// At this `y` and above, the block is clear of the stack however it turns, so every row is like the next.
fn open_air(physics: Physics, block: Block) -> i32 {
    let lowest = physics.rules.block(block.kind).shapes.iter().fold(i32::MAX, |lowest, shape| lowest.min(shape.bottom));
    physics.grid.height() + 1 - lowest
}
