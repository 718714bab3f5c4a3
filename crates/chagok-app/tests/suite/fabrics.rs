//! My games opens on the player's totals, and deeds earn fabrics.

use super::harness::*;
use chagok_testing::support::*;

fn sprint(tab: &mut Tab) {
    tab.start();
    while tab.state()["phase"] == "playing" {
        tab.wait(600);
        tab.place_well();
    }
}

fn overview(tab: &mut Tab) -> (String, String, Vec<String>) {
    tab.open("overview");
    let earned = tab.rows("fabrics").into_iter().filter(|row| !row.is_disabled).map(|row| row.key);
    (tab.text("lines-sewn"), tab.text("totals"), earned.collect())
}

#[test]
fn a_deed_earns_its_fabric_once_and_it_outlasts_the_rank() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint" }));
    assert_eq!(overview(&mut tab).2, ["patchwork"]);
    sprint(&mut tab);
    assert_eq!(tab.text("new-fabric"), "You have earned a fabric: Nubi. Choose it in My games.");
    sprint(&mut tab);
    assert_eq!(tab.text("new-fabric"), "");
    tab.ranks();
    tab.click("ask-to-clear");
    tab.click("clear-ranks");
    let (_, totals, earned) = overview(&mut tab.reload());
    assert!(totals.starts_with("lines sewn, in 2 games"));
    assert_eq!(earned, ["patchwork", "nubi"]);
}

#[test]
fn a_single_line_is_written_in_the_singular() {
    let mut tab = Tab::new(json!({ "rules": "modern", "board": "XXX....XXX", "queue": "I" }));
    tab.start();
    tab.tap("Space");
    tab.end_game();
    let (lines, totals, _) = overview(&mut tab);
    assert!(format!("{lines} {totals}").starts_with("1 line sewn, in one game"), "{lines} {totals}");
}

#[test]
fn totals_add_up_across_devices_and_nothing_counts_twice() {
    let mut tabs = [1, 2].map(|games| {
        let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint" }));
        tab.disk.date.set(games * 1_000_000);
        (0..games).for_each(|_| sprint(&mut tab));
        tab
    });
    let lines: u32 = tabs.iter_mut().map(|tab| overview(tab).0.parse::<u32>().unwrap()).sum();
    for (from, to) in [(0, 1), (1, 0), (0, 1)] {
        let backup = tabs[from].export();
        tabs[to].open_file(backup);
    }
    let [first, second] = tabs.each_mut().map(overview);
    assert_eq!(first, second);
    assert!(first.0 == lines.to_string() && first.1.contains("3 games") && first.2.contains(&"ramie".into()));
}

#[test]
fn what_was_played_with_an_earlier_release_is_credited() {
    let text = project_file("tests/fixtures/v6/backup.json");
    let backup: Json = serde_json::from_str(&text).unwrap();
    let games = backup["replays"].as_array().unwrap().iter().filter(|replay| replay["puzzle"] != true);
    let lines: u64 = games.map(|replay| replay["lines"].as_u64().unwrap()).sum();
    let mut tab = Tab::new(json!({}));
    tab.open_file(text);
    assert!(lines > 0);
    assert_eq!(overview(&mut tab).0, lines.to_string());

    tab.click_on("show-list", &tab.rows("bests")[0].key);
    assert!(!tab.list("ranks").is_empty());
}

#[test]
fn the_daily_and_versus_are_behind_their_doors_with_their_other_rules() {
    let mut tab = Tab::new(json!({}));
    tab.open("change");
    assert_eq!(tab.buttons("modes"), ["Marathon", "Sprint", "Ultra", "Dig", "Practice"]);
    for command in ["play-daily", "daily-ranks"] {
        tab.open_quilt();
        tab.edit("chosenRules", "console");
        tab.click(command);
        tab.wait(2100);
        while tab.state()["phase"] == "playing" {
            tab.wait(20);
            tab.tap("Space");
        }
    }
    assert_eq!([tab.text("listRules"), tab.text("listMode")], ["console", "daily"]);
    assert_eq!(tab.list("ranks").len(), 1);
}

#[test]
fn a_beginner_is_not_shown_blocks_a_second() {
    let mut tab = Tab::new(json!({ "rules": "modern" }));
    let shows_pace = Vec::from_iter((0..10).map(|_| {
        tab.lose();
        tab.buttons("facts").contains(&"Blocks a second".into())
    }));
    assert_eq!(shows_pace.iter().position(|&shows| shows), Some(9));
}
