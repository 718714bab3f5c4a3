//! Chooses the next placement: to attack where the rules allow a long view, and elsewhere to survive.

use super::choice::{Choice, Plan};
use super::evaluation::{LOSING, Outcome};
use super::keep_best;
use super::placements::{MOVES, Search};
use super::strategy::TUNED;
use super::thinker::Thinker;
use crate::engine::block::{Block, Kind};
use crate::engine::game::Game;
use crate::engine::physics::{Gravity, Physics};
use crate::engine::rules::entry_of;

/// How many of the best placements get a look at the block after them.
const CANDIDATES: usize = 6;
/// Looking ahead stops after this many search states, which keeps a decision quick on the largest boards.
const MAX_WORK: usize = 6000;
const NODES_FOR_A_HINT: usize = 3000;

/// `None` when no block is in play.
pub fn plan(game: &Game) -> Option<Plan> {
    // Puzzles and races against the clock are not won by attack.
    let thinker = Thinker::new(game, &TUNED, NODES_FOR_A_HINT)
        .filter(|_| !game.setup.mode.ranks_by_time() && game.setup.objective.is_none());
    let Some(mut thinker) = thinker else { return plan_to_survive(game, 0) };
    thinker.look_for_all_clear();
    while thinker.step() {}
    Some(thinker.plan(0))
}

/// With frames, only what can be reached at this level's speed.
pub fn physics_at_speed(game: &Game) -> Physics<'_> {
    let level = game.progress().tally.level.saturating_sub(game.rules().levels.lowest);
    let speed = game.rules().frames.as_ref().map(|frames| Gravity::Frames(entry_of(&frames.fall, level).max(1)));
    Physics { gravity: speed.unwrap_or(game.physics().gravity), ..game.physics() }
}

/// It looks one block ahead. A `rank` above 0 is a worse choice, on purpose.
pub fn plan_to_survive(game: &Game, rank: usize) -> Option<Plan> {
    let (physics, setup) = (physics_at_speed(game), &*game.setup);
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
        keep_best(&mut best, worth, (choice_index, index), rank + 1);
        if work > MAX_WORK {
            break;
        }
    }
    best.last().map(|&(_, (choice, index))| choices[choice].plan(physics, index))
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
