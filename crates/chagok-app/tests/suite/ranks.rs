use super::formats::{fixture, fixture_json};
use super::harness::*;
use chagok_app::page::files;
use chagok_base::name;
use chagok_testing::support::*;

#[test]
fn the_top_ten_are_kept_in_order_and_two_tabs_lose_none() {
    let disk = Rc::default();
    let (mut tabs, mut scores) = ([modern(&disk), modern(&disk)], Vec::new());
    for game in 0..14 {
        tabs[game % 2].lose();
        scores.push(tabs[game % 2].state()["score"].as_i64().unwrap());
    }
    scores.sort_by(|a, b| b.cmp(a));
    let shown: Vec<i64> = modern(&disk).ranks().iter().map(|row| row[2].parse().unwrap()).collect();
    assert_eq!(shown, scores[..10]);
}

#[test]
fn a_cleared_list_stays_clear_when_an_older_copy_is_merged() {
    let disk = Rc::default();
    let mut tab = modern(&disk);
    tab.lose();
    let (mut stale, mirror) = (modern(&disk), disk.records.borrow().clone());
    tab.ranks();
    tab.click("ask-to-clear");
    tab.click("clear-ranks");
    disk.records.replace(mirror);
    stale.send(Message::StorageChanged);
    assert_eq!(modern(&disk).ranks().len(), 0);
}

#[test]
fn an_unreadable_value_is_set_aside_and_never_overwritten() {
    for damaged in [
        r#"{"version":1,"lists":{"mod"#,
        "[]",
        r#"{"version":1,"lists":7,"values":7}"#,
        r#"{"version":2,"lists":{},"values":{}}"#,
    ] {
        let disk = Rc::<Disk>::default();
        disk.items.borrow_mut().extend(["chagok:ranks", "chagok:settings"].map(|key| (key.into(), damaged.into())));
        let mut tab = modern(&disk);
        assert!(tab.text("notice").contains("set aside"));
        tab.lose();
        tab.edit("name", "Mina");
        assert_eq!(modern(&disk).ranks()[0][1], "Mina");
        assert_eq!([&disk.items.borrow()["chagok:ranks"], &disk.items.borrow()["chagok:settings"]], [damaged; 2]);
    }
}

#[test]
fn with_a_full_storage_results_live_in_memory() {
    let disk = Rc::default();
    let mut tab = modern(&disk);
    tab.lose();
    disk.full.set(true);
    disk.failure.set(Some(chagok_profile::request::Failure::Full));
    tab.start();
    assert!(tab.text("notice").contains("full"));
    tab.click("give-up");
    assert_eq!((tab.ranks().len(), modern(&disk).ranks().len()), (2, 1));
}

#[test]
fn a_game_resumed_twice_ranks_once() {
    let disk = Rc::default();
    let mut first = modern(&disk);
    first.start();
    first.tap("Space");
    // As where there are no Web Locks.
    first.send(Message::Attention(Attention::PageClosing));
    let mut second = modern(&disk);
    assert_eq!(second.state()["blocks"], 1);
    for tab in [&mut first, &mut second] {
        tab.click("give-up");
    }
    assert_eq!(modern(&disk).ranks().len(), 1);
}

#[test]
fn a_name_is_never_cut_inside_a_character() {
    for character in ["a", "한", "한", "e\u{301}", "👍🏽", "🇰🇷", "👨‍👩‍👧‍👦", "1️⃣"] {
        assert_eq!(name::clean(&character.repeat(50)), character.repeat(32));
    }
    assert_eq!(name::clean("Mina\r\nKim\tJr"), "Mina Kim Jr");
    assert_eq!(name::clean(" <b>=1+1</b>\n"), "<b>=1+1</b>");
}

#[test]
fn a_backup_imports_also_when_reformatted_and_twice_changes_nothing() {
    let clean = fixture("backup.json");
    let indented = serde_json::to_string_pretty(&fixture_json("backup.json")).unwrap().replace('\n', "\r\n");
    let stored = |bytes: &[u8], times| {
        let disk = Rc::default();
        let mut tab = modern(&disk);
        tab.lose();
        (0..times).for_each(|_| tab.open_file(bytes));
        disk.items.take()
    };
    let expected = stored(clean.as_bytes(), 1);
    assert!(expected["chagok:ranks"].contains("민아 🎮") && expected["chagok:ranks"].contains("modern/marathon"));
    assert_eq!(stored(indented.as_bytes(), 2), expected);
    assert_eq!(
        stored(clean.replace("\"score\"", "\"points\"").as_bytes(), 1),
        stored(b"", 0),
        "a damaged backup changes nothing"
    );
}

#[test]
fn a_backup_never_passes_for_a_replay_that_it_holds() {
    let backup = project_file("tests/fixtures/v1/backup.json");
    let fenced = files::open(&format!("```json\r\n{backup}\r\n```\r\n"));
    assert!(matches!(fenced, Ok(files::Opened::Backup(_))));
    let titled = files::open(&format!("My backup\n{backup}"));
    assert_eq!(titled.err(), Some(chagok_base::sentence!("error.file.before-json", 2)));
}

#[test]
fn ranks_keep_their_list_through_a_replay_and_a_change_of_rules_and_give_the_player_a_name() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint", "lines": "2" }));
    tab.start();
    while tab.state()["phase"] == "playing" {
        tab.wait(200);
        tab.place_well();
    }
    let mut tab = tab.reload();
    tab.ranks();
    let id = tab.rows("ranks")[0].key.clone();
    tab.click_on("watch-stored", &id);
    tab.click("close-replay");
    assert_eq!(tab.panel(), Some("ranks"));
    for rules in ["classic", "modern"] {
        tab.edit("listRules", rules);
    }
    assert_eq!(tab.text("listMode"), "sprint+2");

    tab.click_on("rename", &id);
    tab.edit("name", "Mina");
    let mut later = modern(&tab.disk);
    later.lose();
    assert_eq!(later.ranks()[0][1], "Mina");
}

#[test]
fn the_lists_of_replays_and_saved_games_tell_games_apart() {
    let disk = Rc::default();
    let pages = [json!({ "mode": "sprint", "lines": "7" }), json!({ "mode": "versus", "rival": "2" })];
    for page in &pages {
        let mut tab = Tab::on(&disk, page.clone());
        tab.lose();
        tab.start();
        tab.tap("Space Space");
        tab.reload();
    }
    let mut racer = Tab::on(&disk, json!({ "replay": finished_code(json!({})) }));
    racer.click("race");
    racer.wait(2100);
    racer.tap("Space Space");
    racer.send(Message::Attention(Attention::PageClosing));

    let mut tab = modern(&disk);
    let rival = tab.app.texts().get("rival.2").to_string();
    for (panel, list) in [("replays", "replays"), ("saved-games", "kept")] {
        tab.open(panel);
        let shown = tab.list(list).concat().join("|");
        assert!(shown.contains("Sprint 7") && shown.contains(&rival), "{shown}");
    }
    assert!(tab.list("kept").concat().join("|").contains(tab.app.texts().get("replays.race")));
}
