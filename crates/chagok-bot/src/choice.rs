//! The options for one turn: every placement of the block in play, and of the block that hold would bring in.

use super::placements::{Placement, Search};
use chagok_engine::block::Block;
use chagok_engine::game_state::GameState;
use chagok_engine::input::Action;
use chagok_engine::physics::{Falling, Physics};
use chagok_engine::setup::Setup;

/// A placement and the actions that make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Actions in order. The last one locks the block.
    pub actions: Vec<Action>,
    pub block: Block,
}

/// One block that can be played now, with its placements.
pub struct Choice {
    pub search: Search,
    /// The game's state once that block is in play.
    pub state: GameState,
    pub uses_hold: bool,
}

/// A handle to one placement of one choice.
#[derive(Clone, Copy)]
pub struct Pick {
    uses_hold: bool,
    index: usize,
}

pub struct Choices {
    /// The block in play, and then the one from hold if hold can be used.
    choices: Vec<Choice>,
}

impl Choice {
    pub fn picks(&self) -> impl Iterator<Item = (Pick, Placement)> {
        let placements = self.search.placements.iter().enumerate();
        placements.map(|(index, &placement)| (Pick { uses_hold: self.uses_hold, index }, placement))
    }
}

impl Choices {
    /// Searches from where the block is now, using only the actions in `moves`.
    pub fn new(physics: Physics, setup: &Setup, falling: Falling, state: GameState, moves: &[Action]) -> Self {
        let mut choices = vec![Choice { search: Search::new(physics, falling, moves), state, uses_hold: false }];
        let mut swapped = state;
        if let Some(kind) = swapped.swap_with_hold(setup, falling.block.kind)
            && let Some(entering) = physics.enter(kind)
        {
            choices.push(Choice { search: Search::new(physics, entering, moves), state: swapped, uses_hold: true });
        }
        Self { choices }
    }

    pub fn all(&self) -> &[Choice] {
        &self.choices
    }

    pub fn can_hold(&self) -> bool {
        self.choices.len() > 1
    }

    pub fn choice(&self, pick: Pick) -> &Choice {
        if pick.uses_hold { &self.choices[1] } else { &self.choices[0] }
    }

    pub fn placement(&self, pick: Pick) -> Placement {
        self.choice(pick).search.placements[pick.index]
    }

    /// Returns a plan with the first path that the search found.
    pub fn plan(&self, physics: Physics, pick: Pick) -> Plan {
        self.plan_along(pick, self.choice(pick).search.path(physics, self.placement(pick)))
    }

    /// Returns a plan with the most natural path, for a person to watch and copy.
    pub fn plainest_plan(&self, physics: Physics, pick: Pick) -> Plan {
        self.plan_along(pick, self.choice(pick).search.plainest_path(physics, self.placement(pick)))
    }

    fn plan_along(&self, pick: Pick, mut actions: Vec<Action>) -> Plan {
        if pick.uses_hold {
            actions.insert(0, Action::Hold);
        }
        Plan { actions, block: self.placement(pick).block }
    }
}
