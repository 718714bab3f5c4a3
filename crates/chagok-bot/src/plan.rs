//! Chooses the bot's next placement: to attack where the rules suit the beam search, and otherwise to survive.

use super::choice::{Choices, Pick, Plan};
use super::evaluation::{Afterstate, LOSING};
use super::placements::{MOVES, Search};
use super::shortlist::{Rated, Shortlist};
use super::strategy::TUNED;
use super::thinker::Thinker;
use chagok_engine::block::{Block, Kind};
use chagok_engine::game::Game;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::rules::entry_of;

/// Number of best placements that get a one-block lookahead.
const CANDIDATES: usize = 6;
/// Search states after which lookahead stops, to keep a decision quick on the largest boards.
const MAX_WORK: usize = 6000;
const NODES_PER_HINT: usize = 3000;
/// Worth of a block-out, which is worse than a block that enters and then loses.
const BLOCKED_OUT: i32 = 2 * LOSING;

/// Returns the best plan for the block in play, or `None` if there is no such block.
pub fn plan(game: &Game) -> Option<Plan> {
    // Puzzles and races against the clock are not won by attack.
    let wants_attack = !game.setup.mode.ranks_by_time() && game.setup.objective.is_none();
    if wants_attack && let Some(mut thinker) = Thinker::new(game, &TUNED, NODES_PER_HINT) {
        thinker.look_for_all_clear();
        while thinker.step() {}
        return Some(thinker.plan(0));
    }
    plan_to_survive(game, 0)
}

/// Plans for survival, looking one block ahead. A `rank` above 0 picks a worse placement on purpose.
pub fn plan_to_survive(game: &Game, rank: usize) -> Option<Plan> {
    let physics = physics_at_speed(game);
    let setup = &*game.setup;
    let choices = Choices::new(physics, setup, game.falling()?, *game.state(), &MOVES);
    // The bot sees no more than a player does, and holding into an empty hold uses up one preview.
    let previews_needed = if choices.can_hold() && game.state().hold.is_none() { 2 } else { 1 };
    let looks_ahead = setup.rules.previews >= previews_needed;

    let mut best = Shortlist::of_best(rank + 1);
    let mut work = 0;
    for &Rated { mut worth, item: pick } in candidates(physics, &choices).entries() {
        if looks_ahead && let Some(&next) = choices.choice(pick).state.upcoming(setup, 1).first() {
            worth = worth_with_next(physics, choices.placement(pick).block, next, &mut work);
        }
        best.offer(worth, pick);
        if work > MAX_WORK {
            break;
        }
    }
    let chosen = best.entries().last()?;
    Some(choices.plan(physics, chosen.item))
}

/// Returns the worth and position of an entering block's best placement. Adds the states searched to `work`.
pub fn best_placement(physics: Physics, kind: Kind, work: &mut usize) -> Option<(i32, Block)> {
    let search = Search::new(physics, physics.enter(kind)?, &MOVES);
    *work += search.work();
    let best = search.best_by(&|block| Afterstate::of(physics, block).worth())?;
    Some((best.worth, best.item))
}

/// Returns the game's physics. Under frame-based rules, they reach only what a player can at this level's speed.
pub(super) fn physics_at_speed(game: &Game) -> Physics<'_> {
    let mut physics = game.physics();
    if let Some(frames) = &physics.rules.frames {
        let levels_above_lowest = game.state().tally.level.saturating_sub(physics.rules.levels.lowest);
        physics.gravity = Gravity::Frames(entry_of(&frames.fall, levels_above_lowest).max(1));
    }
    physics
}

pub(super) fn candidates(physics: Physics, choices: &Choices) -> Shortlist<Pick> {
    let mut candidates = Shortlist::of_best(CANDIDATES);
    for choice in choices.all() {
        for (pick, placement) in choice.picks() {
            candidates.offer(Afterstate::of(physics, placement.block).worth(), pick);
        }
    }
    candidates
}

/// Evaluates a placement together with the best placement of the next block.
pub(super) fn worth_with_next(physics: Physics, block: Block, next: Kind, work: &mut usize) -> i32 {
    let afterstate = Afterstate::of(physics, block);
    let after = Physics { grid: &afterstate.grid, ..physics };
    let next_worth = best_placement(after, next, work).map_or(BLOCKED_OUT, |(worth, _)| worth);
    afterstate.move_worth + next_worth
}
