//! A breadth-first search finds every place where a block can lock, and the moves that take it there.

use super::shortlist::Rated;
use chagok_engine::block::Block;
use chagok_engine::input::Action;
use chagok_engine::physics::{Falling, Gravity, Physics};
use chagok_engine::scoring::Spin;
use chagok_engine::seen::Seen;
use std::iter::repeat_n;

/// Every move. Rotations and shifts come first, so that a path lowers its block as late as it can.
pub const MOVES: [Action; 6] = [Action::Cw, Action::Ccw, Action::Half, Action::Left, Action::Right, Action::Down];

pub const MOVES_WITHOUT_HALF: [Action; 5] = [Action::Cw, Action::Ccw, Action::Left, Action::Right, Action::Down];

/// Frames that a rotation costs. It is made in passing, so it takes only a press and a release.
const FRAMES_TO_ROTATE: u32 = 2;
/// Index of the root node, which is the block's starting position.
const START: usize = 0;

#[derive(Clone, Copy)]
struct SearchNode {
    falling: Falling,
    parent: usize,
    action: Action,
    /// With `Gravity::Frames`, the rows that the block fell after the action.
    rows_fallen: i32,
    /// With `Gravity::Frames`, the frames elapsed towards the next fall.
    frames: u32,
}

impl SearchNode {
    /// Applies gravity for the frames that the node's action takes. A shift takes one auto-repeat interval.
    fn let_it_fall(&mut self, physics: Physics, frames_per_row: u32) {
        let Some(frames) = &physics.rules.frames else { return };
        self.frames = match self.action {
            Action::Down => 0,
            Action::Left | Action::Right => self.frames + frames.repeat_rate,
            _ => self.frames + FRAMES_TO_ROTATE,
        };
        while self.frames >= frames_per_row && !self.falling.resting {
            self.falling = physics.lower(self.falling, 1);
            self.rows_fallen += 1;
            self.frames -= frames_per_row;
        }
    }

    /// Returns false once the block locks, or a gravity tick has found it on the ground.
    fn can_move(&self, gravity: Gravity) -> bool {
        let is_late = matches!(gravity, Gravity::Frames(frames_per_row) if self.frames >= frames_per_row);
        !self.falling.locks && !is_late
    }
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub block: Block,
    pub spin: Spin,
    node: usize,
}

pub struct Search {
    nodes: Vec<SearchNode>,
    /// The placements found, without duplicates that have the same cells and spin.
    pub placements: Vec<Placement>,
}

impl Search {
    pub fn new(physics: Physics, start: Falling, moves: &[Action]) -> Self {
        let mut search = Self { nodes: Vec::with_capacity(256), placements: Vec::new() };
        let mut seen = Seen::default();
        seen.insert(start.block, start.spin);
        // No action leads to the root, so its own is never read.
        search.nodes.push(SearchNode {
            falling: start,
            parent: START,
            action: Action::Fall,
            rows_fallen: 0,
            frames: 0,
        });
        let open_air = open_air(physics, start.block);
        // The nodes past `index` are the queue.
        let mut index = START;
        while index < search.nodes.len() {
            let node = search.nodes[index];
            if node.falling.resting {
                search.add_placement(physics, index);
            }
            if node.can_move(physics.gravity) {
                for &action in moves {
                    let Some(falling) = step(physics, node.falling, action, open_air) else { continue };
                    let child = SearchNode { falling, parent: index, action, rows_fallen: 0, frames: node.frames };
                    search.add_node(physics, child, &mut seen);
                }
            }
            index += 1;
        }
        search
    }

