//! Cuts candidate puzzles from games: the last few blocks before a clear or a finished opener, and the board before
//! them.

use chagok_bot::choice::Plan;
use chagok_bot::plan::{plan, plan_to_survive};
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::board::{Board, GREY, Row};
use chagok_engine::input::Lock;
use chagok_engine::scoring::Spin;
use chagok_testing::support::*;

const TKI: &str = "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO";
const PERFECT_CLEAR: &str = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
const MAX_ROWS: usize = 7;

pub struct Source {
    pub locks: Vec<Lock>,
    /// The opener's name, if the game builds a known one.
    pub name: Option<&'static str>,
}

pub fn source(pack: &str, seed: u64) -> Source {
    let game = |mode| start(Setup { gravity: false, ..Setup::new(rules("modern"), mode, seed) });
    let surviving = |game: &Game| plan_to_survive(game, 0);
    let (locks, name) = match (pack, seed) {
        ("first-steps", _) => (play(&mut game(Mode::Marathon), 30, surviving), None),
        ("digging", _) => (play(&mut game(Mode::Dig), 30, surviving), None),
        ("all-clears", _) => (towards_all_clear(game(Mode::Marathon)), None),
        ("openers", 0..3) => (build("ILOSZJT", TKI, vec![Goal::Spin(2)]), Some("tki")),
        ("openers", 3..5) => (build("JOLTZS", PERFECT_CLEAR, Vec::new()), Some("perfect-clear")),
        ("openers", _) => (play(&mut game(Mode::Marathon), 7, plan), None),
        _ => (play(&mut game(Mode::Marathon), 60, plan), None),
    };
    Source { locks, name }
}

/// Returns the attributes of a puzzle, if these locks are of the kind that the pack teaches.
pub fn cut(pack: &str, locks: &[Lock], name: Option<&str>) -> Option<Json> {
    let (first, (last, earlier)) = (locks.first()?, locks.split_last()?);
    let lines: u32 = locks.iter().map(|lock| lock.clear.rows).sum();
    let is_one_clear = lines == last.clear.rows;
    let is_spin = last.clear.spin == Spin::Full && lines > 0;
    let clears = locks.iter().filter(|lock| lock.clear.rows > 0).count();
    let goal = match pack {
        "first-steps" if is_one_clear && (2..=3).contains(&lines) => format!("lines:{lines}"),
        "stacking" if is_one_clear && lines == 4 => "quad".into(),
        "digging" if last.clear.rows > 0 && clears >= 2 && lines as usize + 1 >= locks.len() => {
            format!("lines:{lines}")
        }
        "spins" | "openers" if is_one_clear && is_spin => format!("tspin:{lines}"),
        "openers" if name.is_some() && last.start.tally.blocks == 5 && name != Some("tki") => String::new(),
        "all-clears" if last.clear.all_clear => "clear".into(),
        _ => return None,
    };

    let modern = rules("modern");
    let lowest = locks.iter().map(|lock| modern.footprint(lock.block).bottom).min()? as usize;
    let mut queue: Vec<char> = locks.iter().map(|lock| modern.block(lock.block.kind).name).collect();
    // Half of the longer ones come out of order, which may take hold.
    if locks.len() >= 3 && first.block.x % 2 == 0 && pack != "first-steps" {
        queue.swap(locks.len() - 2, locks.len() - 1);
    }
    let mut puzzle = json!({ "queue": String::from_iter(queue), "goal": goal, "name": name });
    if pack == "openers" {
        let mut target = Board::new(modern.columns, Vec::new());
        for lock in if is_spin { earlier } else { locks } {
            target.place(modern.footprint(lock.block), lock.block.kind, 0);
        }
        puzzle["board"] = json!(in_text(first.before.rows()));
        puzzle["target"] = json!(in_text(target.rows()));
    } else {
        let rows = first.before.rows().get(lowest..).filter(|rows| (1..=MAX_ROWS).contains(&rows.len()))?;
        let grey: Vec<Row> = rows.iter().map(|row| row.map(|cell| if cell == 0 { 0 } else { GREY })).collect();
        puzzle["board"] = json!(in_text(&grey));
    }
    puzzle.as_object_mut()?.retain(|_, value| value.as_str().is_some_and(|text| !text.is_empty()));
    Some(puzzle)
}

pub fn in_text(rows: &[Row]) -> String {
    let modern = rules("modern");
    let text = |row: &Row| String::from_iter(row[..10].iter().map(|&cell| modern.cell_name(cell)));
    Vec::from_iter(rows.iter().rev().map(text)).join("/")
}

pub fn locks_of(game: &mut Game) -> Vec<Lock> {
    let lock = |event| if let Event::Locked(lock) = event { Some(*lock) } else { None };
    game.take_events().into_iter().filter_map(lock).collect()
}

fn play(game: &mut Game, blocks: u32, player: impl Fn(&Game) -> Option<Plan>) -> Vec<Lock> {
    for _ in 0..blocks {
        let actions = player(game).map(|plan| plan.actions).unwrap_or_default();
        steps(game, &actions);
    }
    locks_of(game)
}

fn solved(setup: Setup, goals: Vec<Goal>, target: Vec<Row>) -> Vec<Lock> {
    let objective = Some(Rc::new(Objective { goals, target, is_drill: true }));
    let mut game = start(Setup { objective, gravity: false, ..setup });
    if let Some(SolveResult::Solved(plans)) = Solver::new(&game).work(500_000) {
        plans.iter().for_each(|plan| steps(&mut game, &plan.actions));
    }
    locks_of(&mut game)
}

fn build(queue: &str, shape: &str, goals: Vec<Goal>) -> Vec<Lock> {
    solved(setup("modern", queue, &[]), goals, setup("modern", "", &Vec::from_iter(shape.split('/'))).rows)
}

/// Returns the locks that finish a four-row all clear, if the solver finds one. It starts from a board that the bot, or
/// a known opener, has partly built.
fn towards_all_clear(mut game: Game) -> Vec<Lock> {
    play(&mut game, 5, |game| plan_to_survive(game, 0));
    let opener = setup("modern", "", &Vec::from_iter(PERFECT_CLEAR.split('/'))).rows;
    let rows = if game.setup.seed.is_multiple_of(4) { opener } else { game.board().rows().to_vec() };
    let queue = game.state().upcoming(&game.setup, 6);
    let lines_left = 4 - game.state().tally.lines;
    solved(Setup { rows, queue, ..setup("modern", "", &[]) }, vec![Goal::ClearWithin(lines_left)], Vec::new())
}
