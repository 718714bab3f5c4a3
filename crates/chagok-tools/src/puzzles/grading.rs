//! Grades a puzzle by finding all of its solutions, and detects near-duplicates.

use super::sources::locks_of;
use chagok_app::lobby::puzzles::Puzzles;
use chagok_bot::choice::Choices;
use chagok_bot::placements::MOVES_WITHOUT_HALF;
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::block::Point;
use chagok_engine::input::Lock;
use chagok_page::values::GivenAttributes;
use chagok_testing::support::*;
use std::collections::BTreeSet;

/// Search states within which a hint must find a solution.
const WORK_PER_HINT: usize = 60_000;
/// Search states allowed for finding every solution.
const WORK_FOR_ALL: usize = 12_000_000;
const MAX_SOLUTIONS: usize = 6;
/// Most cells by which two boards may differ and still be twins (near-duplicates).
const TWIN_CELLS: usize = 4;

/// The cells of each block of a solution, ignoring the order in which they were placed.
type Shape = BTreeSet<BTreeSet<Point>>;

pub struct Measures {
    pub blocks: usize,
    pub solutions: usize,
    /// Number of blocks that the easiest solution slides or spins under others.
    pub tucks: usize,
    pub needs_hold: bool,
    /// Whether every solution uses the whole queue.
    pub is_tight: bool,
    /// The easiest solution: fewest blocks, then fewest tucks.
    pub example: Vec<Lock>,
}

impl Measures {
    pub fn grade(&self) -> usize {
        10 * self.blocks
            + 12 * self.tucks
            + 5 * usize::from(self.needs_hold)
            + usize::from(self.solutions == 1 && self.blocks > 1)
    }
}

/// Starts a puzzle's game without the half turn, since few players have a key for it.
pub fn game_of(puzzle: &Json) -> Game {
    let given = |attributes: &Json| serde_json::from_value::<GivenAttributes>(attributes.clone()).unwrap();
    let mut puzzle = given(puzzle);
    puzzle.insert("id".into(), String::new());
    let course = Puzzles::read(vec![given(&json!({ "pack": "any" })), puzzle]);
    start(Setup {
        rules: rules(r#"{"extends":"modern","name":"Course","halfTurn":false}"#),
        ..course.all()[0].setup.clone()
    })
}

/// Measures a puzzle. Returns `None` if it has no solution or too many, or if they take too long to find.
pub fn measure(puzzle: &Json) -> Option<Measures> {
    let game = game_of(puzzle);
    let SolveResult::Solved(_) = Solver::new(&game).work(WORK_PER_HINT)? else { return None };
    let mut found = Vec::new();
    find_all(&game, &[], &mut found, &mut WORK_FOR_ALL.clone())?;
    let tucks = |locks: &Vec<Lock>| locks.iter().filter(|lock| is_tucked(lock)).count();
    let example = found.iter().min_by_key(|locks| (locks.len(), tucks(locks)))?.clone();
    Some(Measures {
        blocks: example.len(),
        solutions: count_shapes(&found),
        tucks: tucks(&example),
        needs_hold: found.iter().all(|locks| locks.iter().any(|lock| lock.turn.used_hold)),
        is_tight: example.len() == game.setup.queue.len(),
        example,
    })
}

pub fn is_solved_by_dropping(puzzle: &Json) -> bool {
    let mut game = game_of(puzzle);
    while game.ending().is_none() {
        steps(&mut game, &[Drop]);
    }
    game.won()
}

/// Returns whether two puzzles have nearly the same board, or the same goal and solution shape. Mirror images count.
pub fn are_twins((first, of_first): (&Json, &Measures), (second, of_second): (&Json, &Measures)) -> bool {
    let mirrored = |cells: &BTreeSet<Point>| BTreeSet::from_iter(cells.iter().map(|&(x, y)| (9 - x, y)));
    let (board, shape) = (filled_cells(first), shape_of(&of_first.example));
    let is_near = |cells: &BTreeSet<Point>| cells.symmetric_difference(&filled_cells(second)).count() <= TWIN_CELLS;
    let is_same = |shape: Shape| in_corner(&shape) == in_corner(&shape_of(&of_second.example));
    // An opener's board may be reused by a puzzle that is at least two blocks longer or shorter.
    let is_as_long = of_first.blocks.abs_diff(of_second.blocks) <= usize::from(first["target"].is_string());
    let has_twin_board = is_as_long && (is_near(&board) || is_near(&mirrored(&board)));
    has_twin_board
        || (first["goal"] == second["goal"] && (is_same(shape.iter().map(mirrored).collect()) || is_same(shape)))
}

fn find_all(game: &Game, so_far: &[Lock], found: &mut Vec<Vec<Lock>>, work_left: &mut usize) -> Option<()> {
    let choices = Choices::new(game.physics(), &game.setup, game.falling()?, *game.state(), &MOVES_WITHOUT_HALF);
    for (pick, _) in choices.all().iter().flat_map(|choice| choice.picks()) {
        let mut next = game.clone();
        steps(&mut next, &choices.plan(game.physics(), pick).actions);
        let locks = [so_far, &locks_of(&mut next)].concat();
        if next.won() {
            found.push(locks);
        } else if next.ending().is_none() {
            let mut solver = Solver::new(&next);
            let result = solver.work(*work_left)?;
            *work_left = work_left.checked_sub(solver.states_searched())?;
            if matches!(result, SolveResult::Solved(_)) {
                find_all(&next, &locks, found, work_left)?;
            }
        }
        if count_shapes(found) > MAX_SOLUTIONS {
            return None;
        }
    }
    Some(())
}

fn is_tucked(lock: &Lock) -> bool {
    cells_of(&rules("modern"), lock.block).into_iter().any(|(x, y)| lock.before.grid().column_height(x) > y)
}

fn count_shapes(solutions: &[Vec<Lock>]) -> usize {
    BTreeSet::from_iter(solutions.iter().map(|locks| shape_of(locks))).len()
}

fn shape_of(locks: &[Lock]) -> Shape {
    uncleared_cells(locks).into_iter().collect()
}

/// Returns each block's cells where they would be if no row had been cleared.
pub fn uncleared_cells(locks: &[Lock]) -> Vec<BTreeSet<Point>> {
    let modern = rules("modern");
    let mut heights = Vec::from_iter(0..40);
    let mut blocks = Vec::new();
    for lock in locks {
        blocks.push(cells_of(&modern, lock.block).into_iter().map(|(x, y)| (x, heights[y as usize])).collect());
        let cleared = Vec::from_iter(lock.cleared.iter().map(|&(y, _)| heights[y]));
        heights.retain(|height| !cleared.contains(height));
    }
    blocks
}

/// Moves a shape to the origin, so that shapes compare regardless of position.
fn in_corner(shape: &Shape) -> Shape {
    let (left, bottom) =
        shape.iter().flatten().fold((i32::MAX, i32::MAX), |least, cell| (least.0.min(cell.0), least.1.min(cell.1)));
    shape.iter().map(|cells| cells.iter().map(|(x, y)| (x - left, y - bottom)).collect()).collect()
}

fn filled_cells(puzzle: &Json) -> BTreeSet<Point> {
    let layers = ["board", "target"].into_iter().filter_map(|name| puzzle[name].as_str());
    let rows = layers.flat_map(|text| (0..).zip(text.split('/').rev()));
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).filter(|&(_, name)| name != '.').map(move |(x, _)| (x, y)))
        .collect()
}
