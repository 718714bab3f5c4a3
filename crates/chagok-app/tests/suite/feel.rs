//! Each lock is celebrated for what it is worth, and the quilt takes every row.

use super::harness::*;
use chagok_app::pictures::hangings::Hangings;
use chagok_testing::support::*;

/// Plays the actions on a board, and returns the worth and the words of each reward.
fn rewards(rules: &str, board: &str, queue: &str, actions: &[Action]) -> Vec<(u32, String)> {
    let mut tab = Tab::new(json!({ "rules": rules, "gravity": "off", "queue": queue, "board": board }));
    tab.start();
    for &action in actions {
        tab.act(action);
    }
    let cues = tab.effects.iter().filter_map(|effect| if let Effect::Cue(cue) = effect { Some(cue) } else { None });
    cues.filter_map(|cue| Some((cue.reward?.worth, cue.words.join("|")))).collect()
}

#[test]
fn a_reward_has_its_name_its_points_and_a_worth_in_proportion() {
    let one = |board: &str, queue, actions: &[Action]| rewards("modern", board, queue, actions).pop().unwrap();
    let well = |rows| vec!["XXXXX.XXXX"; rows].join("/") + "/.XXXXXXXXX";
    let spin = [&[Cw][..], &[Down; 18], &[Cw, Drop]].concat();
    assert_eq!(one(&well(1), "I", &[Cw, Drop]), (1, "|+100".into()));
    assert_eq!(one(&well(2), "I", &[Cw, Drop]), (2, "Double|+300".into()));
    assert_eq!(one(&well(4), "I", &[Cw, Drop]), (3, "Quad|+800".into()));
    assert_eq!(one("XXXX....../XXX...XXXX/XXXX.XXXXX", "T", &spin), (3, "T-spin Double|+1,200".into()));
    assert_eq!(one(&well(8), "II", &[Cw, Drop, Cw, Drop]), (4, "Quad|+1,250".into()));
    assert_eq!(one("XXX....XXX", "I", &[Drop]), (4, "All clear|+900|".into()));
}

#[test]
fn classic_names_its_clears_too() {
    let board = ["XXXXX.XXXXXX"; 3].join("/");
    assert_eq!(rewards("classic", &board, "I", &[Drop, Down]), [(2, "Triple|+60".into())]);
}

#[test]
fn the_last_ten_seconds_are_counted() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "ultra" }));
    tab.start();
    let mut counted = Vec::new();
    while let Some(at) = tab.app.deadline().filter(|_| tab.state()["phase"] == "playing") {
        tab.wait(at - tab.now);
        if blocks(tab.game()) < tab.game().now() / 2000 {
            tab.place_well();
        }
        counted.extend(tab.app.mood().seconds_left);
    }
    counted.dedup();
    assert_eq!(counted, Vec::from_iter((1..=10).rev()));
}

#[test]
fn a_quilt_is_full_before_any_row_is_sewn_over() {
    for (hangings, rows) in [(Hangings { columns: 20, rows: 30 }, 120), (Hangings { columns: 1, rows: 100 }, 20)] {
        let cells = (0..rows).flat_map(|number| (0..10).map(move |column| hangings.position_of(number, column, 10)));
        let places = std::collections::BTreeSet::from_iter(cells);
        assert_eq!(places.len() as i32, 2 * hangings.columns * hangings.rows);
        assert!(places.iter().all(|&(_, (x, y))| x < hangings.columns && y < hangings.rows));
    }
}
