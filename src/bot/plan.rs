//! Chooses the next placement, looking one block ahead through the previews and hold.

use super::evaluation::{LOSING, Outcome};
use super::keep_best;
use super::placements::{MOVES, Search};
use crate::engine::block::{Block, Kind};
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::physics::{Falling, Physics};
use crate::engine::progress::Progress;
use crate::engine::setup::Setup;

/// How many of the best placements get a look at the block after them.
const CANDIDATES: usize = 6;
/// Looking ahead stops after this many search states, which keeps a decision quick on the largest boards.
const MAX_WORK: usize = 6000;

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

/// `None` when no block is in play.
pub fn plan(game: &Game) -> Option<Plan> {
    let (physics, setup) = (game.physics(), &*game.setup);
    let choices = Choice::all(physics, setup, game.falling()?, *game.progress(), &MOVES);
    let mut candidates = Vec::new();
    for (choice_index, choice) in choices.iter().enumerate() {
        for (index, placement) in choice.search.placements.iter().enumerate() {
            let worth = Outcome::of(physics, placement.block).worth();
            keep_best(&mut candidates, worth, (choice_index, index), CANDIDATES);
        }
    }
    // The bot sees no more than a player does, and holding into an empty hold uses up one preview.
    let looks_ahead = setup.rules.previews > usize::from(choices.len() > 1 && game.progress().hold.is_none());
    let mut work = 0;
    let mut best = Vec::new();
    for (mut worth, (choice_index, index)) in candidates {
        let choice = &choices[choice_index];
        if looks_ahead && let Some(&next) = choice.progress.upcoming(setup, 1).first() {
            let outcome = Outcome::of(physics, choice.search.placements[index].block);
            let after = Physics { grid: &outcome.grid, ..physics };
            worth = outcome.move_worth + best_placement(after, next, &mut work).map_or(2 * LOSING, |(worth, _)| worth);
        }
        keep_best(&mut best, worth, (choice_index, index), 1);
        if work > MAX_WORK {
            break;
        }
    }
    best.first().map(|&(_, (choice, index))| choices[choice].plan(physics, index))
}

/// The best place for an entering block, and its worth.
pub fn best_placement(physics: Physics, kind: Kind, work: &mut usize) -> Option<(i32, Block)> {
    let search = Search::new(physics, physics.enter(kind)?, &MOVES);
    *work += search.work();
    let mut best = Vec::new();
    for placement in &search.placements {
        keep_best(&mut best, Outcome::of(physics, placement.block).worth(), placement.block, 1);
    }
    best.pop()
}
