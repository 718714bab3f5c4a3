use chagok_bot::evaluation::{Afterstate, Features};
use chagok_bot::finesse::{Shifting, fewest_presses};
use chagok_bot::placements::Search;
use chagok_bot::plan::plan;
use chagok_bot::solver::SolveResult;
use chagok_engine::block::{Block, Kind};
use chagok_engine::board::Grid;
use chagok_engine::physics::{Gravity, Physics};
use chagok_engine::scoring::Spin;
use chagok_testing::players::solve_fully;
use chagok_testing::support::*;

/// Without half turns, and with equal cells counted once whatever the spin.
fn resting_places(rules: &Rules, grid: &Grid, kind: Kind) -> Vec<Block> {
    let physics = Physics { rules, grid, gravity: Gravity::Off };
    let mut places: Vec<Block> = Vec::new();
    for placement in Search::new(physics, physics.enter(kind).unwrap(), &[Cw, Ccw, Left, Right, Down]).placements {
        if places.iter().all(|&known| rules.footprint(known) != rules.footprint(placement.block)) {
            places.push(placement.block);
        }
    }
    places
}

#[test]
fn placements_agree_with_the_cases() {
    check_placements(cases("srs-placements.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_srs_placements() {
    check_placements(outside_cases("srs-placements.jsonl"));
}

fn check_placements(cases: Vec<Json>) {
    for case in cases {
        let game = untimed("modern", case["piece"].as_str().unwrap(), &texts(&case["board"]));
        let places = resting_places(game.rules(), game.board().grid(), game.setup.queue[0]);
        let mut found: Vec<_> = places.into_iter().map(|block| cells_of(game.rules(), block)).collect();
        found.sort();
        assert_eq!(json!(found), case["placements"], "{}", case["board"]);
    }
}

#[test]
fn features_of_a_known_board() {
    let board = setup("modern", "", &["X.........", "X.XX......", "..X.X....X", "X.XXX.X..X"]).board();
    let found = Features::of(board.grid());
    assert_eq!([found.row_changes, found.column_changes, found.wells], [10, 14, 4]);
    assert_eq!([found.holes, found.hole_depth, found.rows_with_holes], [2, 3, 1]);
    assert_eq!([found.diversity, found.cliffs, found.roughness], [5, 2, 14]);
}

/// With gravity on, checking that each block locks where the bot meant it to.
fn bot_clears(source: &str, level: u32, lines: u32) {
    let mut game = start(Setup { level, ..setup(source, "", &[]) });
    while game.state().tally.lines < lines {
        let plan = plan(&game).unwrap_or_else(|| panic!("lost after {} lines", game.state().tally.lines));
        steps(&mut game, &plan.actions);
        let locked = |event| if let Event::Locked(lock) = event { Some(lock.block) } else { None };
        assert_eq!(game.take_events().into_iter().filter_map(locked).collect::<Vec<_>>(), [plan.block], "{plan:?}");
        while game.falling().is_none() && game.ending().is_none() {
            game.advance(game.deadline().unwrap());
        }
    }
}

#[test]
fn the_bot_plays_five_cell_blocks() {
    bot_clears(&project_file("www/rules/pentomino.json"), 1, 100);
}

#[test]
fn fewest_presses_count_a_held_key_once() {
    let presses = |queue, actions: &[Action]| {
        let mut game = untimed("modern", queue, &[]);
        steps(&mut game, actions);
        let landed = game.physics().landing(game.falling().unwrap().block);
        fewest_presses(game.physics(), landed, Spin::None, Shifting::ByKeys).map(|presses| presses.len())
    };
    assert_eq!(presses("O", &[Cw, Left, Right]), Some(1));
    assert_eq!(presses("O", &[Left; 4]), Some(2));
    assert_eq!(presses("O", &[Left; 3]), Some(3));
    assert_eq!(presses("T", &[Cw, Cw]), Some(2));
}

#[test]
fn a_hint_sees_an_all_clear_that_is_there() {
    for queue in ["TIJSOO", "JISTOO", "IJZTOO"] {
        let mut game = untimed("modern", queue, &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]);
        for _ in 0..4 {
            let actions = plan(&game).unwrap().actions;
            steps(&mut game, &actions);
        }
        assert_eq!(game.state().tally.all_clears, 1, "{queue}");
    }
}

mod long {
    use super::*;

    #[test]
    fn sequences_of_placements_have_the_known_counts() {
        fn count(rules: &Rules, grid: &Grid, queue: &[Kind], counts: &mut [u64]) {
            for block in resting_places(rules, grid, queue[0]) {
                counts[0] += 1;
                if queue.len() > 1 {
                    count(rules, &Afterstate::new(grid, rules.footprint(block)).grid, &queue[1..], &mut counts[1..]);
                }
            }
        }
        for (queue, expected) in [
            ("IOLJS", [17, 153, 5266, 188_374, 3_497_187]),
            ("TIOLJ", [34, 600, 5578, 201_082, 7_451_934]),
            ("IIIII", [17, 289, 5069, 92_025, 1_725_571]),
        ] {
            let (setup, mut counts) = (setup("modern", queue, &[]), [0; 5]);
            count(&setup.rules, &Grid::new(10), &setup.queue, &mut counts);
            assert_eq!(counts, expected, "{queue}");
        }
    }

    #[test]
    fn the_bot_clears_2000_lines_in_each_rule_set() {
        for source in ["classic", "console", "modern"] {
            bot_clears(source, 1, 2000);
        }
        // Past this, its blocks fall faster than its auto-repeat can move them.
        bot_clears("retro", 0, 190);
    }

    #[test]
    fn the_solver_tells_yes_from_no_from_too_hard() {
        let puzzle = |goal, queue, board: &[&str]| {
            start(Setup { objective: objective(goal), gravity: false, ..setup("modern", queue, board) })
        };
        let mut game = puzzle(Goal::Clear, "SI", &["XXXXXXXXX."; 4]);
        let SolveResult::Solved(plans) = solve_fully(&game) else { panic!("not solved") };
        plans.iter().for_each(|plan| steps(&mut game, &plan.actions));
        assert!(game.won());
        assert_eq!(solve_fully(&puzzle(Goal::Clear, "OO", &["XXXXXXXXX."; 4])), SolveResult::Unsolvable);
        assert_eq!(solve_fully(&puzzle(Goal::Spin(2), "IOLJSZIOLJSZ", &[])), SolveResult::Unsolvable);
        assert_eq!(solve_fully(&puzzle(Goal::Clear, "SSSSSSSSSSSSSSSSSSSS", &[])), SolveResult::GaveUp);
    }
}
