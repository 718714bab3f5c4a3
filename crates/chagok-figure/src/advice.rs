//! The bot's opinion of a position: its next move, and its best places for the block with the reasons.

use chagok_base::sentence::Result;
use chagok_bot::evaluation::{Afterstate, Features};
use chagok_bot::placements::{MOVES, Placement, Search};
use chagok_bot::plan::plan;
use chagok_bot::shortlist::Shortlist;
use chagok_engine::Game;
use chagok_engine::block::Point;
use chagok_engine::physics::Physics;
use chagok_page::state::action_names;
use chagok_page::values::{in_range, refusal};
use serde::Serialize;

pub const MAX_CANDIDATES: u32 = 200;

#[derive(Debug, Serialize)]
pub struct RatedPlace {
    cells: Vec<Point>,
    actions: Vec<&'static str>,
    value: i32,
    features: NamedFeatures,
    /// The group of features that costs this place the most against the best one.
    weakness: Option<&'static str>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedFeatures {
    rows_cleared: u32,
    landing_height: i32,
    holes: i32,
    new_holes: i32,
    hole_depth: i32,
    rows_with_holes: i32,
    row_transitions: i32,
    column_transitions: i32,
    wells: i32,
    roughness: i32,
    cliffs: i32,
    diversity: i32,
}

pub fn hint(game: &Game) -> Vec<&'static str> {
    plan(game).map(|plan| action_names(&plan.actions)).unwrap_or_default()
}

/// Ranks the places of the block in play by the board that each leaves, with no hold and no look ahead.
pub fn candidates(game: &Game, count: &str) -> Result<Vec<RatedPlace>> {
    let count = in_range(count, 0, MAX_CANDIDATES).map_err(|cause| refusal("count", count, cause))?;
    let Some(falling) = game.falling() else { return Ok(Vec::new()) };
    let physics = game.physics();
    let search = Search::new(physics, falling, &MOVES);
    let footprint = |placement: &Placement| physics.rules.footprint(placement.block);

    let mut shortlist = Shortlist::<Placement>::of_best(count as usize);
    for placement in &search.placements {
        if shortlist.entries().iter().all(|entry| footprint(&entry.item) != footprint(placement)) {
            shortlist.offer(Afterstate::of(physics, placement.block).worth(), *placement);
        }
    }
    let best = shortlist.entries().first().map(|best| worths_of(physics, best.item)).unwrap_or_default();
    let describe = |value, placement: Placement| RatedPlace {
        cells: footprint(&placement).cells().collect(),
        actions: action_names(&search.plainest_path(physics, placement)),
        value,
        features: features_of(physics, placement),
        weakness: weakness_of(worths_of(physics, placement), best),
    };
    Ok(shortlist.entries().iter().map(|entry| describe(entry.worth, entry.item)).collect())
}

const GROUPS: [&str; 4] = ["holes", "surface", "wells", "height"];

/// Returns a place's worth in each of `GROUPS`.
fn worths_of(physics: Physics, placement: Placement) -> [i32; 4] {
    let after = Afterstate::of(physics, placement.block);
    let features = Features::of(&after.grid);
    [features.worth_of_holes(), features.worth_of_surface(), features.worth_of_wells(), after.move_worth]
}

fn weakness_of(worths: [i32; 4], best: [i32; 4]) -> Option<&'static str> {
    let loss = |group: &usize| best[*group] - worths[*group];
    (0..GROUPS.len()).max_by_key(loss).filter(|group| loss(group) > 0).map(|group| GROUPS[group])
}

fn features_of(physics: Physics, placement: Placement) -> NamedFeatures {
    let after = Afterstate::of(physics, placement.block);
    let features = Features::of(&after.grid);
    NamedFeatures {
        rows_cleared: after.rows_cleared(),
        landing_height: physics.rules.footprint(placement.block).bottom,
        holes: features.holes,
        new_holes: (features.holes - Features::of(physics.grid).holes).max(0),
        hole_depth: features.hole_depth,
        rows_with_holes: features.rows_with_holes,
        row_transitions: features.row_changes,
        column_transitions: features.column_changes,
        wells: features.wells,
        roughness: features.roughness,
        cliffs: features.cliffs,
        diversity: features.diversity,
    }
}
