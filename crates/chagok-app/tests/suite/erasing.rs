//! Whatever erases takes only what was shown and can be undone, and full storage is never a silent loss.

use super::harness::*;
use chagok_base::device::DAY_MS;
use chagok_profile::request::Failure;
use chagok_testing::support::*;

fn with_game_left() -> Tab {
    let mut tab = modern(&Rc::default());
    tab.start();
    tab.tap("Space");
    tab.open_puzzle("first-line");
    tab
}

fn saved_games(tab: &mut Tab) -> Vec<Vec<String>> {
    tab.open("saved-games");
    tab.list("kept")
}

/// Returns the number of ranks in a day's list of the Daily, or 0 if that day has no list to choose.
fn ranks_on(tab: &mut Tab, day: &str) -> usize {
    tab.ranks();
    tab.edit("listDay", day);
    if tab.text("listDay") == day { tab.list("ranks").len() } else { 0 }
}

#[test]
fn clearing_a_day_of_the_daily_leaves_the_other_days_and_the_streak() {
    let mut tab = Tab::new(json!({ "mode": "daily" }));
    for day in 1..=3 {
        tab.disk.date.set(day * DAY_MS);
        tab.lose();
    }
    tab.ranks();
    tab.edit("listDay", "1");
    tab.click("ask-to-clear");
    tab.click("clear-ranks");
    assert_eq!(tab.list("ranks").len(), 0);
    let mut other = Tab::on(&tab.disk, json!({ "mode": "daily" }));
    assert_eq!(["2", "3"].map(|day| ranks_on(&mut other, day)), [1, 1]);
    assert_eq!(Tab::on(&tab.disk, json!({})).text("daily-door"), "3 days running");
    tab.click("put-back");
    assert_eq!(tab.list("ranks").len(), 1);
    let mut tab = tab.reload();
    assert_eq!((tab.text("daily-door"), ranks_on(&mut tab, "1")), ("3 days running".into(), 1));
}

#[test]
fn removed_rules_come_back() {
    let mut tab = Tab::new(json!({}));
    tab.open_file(r#"{"extends":"modern","name":"Mine"}"#);
    let offered = ["remove-rules", "put-back"].map(|command| {
        tab.click(command);
        (tab.rule_files().len(), tab.game().rules().name.clone())
    });
    assert_eq!(offered, [(0, "classic".into()), (1, "Mine".into())]);
    assert_eq!(tab.reload().rule_files().len(), 1);
}

#[test]
fn a_removed_saved_game_comes_back() {
    let mut tab = with_game_left();
    let listed = saved_games(&mut tab);
    tab.click_on("discard-kept", &tab.rows("kept")[0].key);
    tab.click("confirm");
    assert!(tab.list("kept").is_empty());
    tab.click("put-back");
    assert_eq!(saved_games(&mut tab.reload()), listed);
}

#[test]
fn a_backup_brings_its_saved_games_to_another_browser() {
    let mut tab = with_game_left();
    let listed = saved_games(&mut tab);
    let mut elsewhere = Tab::new(json!({}));
    elsewhere.open_file(tab.export());
    assert_eq!(
        elsewhere.text("notice"),
        "Imported. New ranks: 0. New replays: 0. Saved games: 2. Its progress is added to yours."
    );
    assert!(saved_games(&mut elsewhere.reload()).contains(&listed[0]));
}

#[test]
fn a_released_backup_with_a_saved_game_opens_whole() {
    let mut tab = Tab::new(json!({}));
    tab.open_file(project_file("tests/fixtures/v3/backup-with-game.json"));
    tab.open("saved-games");
    tab.click_on("resume-kept", &tab.rows("kept")[0].key);
    assert_eq!(json!([tab.state()["rules"], tab.state()["blocks"]]), json!(["modern", 1]));
}

#[test]
fn replays_that_indexeddb_refuses_outlast_a_reload() {
    let mut tab = modern(&Rc::default());
    tab.disk.failure.set(Some(Failure::Full));
    for _ in 0..2 {
        tab.lose();
        assert_eq!(tab.text("result-warning"), "");
    }
    let mut tab = tab.reload();
    for row in 0..2 {
        tab.ranks();
        tab.click_on("watch-stored", &tab.rows("ranks")[row].key);
        assert!(tab.shows("watching"));
        tab.click("close-replay");
    }
}

#[test]
fn each_result_that_no_storage_took_says_so() {
    let mut tab = modern(&Rc::default());
    tab.disk.failure.set(Some(Failure::Full));
    tab.disk.full.set(true);
    for _ in 0..2 {
        tab.lose();
        assert!(tab.text("result-warning").starts_with("This result could not be stored."));
    }
}

#[test]
fn a_game_that_no_storage_took_is_not_promised() {
    let mut tab = modern(&Rc::default());
    tab.disk.failure.set(Some(Failure::Full));
    tab.disk.full.set(true);
    tab.start();
    tab.tap("Space");
    tab.open_puzzle("first-line");
    assert!(tab.text("notice").starts_with("Your other game could not be stored."));
    assert!(saved_games(&mut tab)[0][1].ends_with("only until you leave"));
}
