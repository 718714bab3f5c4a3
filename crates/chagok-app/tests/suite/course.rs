//! Every puzzle of the course can be solved, and progress through it is kept.

use super::harness::*;
use chagok_bot::solver::SolveResult;
use chagok_engine::replay::{Replay, Run};
use chagok_testing::players::solve_fully;
use chagok_testing::support::*;

const COURSE: &str = "www/puzzles/puzzles.json";

fn entries() -> Vec<Json> {
    serde_json::from_str(&project_file(COURSE)).unwrap()
}

fn ids() -> Vec<String> {
    entries().iter().filter_map(|entry| Some(entry["id"].as_str()?.into())).collect()
}

/// Follows a solution by keys, which the game takes for the player's own.
fn solve(tab: &mut Tab) {
    let SolveResult::Solved(plans) = solve_fully(tab.game()) else { panic!("{} has no solution", tab.text("caption")) };
    for plan in plans {
        let mut model = tab.game().clone();
        for action in plan.actions {
            steps(&mut model, &[action]);
            // In a puzzle, the first Down also passes the rows that are not shown.
            let height = |game: &Game| game.falling().map(|falling| falling.block.y);
            if action != Down || height(tab.game()) > height(&model) {
                tab.press(vec![action]);
            }
        }
    }
}

fn statuses(tab: &mut Tab) -> Vec<String> {
    tab.open("puzzles");
    tab.list("puzzles").into_iter().take(3).map(|row| row[1].clone()).collect()
}

#[test]
fn every_puzzle_is_solved_by_keys_and_none_by_dropping_its_blocks() {
    let mut tab = Tab::new(json!({}));
    assert!(ids().len() >= 100);
    for id in ids() {
        tab.open_puzzle(&id);
        while tab.state()["phase"] == "playing" {
            tab.tap("Space");
        }
        assert_eq!(tab.state()["won"], false, "{id}");
        tab.wait(1000);
        tab.click("restart");
        solve(&mut tab);
        assert_eq!(tab.text("headline"), "Solved!", "{id}");
        tab.wait(1000);
    }
    tab.open("puzzles");
    let is_whole = |pack: &Vec<String>| pack[1].split_once('/').is_some_and(|(solved, all)| solved == all);
    assert_eq!(tab.list("packs").iter().filter(|pack| is_whole(pack)).count(), 6);
}

#[test]
fn every_puzzle_is_solved_by_following_hints() {
    let mut tab = Tab::new(json!({}));
    for id in ids() {
        tab.open_puzzle(&id);
        while tab.state()["phase"] == "playing" {
            tab.follow_hint();
        }
        assert_eq!(tab.text("headline"), "Solved!", "{id}");
    }
}

#[test]
fn solve_answers_for_the_puzzle_on_the_board() {
    let mut tab = Tab::new(json!({}));
    tab.open_puzzle(&ids()[0]);
    tab.call(Call::Solve { ticket: 0 });
    tab.wait(1);
    for name in texts(&tab.solution(0)["actions"]) {
        tab.act(Action::parse(name).unwrap());
    }
    assert_eq!(tab.state()["won"], true);
}

#[test]
fn a_quad_is_not_met_by_four_lines_in_two_clears_and_its_replay_keeps_that() {
    let play = |queue, actions: &[Action]| {
        let board = "XXXXXXX.../XXXXXXX.../XXXXXXXXX./XXXXXXXXX.";
        let mut tab = Tab::new(json!({ "rules": "modern", "board": board, "queue": queue, "goal": "quad" }));
        tab.start();
        tab.press(actions.to_vec());
        let replay = Replay::from_code(&tab.screen().replay_code().unwrap()).unwrap();
        assert_eq!(Run::resume(replay).game(), tab.game());
        (tab.game().state().tally.lines, tab.game().won())
    };
    let (square, bar) = (vec![Right, Right, Right, Drop], vec![Cw, Right, Right, Right, Right, Drop]);
    assert_eq!(play("OI", &[&square[..], &bar].concat()), (4, true));
    assert_eq!(play("IO", &[bar, square].concat()), (4, false));
}

#[test]
fn a_solution_drops_a_block_straight_where_it_can() {
    let mut tab = Tab::new(json!({}));
    tab.open_puzzle("first-line");
    let SolveResult::Solved(plans) = solve_fully(tab.game()) else { panic!("it has no solution") };
    assert_eq!(plans[0].actions, [Right, Right, Right, Drop]);
}

#[test]
fn enter_after_the_last_of_a_pack_opens_the_list() {
    let mut tab = Tab::new(json!({}));
    tab.open_puzzle(ids().last().unwrap());
    solve(&mut tab);
    tab.wait(1000);
    tab.tap("Enter");
    assert_eq!(tab.panel(), Some("puzzles"));
}

#[test]
fn the_first_twelve_keep_their_ids() {
    let first = "first-line turn four hold tuck twist two-rows spin-single spin-double roof spin-triple all-clear";
    assert_eq!(first.split(' ').filter(|&id| ids().contains(&id.into())).count(), 12);
}

#[test]
fn help_marks_the_next_solve_even_after_a_reload_and_a_backup_has_it_all() {
    let mut tab = Tab::new(json!({}));
    assert_eq!(statuses(&mut tab), ["Next", "", ""]);
    tab.open_puzzle("first-line");
    tab.tap("KeyH");
    let mut tab = tab.reload();
    tab.click("restart");
    solve(&mut tab);
    tab.wait(1000);
    tab.click("play");
    tab.click("show-me");
    tab.wait(9000);
    tab.click("restart");
    solve(&mut tab);
    assert_eq!(statuses(&mut tab), ["Solved with help", "Solved with help", "Next"]);

    let backup = tab.export();
    tab.wait(1000);
    tab.open_puzzle("first-line");
    solve(&mut tab);
    tab.open_file(&backup);
    assert_eq!(statuses(&mut tab.reload()), ["Solved!", "Solved with help", "Next"]);
    let mut elsewhere = Tab::new(json!({}));
    elsewhere.open_file(&backup);
    assert_eq!(statuses(&mut elsewhere), ["Solved with help", "Solved with help", "Next"]);
}
