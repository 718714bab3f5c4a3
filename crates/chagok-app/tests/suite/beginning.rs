//! However a game is begun, it is the one that the screen offered.

use super::harness::*;
use chagok_testing::support::*;

fn rules_and_mode(tab: &Tab) -> Json {
    json!([tab.state()["rules"], tab.state()["mode"]])
}

#[test]
fn rules_that_were_opened_in_a_game_are_those_of_the_next() {
    for command in ["play", "restart"] {
        let mut tab = Tab::new(json!({}));
        tab.start();
        tab.open_file(r#"{"extends":"modern","name":"Mine"}"#);
        assert_eq!(tab.state()["rules"], "classic");
        tab.click("give-up");
        tab.click(command);
        assert_eq!(rules_and_mode(&tab), json!(["Mine", "marathon"]));
    }
}

#[test]
fn another_rival_is_met_under_the_rules_on_show() {
    let mut sender = Tab::new(json!({ "rules": "modern", "mode": "versus" }));
    sender.start();
    sender.click("give-up");
    let mut tab = Tab::new(json!({ "replay": sender.code() }));
    tab.click("race");
    tab.wait(2100);
    tab.click("give-up");
    tab.open("versus");
    assert_eq!(tab.text("chosenRules"), "modern");
    tab.click_on("play-rival", "2");
    assert_eq!(rules_and_mode(&tab), json!(["modern", "versus"]));
}

#[test]
fn play_after_a_game_that_was_taken_over_begins_a_ranked_one() {
    let mut tab = Tab::new(json!({ "replay": finished_code(json!({ "rules": "modern" })) }));
    tab.click("play-on");
    tab.click("give-up");
    tab.click("play");
    assert_eq!((rules_and_mode(&tab), tab.game().is_ranked()), (json!(["modern", "marathon"]), true));
}

#[test]
fn each_rule_set_keeps_its_level_and_a_fitted_one_is_told() {
    let mut tab = Tab::new(json!({}));
    tab.edit("rules", "retro");
    tab.edit("level", "18");
    let mut tab = tab.reload();
    let levels = ["classic", "retro", "classic"].map(|rules| {
        tab.edit("rules", rules);
        tab.text("level")
    });
    assert_eq!(levels, ["1", "18", "1"]);
    tab.edit("level", "25");
    tab.click("play");
    assert_eq!([tab.text("level"), tab.text("notice")], ["19", "Level is a whole number from 1 to 19."]);
}

#[test]
fn nothing_begins_in_front_of_a_saved_game_that_may_yet_come() {
    for command in ["play", "show-me", "restart"] {
        let mut tab = Tab::with_slow_storage(json!({ "goal": "lines:1", "queue": "I", "board": "XXXXXXXX...." }));
        tab.click(command);
        assert!(tab.screen().is_start(), "{command:?}");
        tab.hear_answers();
        tab.click(command);
        assert!(!tab.screen().is_start(), "{command:?}");
    }
}

#[test]
fn a_retry_after_show_me_has_the_queue_that_was_shown() {
    let board = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
    let mut tab =
        Tab::new(json!({ "rules": "modern", "board": board, "hold": "I", "queue": "*p4", "goal": "clear:4" }));
    tab.click("show-me");
    tab.wait(20_000);
    let shown = tab.game().setup.queue.clone();
    tab.click("restart");
    assert!(tab.shows("playing") && tab.game().setup.gravity);
    assert_eq!(tab.game().setup.queue, shown);
}
