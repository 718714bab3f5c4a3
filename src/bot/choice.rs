//! The blocks that can be placed now, and the way to one placement.

use super::placements::Search;
use crate::engine::block::Block;
use crate::engine::input::Action;
use crate::engine::physics::{Falling, Physics};
use crate::engine::progress::Progress;
use crate::engine::setup::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Ends with the action that locks the block.
    pub actions: Vec<Action>,
    pub block: Block,
}

/// One block that can be placed now: the one in play, or the one that hold brings in.
pub struct Choice {
    pub search: Search,
    pub progress: Progress,
    uses_hold: bool,
}

impl Choice {
    pub fn all(physics: Physics, setup: &Setup, falling: Falling, progress: Progress, moves: &[Action]) -> Vec<Self> {
        let mut choices = vec![Self { search: Search::new(physics, falling, moves), progress, uses_hold: false }];
        let mut swapped = progress;
        if let Some(entering) = swapped.swap(setup, falling.block.kind).and_then(|kind| physics.enter(kind)) {
            choices.push(Self { search: Search::new(physics, entering, moves), progress: swapped, uses_hold: true });
        }
        choices
    }

    pub fn plan(&self, physics: Physics, placement: usize) -> Plan {
        let placement = self.search.placements[placement];
        let mut actions = self.search.path(physics, placement);
        if self.uses_hold {
            actions.insert(0, Action::Hold);
        }
        Plan { actions, block: placement.block }
    }
}
