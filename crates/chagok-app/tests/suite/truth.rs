//! What the game says of a result is true: won, ranked, best, ahead.

use super::harness::*;
use chagok_engine::replay::Replay;
use chagok_play::chase::Chase;
use chagok_testing::support::*;

fn match_page(more: Json) -> Json {
    let mut page = json!({ "rules": "modern", "mode": "versus" });
    page.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    page
}

fn win(tab: &mut Tab, place: fn(&mut Tab)) {
    while tab.state()["phase"] != "over" {
        tab.wait(150);
        place(tab);
    }
    assert_eq!(tab.state()["won"], true);
}

fn wins(tab: &mut Tab) -> String {
    tab.open("versus");
    tab.list("rivals")[0][1].clone()
}

#[test]
fn a_match_won_with_help_or_without_gravity_is_no_win_and_says_why() {
    let cases = [
        (json!({}), Tab::place_well as fn(&mut Tab), "1 win", None),
        (json!({}), Tab::follow_hint, "Try next", Some("It had help")),
        (json!({ "gravity": "off" }), Tab::place_well, "Try next", Some("It had no gravity")),
    ];
    for (attributes, place, record, note) in cases {
        let mut tab = Tab::new(match_page(attributes));
        tab.start();
        win(&mut tab, place);
        let said = tab.text("result-note");
        assert!(note.map_or(said.is_empty(), |note| said.contains(&format!("not counted. {note}"))), "{said}");
        assert_eq!(wins(&mut tab), record);
    }
}

#[test]
fn a_saved_match_that_two_tabs_win_is_one_win() {
    let mut first = Tab::new(match_page(json!({})));
    first.start();
    first.tap("KeyP");
    first.disk.lose_locks();
    let mut second = Tab::on(&first.disk, match_page(json!({})));
    for tab in [&mut first, &mut second] {
        assert_eq!(tab.state()["phase"], "paused");
        tab.tap("Enter");
        win(tab, Tab::place_well);
    }
    assert_eq!(wins(&mut second), "1 win");
}

#[test]
fn a_shared_match_that_is_won_says_that_it_is_not_counted() {
    let mut sender = Tab::new(match_page(json!({})));
    sender.start();
    sender.click("give-up");
    let mut tab = Tab::new(json!({ "replay": sender.code() }));
    tab.click("race");
    win(&mut tab, Tab::place_well);
    assert_eq!(tab.text("result-note"), "This win is not counted. Its blocks were known from a replay.");
}

#[test]
fn the_chart_s_best_is_the_table_s_however_old() {
    let mut tab = modern(&Rc::default());
    tab.start();
    (0..30).for_each(|_| tab.place_well());
    (0..101).for_each(|_| tab.lose());
    let best = tab.ranks()[0][2].clone();
    assert_eq!(tab.text("best-stat"), best);
}

#[test]
fn a_dig_is_compared_with_the_best_by_its_grey_rows() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "dig", "seed": "1" }));
    tab.start();
    let mut dug_at = vec![];
    while tab.state()["phase"] == "playing" {
        tab.wait(100);
        tab.place_well();
        dug_at.resize(10 - tab.game().rows_left().unwrap() as usize, tab.game().now());
    }
    assert!(tab.game().won() && tab.game().state().tally.lines > 10);
    let Chase::Rows { times_by_rows_left, .. } = Chase::of_rows(Replay::from_code(&tab.code()).unwrap()) else {
        panic!()
    };
    dug_at.reverse();
    assert_eq!(times_by_rows_left, dug_at);
}

#[test]
fn a_race_against_an_unfinished_sprint_has_one_verdict() {
    let mut tab = Tab::new(json!({ "replay": finished_code(json!({ "rules": "modern", "mode": "sprint" })) }));
    tab.click("race");
    tab.wait(2100);
    tab.click("give-up");
    assert_eq!([tab.text("result-title"), tab.text("result-note")], ["A tie", "Level with your rival"]);
}

#[test]
fn a_result_that_does_not_rank_gives_the_true_reason() {
    let mut sprint = Tab::new(json!({ "mode": "sprint" }));
    sprint.lose();
    assert_eq!([sprint.text("result-stat"), sprint.text("result-unit")], ["40", "Lines to go"]);
    assert!(sprint.text("result-note").ends_with("Only a finished game has a time to compare."));

    let mut spoken = Tab::new(json!({}));
    spoken.edit("spoken", "true");
    spoken.lose();
    assert!(spoken.text("result-note").ends_with("It had no gravity, as in screen-reader mode."));
}

#[test]
fn a_combo_stands_once() {
    let board = "XXX....XXX/XXX....XXX/XXXXXXXXX.";
    let mut tab = Tab::new(json!({ "rules": "modern", "gravity": "off", "board": board, "queue": "II" }));
    tab.start();
    tab.tap("Space Space");
    assert_eq!(tab.text("combos"), "Combo ×1");
    assert!(
        !tab.effects.iter().any(|effect| matches!(effect, Effect::Cue(cue) if cue.words.concat().contains("Combo")))
    );
}
