//! Measures the post-game review's accuracy on bot games with and without a planted blunder.

use crate::support::*;
use chagok_bot::evaluation::{Afterstate, Features};
use chagok_bot::placements::Search;
use chagok_bot::plan::{plan, plan_to_survive};
use chagok_bot::review::{Reason, Review};
use chagok_engine::replay::Run;

/// Reviews a game, and returns the block number and reason of each finding.
pub fn reasons(run: &Run) -> Vec<(u32, Reason)> {
    let mut review = Review::new(run.replay());
    review.work(usize::MAX);
    review.findings().map(|finding| (finding.number, finding.reason)).collect()
}

pub fn faulted(run: &Run) -> Vec<u32> {
    reasons(run).into_iter().map(|(number, _)| number).collect()
}

pub fn play(run: &mut Run, actions: &[Action]) {
    actions.iter().for_each(|&action| _ = run.input(Input::Step(action)));
}

/// Returns a game that the bot has played well. Of every eight seeds, four play Modern for attack, and the others each
/// play one built-in rule set to survive.
pub fn good_game(seed: u64, blocks: u32) -> Run {
    let source = BUILT_IN.get(seed as usize % 8).unwrap_or(&"modern");
    let mut run = Run::new(Setup { gravity: false, ..Setup::new(rules(source), Mode::Marathon, seed) });
    play_well(&mut run, blocks);
    run
}

pub fn top_out(run: &mut Run) {
    while run.game().ending().is_none() {
        play(run, &[Down]);
    }
}

fn play_well(run: &mut Run, blocks: u32) {
    for _ in 0..blocks {
        let attacks = run.game().setup.seed % 8 >= 4;
        let planned = if attacks { plan(run.game()) } else { plan_to_survive(run.game(), 0) };
        play(run, &planned.map(|plan| plan.actions).unwrap_or_default());
    }
}

/// Returns the actions of each straight drop that makes at least this many holes.
pub fn blunders(game: &Game, least_holes: i32) -> Vec<Vec<Action>> {
    let (physics, falling) = (game.physics(), game.falling().unwrap());
    let holes = Features::of(physics.grid).holes;
    let search = Search::new(physics, falling, &[Cw, Left, Right, Down]);
    let bad = search.placements.iter().filter(|place| {
        let is_straight = physics.landing(place.block.moved(0, physics.grid.height())) == place.block;
        is_straight && Features::of(&Afterstate::of(physics, place.block).grid).holes >= holes + least_holes
    });
    bad.map(|&place| search.path(physics, place)).collect()
}

/// Plays a random straight drop that makes two or more holes. Returns false if there is none.
fn blunder(run: &mut Run, random: &mut Random) -> bool {
    let bad = blunders(run.game(), 2);
    bad.get(random.below(bad.len().max(1))).inspect(|actions| play(run, actions)).is_some()
}

/// Returns whether the review finds a blunder planted after 5 to 44 blocks. 30 good blocks follow it, and half of the
/// games then top out.
fn finds_blunder(seed: u64) -> bool {
    let mut random = Random::new(seed, 7);
    let mut run = good_game(seed, 5 + random.below(40) as u32);
    while !blunder(&mut run, &mut random) {
        play_well(&mut run, 1);
    }
    let number = blocks(run.game());
    play_well(&mut run, 30);
    if seed / 8 % 2 == 1 {
        top_out(&mut run);
    }
    faulted(&run).contains(&number)
}

/// Returns whether the review finds a blunder in Modern that the bot then repairs over 40 blocks, before the game is
/// topped out by hard drops.
fn finds_repaired_blunder(seed: u64) -> bool {
    let mut random = Random::new(seed, 8);
    let mut run = good_game(8 * seed + 4, 5 + random.below(40) as u32);
    while !blunder(&mut run, &mut random) {
        play_well(&mut run, 1);
    }
    let number = blocks(run.game());
    play_well(&mut run, 40);
    while run.game().ending().is_none() {
        play(&mut run, &[Drop]);
    }
    faulted(&run).contains(&number)
}

/// Returns how many planted blunders the review finds, how many repaired ones, and how many sound games it faults.
pub fn found_and_faulted(first_seed: u64, games: u64) -> [usize; 3] {
    let count = |holds: fn(u64) -> bool| {
        on_every_core(games, |game| holds(first_seed + game)).into_iter().filter(|&held| held).count()
    };
    [count(finds_blunder), count(finds_repaired_blunder), count(|seed| !faulted(&good_game(seed, 100)).is_empty())]
}
