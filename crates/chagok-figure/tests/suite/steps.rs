use crate::support::*;
use chagok_base::named::Named;
use chagok_engine::input::Action;
use chagok_figure::advice::{candidates, hint};
use chagok_figure::options::create_game;
use chagok_testing::generators::check;
use chagok_testing::support::project_file;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value as Json, json};

fn rule_sources() -> Vec<String> {
    let built_in = ["classic", "console", "modern", "retro"].map(String::from);
    built_in.into_iter().chain([project_file("www/rules/pentomino.json")]).collect()
}

fn items(list: &Json) -> &[Json] {
    list.as_array().unwrap()
}

#[test]
fn a_kick_lists_each_place_and_what_blocked_it() {
    let step = play(&mut figure(&[("block", "T 0,1 E")]), "ccw");
    let tests = json!([
        { "offset": [0, 0], "cells": [[-1, 2], [0, 2], [0, 3], [1, 2]], "blockedBy": [[-1, 2]] },
        { "offset": [1, 0], "cells": [[0, 2], [1, 2], [1, 3], [2, 2]], "blockedBy": [] },
    ]);
    assert_eq!(step, json!({ "action": "ccw", "changed": true, "lock": null, "tests": tests }));
}

#[test]
fn a_spin_reports_its_rows_and_its_points() {
    let step = play(&mut figure(&[("board", "XXXX....../XXX...XXXX/XXXX.XXXXX"), ("block", "T 4,0 E")]), "cw drop");
    let lock =
        json!({ "rows": [0, 1], "spin": "full", "combo": 0, "backToBack": false, "allClear": false, "points": 1200 });
    assert_eq!(step["lock"], lock);
}

#[test]
fn the_terms_of_a_sum_give_the_points_under_every_rule_set() {
    for rules in rule_sources() {
        let mut game = create_game(&given(&[("rules", &rules), ("seed", "sum"), ("level", "2")])).unwrap();
        let mut scoring_locks = 0;
        for _ in 0..100 {
            for action in hint(game.game()) {
                let Some(points) = play(&mut game, action)["lock"]["points"].as_i64() else { continue };
                let sum = items(&json(game.workings())["sum"]).iter().fold(0, |sum, term| {
                    (sum + term["plus"].as_i64().unwrap()) * term["percent"].as_i64().unwrap() / 100
                });
                assert_eq!(sum, points, "{rules}");
                scoring_locks += u32::from(points > 0);
            }
        }
        assert!(scoring_locks >= 5, "{rules}");
    }
}

#[test]
fn at_any_width_a_block_goes_where_its_last_test_fits() {
    let moves = prop::collection::vec(select(Action::NAMES), 1..40);
    check(10, (select(rule_sources()), 1..=24_u32, 1..12_u32, moves), |(rules, columns, rows, moves)| {
        let (columns, rows) = (columns.to_string(), rows.to_string());
        let attributes = [("rules", &*rules), ("columns", &columns), ("rows", &rows), ("live", ""), ("seed", &rows)];
        let Some(mut sandbox) = read(&attributes).ok().and_then(|diagram| diagram.sandbox) else { return };
        for name in moves {
            let before = json(sandbox.state())["block"]["cells"].clone();
            let step = play(&mut sandbox, name);
            sandbox.workings();
            if !step["lock"].is_null() || name == "hold" || sandbox.game().ending().is_some() {
                continue;
            }
            let fitting = items(&step["tests"]).last().filter(|test| items(&test["blockedBy"]).is_empty());
            let expected = fitting.map_or(&before, |test| &test["cells"]);
            assert_eq!(&json(sandbox.state())["block"]["cells"], expected, "{name}");
        }
    });
}

#[test]
fn at_any_width_each_candidate_is_reached_by_its_actions() {
    check(30, (select(rule_sources()), 1..=24_u32, 0..100_u32), |(rules, columns, seed)| {
        let (columns, seed) = (columns.to_string(), seed.to_string());
        let attributes = [("rules", &*rules), ("columns", &columns), ("show", "bot"), ("seed", &seed)];
        let Some(mut sandbox) = read(&attributes).ok().and_then(|diagram| diagram.sandbox) else { return };
        for _ in 0..4 {
            let places = json(candidates(sandbox.game(), "3").unwrap());
            assert!(items(&places).is_sorted_by_key(|place| -place["value"].as_i64().unwrap()));
            let before = sandbox.clone();
            for place in items(&places).iter().rev() {
                sandbox = before.clone();
                let steps = items(&place["actions"]).iter().map(|name| play(&mut sandbox, name.as_str().unwrap()));
                let lock = steps.collect::<Vec<_>>().pop().unwrap()["lock"].take();
                assert_eq!(json!(items(&lock["rows"]).len()), place["features"]["rowsCleared"]);
                let board = json(sandbox.workings())["lockedBoard"].take();
                for cell in items(&place["cells"]) {
                    let [x, y] = [0, 1].map(|axis| cell[axis].as_u64().unwrap() as usize);
                    assert_ne!(items(&board).iter().nth_back(y).unwrap().as_str().unwrap().as_bytes()[x], b'.');
                }
            }
        }
    });
}
