//! Fills each puzzle pack up to its quota from seeded games, and sorts it by grade. Existing puzzles stay, unless
//! `dull.txt` lists them.

mod grading;
mod sources;

use chagok_base::hash::hash;
use chagok_bot::evaluation::Features;
use chagok_engine::board::cell_of;
use chagok_testing::support::*;
use grading::{Measures, are_twins, game_of, is_solved_by_dropping, measure, uncleared_cells};
use sources::{Source, cut, in_text, source};

const COURSE: &str = "www/puzzles/puzzles.json";
/// The ids of puzzles that were tried and found dull, one a line.
const DULL: &str = include_str!("dull.txt");
const MAX_SEEDS: u64 = 400;
/// Most T-spin doubles in a pack. Nearly all of the bot's spins are doubles, which would crowd the others out.
const MAX_DOUBLES: usize = 20;

/// Returns how many puzzles a pack should have of one block, of two, and so on.
fn quotas(pack: &str) -> &'static [usize] {
    match pack {
        "first-steps" => &[6, 7, 4],
        "stacking" => &[0, 3, 6, 7, 4],
        "digging" => &[0, 6, 8, 6],
        "spins" => &[5, 9, 10, 4],
        "all-clears" => &[0, 4, 8, 7, 3],
        _ => &[0, 0, 2, 3, 3, 3, 4],
    }
}

/// Returns whether a puzzle needs all its blocks, has few solutions, and requires nothing that its pack has not taught.
fn is_good(pack: &str, puzzle: &Json, measures: &Measures) -> bool {
    let most_tucks = match pack {
        "first-steps" | "stacking" => 0,
        "spins" => 2,
        _ => 1,
    };
    let is_taught = measures.tucks <= most_tucks && !(pack == "first-steps" && measures.needs_hold);
    // A T that drops in and turns on the spot counts as a spin, but teaches none.
    let is_true_spin = measures.tucks > 0 || !puzzle["goal"].as_str().is_some_and(|goal| goal.starts_with("tspin"));
    let has_work = pack != "digging" || Features::of(game_of(puzzle).board().grid()).holes > 0;
    is_taught
        && is_true_spin
        && has_work
        && measures.is_tight
        && measures.solutions <= measures.blocks.min(3)
        && !is_solved_by_dropping(puzzle)
}

fn top_up_pack(pack: &str, kept: &[Json]) -> Vec<(Json, Measures)> {
    let is_dull = |puzzle: &Json| DULL.lines().any(|id| puzzle["id"] == id);
    let measured = |puzzle: &Json| (puzzle.clone(), measure(puzzle).unwrap_or_else(|| panic!("{puzzle} has no grade")));
    let mut puzzles = Vec::from_iter(kept.iter().filter(|puzzle| !is_dull(puzzle)).map(measured));
    for seed in 0..MAX_SEEDS {
        let has_room = |&blocks: &usize| {
            puzzles.iter().filter(|(_, measures)| measures.blocks == blocks).count() < quotas(pack)[blocks - 1]
        };
        let mut lengths = Vec::from_iter((1..=quotas(pack).len()).filter(has_room));
        if lengths.is_empty() {
            break;
        }
        let turn = seed as usize * 2 % lengths.len();
        lengths.rotate_left(turn);

        // Take at most one puzzle from each game, so that they do not look alike.
        let Source { locks, name } = source(pack, seed);
        let candidates =
            lengths.iter().flat_map(|&blocks| locks.windows(blocks)).filter_map(|locks| cut(pack, locks, name));
        let is_double = |puzzle: &Json| puzzle["goal"] == "tspin:2";
        let wants_double = puzzles.iter().filter(|(puzzle, _)| is_double(puzzle)).count() < MAX_DOUBLES;
        let found = candidates.filter(|puzzle| wants_double || !is_double(puzzle)).find_map(|mut puzzle| {
            puzzle["id"] = json!(format!("{pack}-{:04x}", hash(puzzle.to_string().as_bytes()) >> 48));
            let measures = measure(&puzzle).filter(|measures| !is_dull(&puzzle) && is_good(pack, &puzzle, measures))?;
            let is_new = puzzles.iter().all(|(known, of_known)| !are_twins((known, of_known), (&puzzle, &measures)));
            is_new.then_some((puzzle, measures))
        });
        puzzles.extend(found);
    }
    puzzles.sort_by_key(|(_, measures)| measures.grade());
    puzzles
}

fn print(puzzle: &Json, measures: &Measures) {
    let Measures { solutions, tucks, needs_hold, example, .. } = measures;
    let mut rows = game_of(puzzle).setup.rows.clone();
    for (lock, cells) in example.iter().zip(uncleared_cells(example)) {
        for (x, y) in cells {
            rows.resize(rows.len().max(y as usize + 1), Default::default());
            rows[y as usize][x as usize] = cell_of(lock.block.kind);
        }
    }
    let [id, queue, goal] = ["id", "queue", "goal"].map(|name| puzzle[name].as_str().unwrap_or_default());
    let (grade, picture) = (measures.grade(), in_text(&rows).replace('/', "\n"));
    println!(
        "{id} {queue} {goal}: grade {grade}, {solutions} solutions, {tucks} tucks, hold {needs_hold}\n{picture}\n"
    );
}

pub fn top_up() {
    let entries: Vec<Json> = serde_json::from_str(&project_file(COURSE)).unwrap();
    let packs = Vec::from_iter(entries.chunk_by(|_, entry| entry["pack"].is_null()));
    let topped_up = on_every_core(packs.len() as u64, |index| {
        let (heading, kept) = packs[index as usize].split_first().unwrap();
        let puzzles = top_up_pack(heading["pack"].as_str().unwrap(), kept);
        puzzles.iter().for_each(|(puzzle, measures)| print(puzzle, measures));
        Vec::from_iter([heading.clone()].into_iter().chain(puzzles.into_iter().map(|(puzzle, _)| puzzle)))
    });
    let text = serde_json::to_string_pretty(&topped_up.concat()).unwrap();
    std::fs::write(project_path(COURSE), text).unwrap();
}