    /// Returns how many states were visited, which is a measure of time that needs no clock.
    pub fn work(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the placement with the highest worth, or the first one on a tie.
    pub fn best_by(&self, worth_of: &dyn Fn(Block) -> i32) -> Option<Rated<Block>> {
        let mut best: Option<Rated<Block>> = None;
        for placement in &self.placements {
            let worth = worth_of(placement.block);
            if best.is_none_or(|best| worth > best.worth) {
                best = Some(Rated { worth, item: placement.block });
            }
        }
        best
    }

    /// Returns the actions that lead to a placement, ending with the one that locks it.
    pub fn path(&self, physics: Physics, placement: Placement) -> Vec<Action> {
        let rules = physics.rules;
        let mut path = self.moves_to(placement.node, rules.drops);
        let end = self.nodes[placement.node];
        let drops_to_land = rules.drops && end.action == Action::Down;
        let drops_to_lock = !end.falling.locks && rules.lock.on_drop;
        if drops_to_land || drops_to_lock {
            path.push(Action::Drop);
        }
        if !end.falling.locks && !rules.lock.on_drop {
            path.push(Action::Down);
        }
        path
    }

    /// Returns the path that a person would take where there is one: rotate and shift, then hard drop. The shortest
    /// path may instead climb over the stack with kicks.
    pub fn plainest_path(&self, physics: Physics, placement: Placement) -> Vec<Action> {
        let (rules, start) = (physics.rules, self.nodes[START].falling);
        if placement.spin != Spin::None || !rules.drops || !rules.lock.on_drop {
            return self.path(physics, placement);
        }
        let in_the_air = Self::new(physics, start, &[Action::Cw, Action::Ccw, Action::Left, Action::Right]);
        let cells = rules.footprint(placement.block);
        let is_above =
            |node: &SearchNode| !node.falling.resting && rules.footprint(physics.landing(node.falling.block)) == cells;
        match in_the_air.nodes.iter().position(is_above) {
            Some(node) => [in_the_air.moves_to(node, true), vec![Action::Drop]].concat(),
            None => self.path(physics, placement),
        }
    }

    /// Returns the moves from the start to a node. With `can_drop`, omits trailing Downs, which a hard drop replaces.
    fn moves_to(&self, mut index: usize, can_drop: bool) -> Vec<Action> {
        let mut moves = Vec::new();
        while index != START {
            let node = self.nodes[index];
            moves.extend(repeat_n(Action::Down, node.rows_fallen as usize));
            let is_left_to_the_drop = can_drop && moves.is_empty();
            if node.action != Action::Down {
                moves.push(node.action);
            } else if !is_left_to_the_drop {
                let rows = self.nodes[node.parent].falling.block.y - node.falling.block.y;
                moves.extend(repeat_n(Action::Down, rows as usize));
            }
            index = node.parent;
        }
        moves.reverse();
        moves
    }

    fn add_node(&mut self, physics: Physics, mut node: SearchNode, seen: &mut Seen) {
        if let Gravity::Frames(frames_per_row) = physics.gravity {
            node.let_it_fall(physics, frames_per_row);
        }
        // A spin in the air is lost when the block falls, so it makes no new state.
        let spin = if node.falling.resting { node.falling.spin } else { Spin::None };
        if seen.insert(node.falling.block, spin) {
            self.nodes.push(node);
        }
    }

    fn add_placement(&mut self, physics: Physics, node: usize) {
        let Falling { block, spin, .. } = self.nodes[node].falling;
        let footprint = physics.rules.footprint(block);
        for known in &self.placements {
            if known.spin == spin && physics.rules.footprint(known.block) == footprint {
                return;
            }
        }
        self.placements.push(Placement { block, spin, node });
    }
}

/// Moves as `Physics::step` does, except that Down crosses the open air at once and does nothing on the ground.
fn step(physics: Physics, from: Falling, action: Action, open_air: i32) -> Option<Falling> {
    match action {
        Action::Down if from.resting => None,
        Action::Down => Some(physics.lower(from, (from.block.y - open_air).max(1))),
        _ => physics.step(from, action),
    }
}

/// Returns the `y` from which the block clears the stack in every orientation. The search can skip the rows above.
fn open_air(physics: Physics, block: Block) -> i32 {
    let mut lowest = i32::MAX;
    for shape in &physics.rules.block(block.kind).shapes {
        lowest = lowest.min(shape.bottom);
    }
    physics.grid.height() + 1 - lowest
}
