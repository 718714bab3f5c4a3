//! A table marks one row as the player's, whatever names they and their friends have used.

use super::contests::{cup, entry, finish, post, signed};
use super::harness::*;
use super::tables::{TODAY, browser, daily_result, lines, open_cup, paste};
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_base::calendar::week_of;
use chagok_base::device::DAY_MS;
use chagok_engine::replay::Run;
use chagok_testing::support::*;

#[test]
fn a_shared_table_has_the_player_s_name_once() {
    let around = Surroundings { page_address: "https://example.org/cup".into(), ..Surroundings::of(Host::Embed) };
    let mut tab = Tab::within(around, &browser(), open_cup());
    tab.click("play");
    finish(&mut tab, 400);
    tab.edit("name", "Jo");
    tab.click("confirm-name");
    paste(&mut tab, &[&entry("jo", 900), &entry("Sam", 600)]);
    assert_eq!(lines(&tab), ["1 Jo You", "2 Sam"]);
    tab.click("share-table");
    let text = tab.text("sharedTable");
    let starts = Vec::from_iter(text.lines().map(|line| line.split(" 0:").next().unwrap()));
    assert_eq!(starts, ["Chagok · Autumn cup", "1. Jo", "2. Sam", "https://example.org/cup"]);
}

#[test]
fn a_row_that_was_played_here_is_not_offered_for_removal() {
    let mut tab = Tab::on(&browser(), open_cup());
    tab.click("play");
    finish(&mut tab, 900);
    let own = tab.app.share_code().unwrap();
    paste(&mut tab, &[&own, &entry("Mina", 500)]);
    let kinds = Vec::from_iter(tab.rows("table").iter().map(|row| (row.is_marked, row.kind)));
    assert_eq!(kinds, [(false, "collected"), (true, "own")]);
}

#[test]
fn a_link_with_the_player_s_name_is_called_their_own() {
    let mut tab = Tab::on(&browser(), open_cup());
    tab.click("play");
    finish(&mut tab, 400);
    tab.edit("name", "Jo");
    tab.click("confirm-name");
    for (author, title) in [("jo", "Beat your own 0:"), ("Sam", "Beat Sam's 0:"), ("", "Beat 0:")] {
        tab.send(Message::ResultLink(entry(author, 500)));
        assert!(tab.text("result-title").starts_with(title), "{author}");
    }
}

#[test]
fn a_game_that_was_shared_under_an_earlier_name_stands_once() {
    let mut tab = Tab::on(&browser(), json!({ "mode": "daily", "rules": "modern" }));
    tab.click("play");
    finish(&mut tab, 1500);
    tab.click("share");
    tab.edit("signature", "Zoe");
    let link = tab.text("shared");
    tab.edit("signature", "Zed");
    tab.send(Message::ResultLink(link));
    for (name, people) in [("day", "1 Zoe You"), ("week", "1 Zoe You · 1 day")] {
        tab.open_daily_tab(name);
        assert_eq!(Vec::from_iter(lines(&tab).into_iter().filter(|line| !line.ends_with("rival"))), [people]);
    }
}

/// Plays a Daily, shares it under this name, and opens that link. Returns the score.
fn play_and_collect(tab: &mut Tab, block_ms: i64, name: &str) -> i64 {
    tab.open("daily");
    tab.click("play-daily");
    finish(tab, block_ms);
    let score = tab.game().state().tally.score;
    tab.click("share");
    tab.edit("signature", name);
    tab.send(Message::ResultLink(tab.text("shared")));
    score
}

/// Returns each person's name, note and score in a tab of the Daily.
fn people(tab: &mut Tab, span: &str) -> Vec<(String, i64)> {
    tab.open_daily_tab(span);
    let rows = [tab.list("table"), tab.list("week")].concat().into_iter().filter(|cells| !cells[0].is_empty());
    rows.map(|cells| (cells[1..3].join(" ").trim().into(), cells[3].replace(',', "").parse().unwrap())).collect()
}

#[test]
fn games_under_two_names_stand_as_friends_see_them_and_one_is_the_player_s() {
    let mut tab = Tab::on(&browser(), json!({}));
    let best = play_and_collect(&mut tab, 1500, "");
    let worse = play_and_collect(&mut tab, 3000, "Fay");
    assert_eq!(people(&mut tab, "day"), [("You".into(), best), ("Fay".into(), worse)]);
    assert_eq!(people(&mut tab, "week"), [("You 1 day".into(), best), ("Fay 1 day".into(), worse)]);
}

#[test]
fn a_game_that_was_collected_without_a_name_takes_the_one_that_is_typed_later() {
    let mut tab = Tab::on(&browser(), json!({}));
    let score = play_and_collect(&mut tab, 3000, "");
    tab.open("daily");
    tab.click("share-day");
    tab.edit("signature", "Nia");
    assert_eq!(people(&mut tab, "day"), [("Nia You".into(), score)]);
    assert_eq!(people(&mut tab, "week"), [("Nia You · 1 day".into(), score)]);
}

