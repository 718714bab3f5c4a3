//! Explains an error by something that a player can see on the board.

use crate::evaluation::{Afterstate, Features, is_losing};
use chagok_engine::block::Block;
use chagok_engine::board::Grid;
use chagok_engine::physics::Physics;

/// Depth from which a gap one cell wide is a well, which only a straight bar can fill.
const WELL_DEPTH: i32 = 3;
/// Fewest extra cells over holes that count as burying them. Each takes a line clear to dig out.
const MIN_BURIAL: i32 = 4;
/// Least extra roughness (the sum of height differences between neighbouring columns) that counts as a tower.
const MIN_ROUGHNESS: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    EndedTheGame,
    BlocksWell,
    /// The placement made this many new holes.
    Covers(i32),
    /// The stack was near the top, and this many lines could have been cleared.
    MissedLines(u32),
    SecondWell,
    BuriesHoles,
    Tower,
}

/// Returns the most serious way in which the played placement is worse than the other.
pub fn find(physics: Physics, played: Block, other: Block) -> Option<Reason> {
    let before = physics.grid;
    let [played, other] = [played, other].map(|block| Afterstate::of(physics, block));
    let [with_played, with_other] = [played, other].map(|afterstate| Features::of(&afterstate.grid));
    let covered = with_played.holes - with_other.holes.max(Features::of(before).holes);
    let is_in_danger = before.height() >= physics.rules.rows * 3 / 4;
    let wells = |afterstate: Afterstate| (0..before.columns).filter(|&x| is_well(&afterstate.grid, x)).count();
    let roofs_the_well = |x| is_well(before, x) && is_roofed(&played.grid, x, before.column_height(x));

    if is_losing(played.move_worth) {
        Some(Reason::EndedTheGame)
    } else if covered > 0 && played.rows_cleared() == 0 && (0..before.columns).any(roofs_the_well) {
        Some(Reason::BlocksWell)
    } else if covered > 0 {
        Some(Reason::Covers(with_played.holes - Features::of(before).holes))
    } else if is_in_danger && other.rows_cleared() > played.rows_cleared() {
        Some(Reason::MissedLines(other.rows_cleared() - played.rows_cleared()))
    } else if wells(played) > wells(other).max(wells(Afterstate { grid: *before, ..played })).max(1) {
        Some(Reason::SecondWell)
    } else if other.rows_cleared() > played.rows_cleared() {
        // A player may be saving rows up on purpose.
        None
    } else if with_played.hole_depth >= with_other.hole_depth + MIN_BURIAL {
        Some(Reason::BuriesHoles)
    } else {
        let is_higher = played.grid.height() > other.grid.height().max(before.height());
        (is_higher && with_played.roughness >= with_other.roughness + MIN_ROUGHNESS).then_some(Reason::Tower)
    }
}

fn is_well(grid: &Grid, x: i32) -> bool {
    let rim = grid.column_height(x) + WELL_DEPTH;
    [x - 1, x + 1].into_iter().all(|side| !(0..grid.columns).contains(&side) || grid.column_height(side) >= rim)
}

fn is_roofed(grid: &Grid, x: i32, y: i32) -> bool {
    !grid.is_filled(x, y) && grid.column_height(x) > y
}
