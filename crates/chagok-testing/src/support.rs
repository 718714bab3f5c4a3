//! Shorthands for reading the project's files, setting up a game and inspecting it. Tests glob-import this module.

pub use chagok_base::named::Named;
pub use chagok_engine::dealer::Random;
pub use chagok_engine::game::Game;
pub use chagok_engine::input::Action::*;
pub use chagok_engine::input::{Action, Ending, Event, Input};
pub use chagok_engine::mode::Mode;
pub use chagok_engine::objective::{Goal, Objective};
pub use chagok_engine::rules::{BUILT_IN, Rules};
pub use chagok_engine::setup::Setup;
pub use chagok_engine::side::Side;
pub use serde_json::{Value as Json, json};
pub use std::rc::Rc;

use chagok_engine::block::{Block, ORIENTATIONS, Point};
use chagok_engine::board::Row;

/// Resolves a path relative to the repository's root.
pub fn project_path(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(project_path(path)).unwrap()
}

/// Reads every file under a folder, recursively, keyed by path.
pub fn project_files(folder: &str) -> std::collections::BTreeMap<String, String> {
    let entries = std::fs::read_dir(project_path(folder)).unwrap().map(Result::unwrap);
    let read = |entry: std::fs::DirEntry| {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() { project_files(&path) } else { [(path.clone(), project_file(&path))].into() }
    };
    entries.flat_map(read).collect()
}

pub fn json_lines(text: &str) -> Vec<Json> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn cases(name: &str) -> Vec<Json> {
    let cases = json_lines(&project_file(&format!("tests/fixtures/{name}")));
    assert!(!cases.is_empty());
    cases
}

/// Reads a larger file of cases from the folder that `CHAGOK_CASES` names. `scripts/test` runs such tests only if it is
/// set.
pub fn outside_cases(name: &str) -> Vec<Json> {
    let folder = std::env::var("CHAGOK_CASES").expect("CHAGOK_CASES should name the folder of the cases");
    let cases = json_lines(&std::fs::read_to_string(format!("{folder}/{name}")).unwrap());
    assert!(!cases.is_empty());
    cases
}

/// Converts to the game's own kind of JSON value.
pub fn value(json: &Json) -> chagok_base::json::Value {
    chagok_base::json::parse(&json.to_string()).unwrap()
}

pub fn number_from_env(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

pub fn texts(list: &Json) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

pub fn rules(source: &str) -> Rc<Rules> {
    Rules::from_source(source).unwrap()
}

/// Builds a Marathon setup from a rule set, a queue of block names and the board's rows, top row first.
pub fn setup(source: &str, queue: &str, board: &[&str]) -> Setup {
    let rules = rules(source);
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 1);
    setup.queue = queue.chars().map(|name| rules.kind_named(name).unwrap()).collect();
    for text in board.iter().rev() {
        let mut row = Row::default();
        text.chars().enumerate().for_each(|(x, name)| row[x] = rules.cell_named(name).unwrap());
        setup.rows.push(row);
    }
    setup
}

pub fn start(setup: Setup) -> Game {
    Game::new(Rc::new(setup))
}

pub fn timed(source: &str, queue: &str, board: &[&str]) -> Game {
    start(setup(source, queue, board))
}

pub fn untimed(source: &str, queue: &str, board: &[&str]) -> Game {
    start(Setup { gravity: false, ..setup(source, queue, board) })
}

pub fn steps(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.input(Input::Step(action));
    }
}

pub fn cells_of(rules: &Rules, block: Block) -> Vec<Point> {
    rules.footprint(block).cells().collect()
}

pub fn cells(game: &Game) -> Vec<Point> {
    cells_of(game.rules(), game.falling().unwrap().block)
}

pub fn block_name(game: &Game) -> char {
    game.rules().block(game.falling().unwrap().block.kind).name
}

pub fn blocks(game: &Game) -> u32 {
    game.state().tally.blocks
}

pub fn score(game: &Game) -> i64 {
    game.state().tally.score
}

pub fn board_rows(game: &Game) -> Vec<String> {
    let columns = game.rules().columns as usize;
    let text = |row: &Row| row[..columns].iter().map(|&cell| game.rules().cell_name(cell)).collect();
    game.board().rows().iter().rev().map(text).collect()
}

/// Returns the block that a fixture describes by its `orientation` and `cells`.
pub fn block_in_case(rules: &Rules, name: &Json, place: &Json) -> Block {
    let kind = rules.kind_named(name.as_str().unwrap().chars().next().unwrap()).unwrap();
    let orientation = ORIENTATIONS.iter().position(|name| place["orientation"] == *name).unwrap() as u8;
    let at_origin = Block { kind, orientation, x: 0, y: 0 };
    let (x, y) = cells_of(rules, at_origin)[0];
    let first: Point = serde_json::from_value(place["cells"][0].clone()).unwrap();
    let block = at_origin.moved(first.0 - x, first.1 - y);
    assert_eq!(json!(cells_of(rules, block)), place["cells"]);
    block
}

pub fn objective(goal: Goal) -> Option<Rc<Objective>> {
    Some(Rc::new(Objective { goals: vec![goal], ..Objective::default() }))
}

/// Runs `work` for each of `0..count` in parallel, and returns the results in order.
pub fn on_every_core<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = number_from_env("CHAGOK_CORES", std::thread::available_parallelism().unwrap().get() as u64);
    let share = count.div_ceil(cores);
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |core| scope.spawn(move || Vec::from_iter((core * share..count.min((core + 1) * share)).map(work)));
        Vec::from_iter((0..cores).map(spawn)).into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