#[test]
fn taking_a_friend_s_name_does_not_take_their_row() {
    let mut tab = Tab::on(&browser(), json!({}));
    play_and_collect(&mut tab, 3000, "Alice");
    tab.open("daily");
    paste(&mut tab, &[&daily_result(TODAY, "Bo", 900), &daily_result(TODAY - 1, "Bo", 900)]);
    tab.click("close-drawer");
    tab.click("share-day");
    tab.edit("signature", "Bo");
    for (span, names) in [("week", ["Bo 2 days", "Alice You · 1 day"]), ("day", ["Bo", "Alice You"])] {
        assert_eq!(Vec::from_iter(people(&mut tab, span).into_iter().map(|(name, _)| name)), names);
    }
    let removable = tab.rows("table").into_iter().filter(|row| row.kind == "collected");
    assert_eq!(Vec::from_iter(removable.map(|row| row.cells[1].clone())), ["Bo"]);
}

#[test]
fn after_a_change_of_name_the_week_marks_the_latest() {
    let disk = browser();
    play_and_collect(&mut Tab::on(&disk, json!({})), 1500, "Alice");
    disk.date.set((TODAY + 1) * DAY_MS);
    let mut tab = Tab::on(&disk, json!({}));
    play_and_collect(&mut tab, 3000, "Dana");
    let names = people(&mut tab, "week").into_iter().map(|(name, _)| name);
    assert_eq!(Vec::from_iter(names), ["Alice 1 day", "Dana You · 1 day"]);
}

/// Returns a game that ends with the same score and time as the one in the tab, but plays its first block later.
fn tie_with(tab: &Tab) -> Run {
    let mut run = Run::new((*tab.game().setup).clone());
    run.advance(200);
    run.input(Input::Press(Drop));
    run.input(Input::Release(Drop));
    run.advance(tab.game().now());
    run.input(Input::GiveUp);
    assert_eq!((run.game().state().tally.score, run.game().now()), (tab.game().state().tally.score, tab.game().now()));
    run
}

#[test]
fn a_friend_who_ties_the_score_and_the_time_is_not_the_player() {
    let ultra = |entries| cup(json!({ "mode": "ultra", "lines": "", "entries": entries }));
    for (page, panel, rows) in [
        (json!({ "mode": "daily", "rules": "modern" }), "daily", ["1 Sam", "2 You"]),
        (ultra(""), "standings", ["1 Sam", "2 You"]),
        (ultra("ol"), "standings", ["1 Sam", "You not posted yet"]),
    ] {
        let mut tab = Tab::on(&browser(), page);
        tab.click("play");
        tab.wait(2100);
        tab.tap("Space");
        tab.wait(500);
        tab.click("give-up");
        tab.wait(3000);
        let friends = signed(&tie_with(&tab), "Sam");
        post(&mut tab, std::slice::from_ref(&friends));
        tab.send(Message::ResultLink(friends));
        tab.open(panel);
        assert_eq!(Vec::from_iter(lines(&tab).into_iter().filter(|line| !line.ends_with("rival"))), rows);
    }
}

#[test]
fn the_daily_s_share_keeps_its_name_field_and_warns_of_a_friend_s_name() {
    let mut tab = Tab::on(&browser(), json!({ "mode": "daily", "rules": "modern" }));
    tab.open("daily");
    paste(&mut tab, &[&daily_result(TODAY, "Dee", 900)]);
    tab.tap("Escape Escape");
    tab.click("play");
    finish(&mut tab, 1500);
    let warns = |tab: &Tab| tab.text("share-note").starts_with("This name is in the table already");
    tab.click("share");
    tab.edit("signature", "dee");
    assert!(warns(&tab));

    tab.tap("Escape");
    tab.click("share");
    assert!(tab.shows("asks-signature") && warns(&tab));
    tab.edit("signature", "Jo");
    assert!(!warns(&tab));
}

#[test]
fn the_daily_s_share_warns_that_a_new_name_splits_the_week() {
    let disk = browser();
    let monday = week_of(TODAY).start;
    let mut tab = Tab::on(&disk, json!({}));
    let names = [(0, "Jo"), (1, "jo"), (2, "Sam"), (3, "Sam"), (4, "Jo"), (5, ""), (7, "Al")];
    for (day, name) in names {
        disk.date.set((monday + day) * DAY_MS);
        tab = tab.reload();
        tab.open("daily");
        tab.click("play-daily");
        finish(&mut tab, 1500);
        tab.click("share");
        tab.edit("signature", name);
        assert_eq!(tab.text("share-note").starts_with("Earlier this week you were"), day == 2, "day {day}");
    }
}

#[test]
fn a_friend_s_game_is_passed_on_under_their_name() {
    let mut tab = Tab::on(&browser(), json!({}));
    tab.send(Message::ResultLink(daily_result(TODAY, "Ana", 900)));
    tab.click("share");
    assert!(tab.text("shared").starts_with("Ana · "));
    assert!(!tab.shows("asks-signature") && !tab.text("share-note").contains("your game"));
}
