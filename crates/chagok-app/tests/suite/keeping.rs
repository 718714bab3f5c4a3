//! Where one feature meets another, no game, replay or rank is lost.

use super::formats::{fixture, fixture_json};
use super::harness::*;
use chagok_profile::backup::Backup;
use chagok_profile::request::Failure;
use chagok_testing::support::*;

const REPLAY: &str = "chagok:replay:";

fn senders() -> String {
    finished_code(json!({ "rules": "modern", "seed": "sender" }))
}

fn long_game(disk: &Rc<Disk>) -> Tab {
    let mut tab = modern(disk);
    tab.start();
    tab.tap("Space");
    tab.wait(30_000);
    tab
}

/// A backup with this many replays that are in no rank list.
fn backup_with(replays: usize) -> String {
    let mut backup = fixture_json("backup.json");
    let record = backup["replays"][0].clone();
    let copy = |index| {
        Json::from_iter(
            record.as_object().unwrap().clone().into_iter().chain([("id".into(), json!(format!("0{index:018x}")))]),
        )
    };
    backup["replays"] = (0..replays).map(copy).collect();
    backup.to_string()
}

#[test]
fn a_game_left_for_a_race_a_branch_or_a_puzzle_is_listed_and_resumed() {
    for command in ["race", "play-on", "puzzle"] {
        let mut tab = long_game(&Rc::default());
        let board = tab.state()["board"].clone();
        tab.open_file(senders());
        if command == "puzzle" {
            tab.open_puzzle("first-line")
        } else {
            tab.click(command)
        }
        assert_ne!(tab.state()["board"], board);
        let mut tab = tab.reload();
        tab.open("saved-games");
        let rows = tab.rows("kept");
        assert_eq!(rows.len(), 1);
        tab.click_on("resume-kept", &rows[0].key);
        assert_eq!((&tab.state()["board"], tab.game().is_ranked()), (&board, true));
        assert_eq!(tab.reload().state()["board"], board);
    }
}

#[test]
fn a_game_that_another_tab_is_playing_is_not_taken_from_it() {
    let disk = Rc::default();
    let (_playing, mut other) = (long_game(&disk), modern(&disk));
    other.open("saved-games");
    other.click_on("resume-kept", &other.rows("kept")[0].key);
    assert_eq!((&other.state()["phase"], other.text("notice").contains("another tab")), (&json!("ready"), true));
}

#[test]
fn a_long_game_takes_a_question_to_end_or_to_lose_its_rank() {
    for (answer, ranked, kept) in [("close", 0, 0), ("keep", 0, 1), ("confirm", 1, 0)] {
        let mut tab = long_game(&Rc::default());
        tab.click("new-game");
        assert_eq!((tab.panel(), &tab.state()["phase"]), (Some("question"), &json!("paused")));
        tab.click(answer);
        let ranks = tab.ranks().len();
        tab.open("saved-games");
        assert_eq!((ranks, tab.rows("kept").len()), (ranked, kept));
    }
    for (answer, ranks) in [("close", true), ("confirm", false)] {
        let mut tab = long_game(&Rc::default());
        tab.tap("KeyH");
        tab.click(answer);
        assert_eq!(tab.game().is_ranked(), ranks);
    }
}

#[test]
fn a_link_shows_its_replay_with_the_player_s_game_behind_it() {
    // A friend's Daily has the same blocks as one's own.
    let (disk, code) = (Rc::default(), finished_code(json!({ "mode": "daily" })));
    let mut own = Tab::on(&disk, json!({}));
    own.edit("mode", "daily");
    own.start();
    own.tap("KeyX");
    let block = own.state()["block"].clone();
    own.attributes = json!({ "replay": code });
    let mut link = own.reload();
    assert!(link.shows("watching"));
    link.click("close-replay");
    assert_eq!((&link.state()["block"], &link.state()["phase"]), (&block, &json!("paused")));
}

#[test]
fn after_a_link_was_closed_a_reload_brings_the_player_s_game() {
    let mut tab = Tab::new(json!({ "replay": senders() }));
    tab.click("close-replay");
    tab.tap("Enter Space Space");
    let tab = tab.reload();
    assert_eq!((tab.shows("watching"), &tab.state()["blocks"]), (false, &json!(1)));
}

#[test]
fn going_back_from_a_link_returns_to_the_game() {
    let mut tab = Tab::new(json!({}));
    tab.start();
    tab.configure(json!({ "replay": senders() }));
    tab.configure(json!({}));
    assert_eq!((&tab.state()["rules"], &tab.state()["phase"]), (&json!("classic"), &json!("paused")));
}

#[test]
fn a_restored_puzzle_is_still_that_puzzle() {
    let mut tab = Tab::new(json!({}));
    tab.open_puzzle("hold");
    let before = (tab.state(), tab.text("caption"));
    let mut again = tab.reload();
    again.click("restart");
    assert_eq!((again.state(), again.text("caption")), before);
}

#[test]
fn show_me_is_no_win_for_the_reader() {
    let mut tab = Tab::new(json!({}));
    tab.open_puzzle("first-line");
    tab.effects.clear();
    tab.click("show-me");
    tab.wait(5000);
    assert_eq!(tab.state()["won"], true);
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Emit(..))));
    tab.open("puzzles");
    assert_eq!(tab.list("packs")[0][1], format!("0/{}", tab.list("puzzles").len()));
}

#[test]
fn a_top_out_in_practice_can_be_undone_after_a_reload() {
    let mut tab = Tab::new(json!({ "mode": "practice" }));
    tab.lose();
    let mut again = tab.reload();
    again.tap("KeyU");
    assert_eq!(again.state()["phase"], "playing");
}

#[test]
fn false_starts_store_no_replay() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint" }));
    let stored_after = [1000, 31_000].map(|ms| {
        tab.start();
        tab.tap("Space");
        tab.wait(ms);
        tab.start();
        tab.disk.ids(REPLAY).len()
    });
    assert_eq!(stored_after, [0, 1]);
}

#[test]
fn two_tabs_settle_on_one_document() {
    let disk = Rc::<Disk>::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::on(&disk, json!({})));
    first.open_file(json!({ "extends": "modern", "name": "n".repeat(40) }).to_string());
    first.lose();
    let stored = disk.items.borrow().clone();
    for tab in [&mut second, &mut first] {
        tab.send(Message::StorageChanged);
        assert_eq!(*disk.items.borrow(), stored);
    }
}

#[test]
fn a_quota_that_deleting_does_not_help_costs_no_replay_and_no_game() {
    let mut tab = modern(&Rc::default());
    tab.open_file(backup_with(20));
    tab.lose();
    let stored = tab.disk.ids(REPLAY);
    tab.disk.failure.set(Some(Failure::Full));
    tab.lose();
    tab.start();
    tab.tap("Space Space KeyP");
    assert_eq!(tab.disk.ids(REPLAY), stored);
    assert_eq!(tab.crash().state()["blocks"], 1);
}

#[test]
fn room_is_made_from_the_oldest_unranked_replays_alone_and_the_player_is_told() {
    let mut tab = modern(&Rc::default());
    tab.disk.date.set(1);
    tab.lose();
    let ranked = tab.disk.ids(REPLAY);
    tab.open_file(backup_with(4));
    tab.disk.room_for_replays.set(Some(5));
    tab.lose();
    assert_eq!(tab.text("notice"), "Storage is short, so the oldest replays without a rank were removed: 3.");
    (0..6).for_each(|_| tab.lose());
    let left = tab.disk.ids(REPLAY);
    assert_eq!((left.len(), left.contains(&ranked[0])), (5, true));
}

#[test]
fn imported_replays_are_on_the_disk_before_the_notice_and_outlast_the_next_game() {
    let mut tab = Tab::new(json!({ "seed": "unranked" }));
    tab.is_slow = true;
    tab.open_file(backup_with(250));
    assert_eq!(tab.text("notice"), "");
    tab.hear_answers();
    assert_eq!(tab.text("notice"), "Imported. New ranks: 2. New replays: 250.");
    let mut tab = tab.crash();
    tab.lose();
    assert_eq!(tab.disk.ids(REPLAY).len(), 250);
    tab.open_file(backup_with(250));
    assert_eq!(tab.text("notice"), "Imported. New ranks: 0. New replays: 1.");
}

#[test]
fn games_that_end_before_storage_answers_each_prune_another_replay() {
    let mut tab = Tab::new(json!({ "seed": "unranked" }));
    (0..100).for_each(|_| tab.lose());
    let before = tab.disk.ids(REPLAY);
    tab.is_slow = true;
    (0..3).for_each(|_| tab.lose());
    tab.hear_answers();
    let after = tab.disk.ids(REPLAY);
    assert_eq!((after.len(), &after[..97]), (100, &before[3..]));
}

#[test]
fn with_the_clock_set_back_a_new_replay_is_still_the_newest() {
    let mut tab = Tab::new(json!({ "seed": "unranked" }));
    tab.disk.date.set(10 * 86_400_000);
    (0..100).for_each(|_| tab.lose());
    let before = tab.disk.ids(REPLAY);
    tab.disk.date.set(9 * 86_400_000);
    let mut tab = tab.reload();
    (0..2).for_each(|_| tab.lose());
    assert_eq!(tab.disk.ids(REPLAY)[..98], before[2..]);
}

#[test]
fn an_export_fits_its_limit_by_leaving_out_unranked_replays() {
    let mut tab = modern(&Rc::default());
    tab.lose();
    let ranked = tab.disk.ids(REPLAY).remove(0);
    tab.disk.date.set(1 << 40);
    tab.open_file(backup_with(30).replace("\"id\":\"0000", "\"id\":\"f000"));
    let mut backup = Backup::read(chagok_base::json::parse(&tab.export()).unwrap()).unwrap().unwrap();
    assert_eq!(backup.replays.len(), 31);
    backup.fit_into(5000);
    let text = backup.write(&[]);
    let kept: Json = serde_json::from_str::<Json>(&text).unwrap()["replays"].clone();
    assert!(text.len() <= 5000 && (2..31).contains(&kept.as_array().unwrap().len()));
    assert!(kept.as_array().unwrap().iter().any(|record| record["id"] == ranked));
}

#[test]
fn a_setting_survives_a_crash_that_localstorage_did_not() {
    let mut tab = Tab::new(json!({}));
    tab.edit("rate", "10");
    let on_the_disk = tab.disk.items.borrow().clone();
    tab.edit("rate", "0");
    tab.disk.items.replace(on_the_disk);
    let mut tab = tab.crash();
    tab.open("controls");
    assert_eq!(tab.text("rate"), "0");
}

#[test]
fn an_import_adds_its_rule_file_and_gives_a_key_one_action() {
    let disk = Rc::<Disk>::default();
    let own = json!({ "customRules": r#"{"extends":"modern","name":"Narrow"}"#, "keys.right": "KeyJ KeyL" });
    disk.items.borrow_mut().insert("chagok:settings".into(), json!({ "version": 1, "values": own }).to_string());
    let mut tab = Tab::on(&disk, json!({}));
    tab.open_file(fixture("backup.json"));
    let files = tab.rule_files();
    assert!(files.len() == 2 && files[0].cells != files[1].cells);
    for file in files {
        tab.edit("rules", &file.key);
        assert_eq!(tab.game().rules().id, file.key);
    }
    tab.open("manual");
    assert_eq!([&tab.list("keys")[0][1], &tab.list("keys")[1][1]], ["← · Pad ← · J", "L"]);
}

#[test]
fn a_game_that_undo_brought_back_from_its_end_is_saved_again() {
    let mut tab = Tab::new(json!({ "fumen": "v115@vhB3JJUsB" }));
    tab.tap("Enter Space Space Space Space Space Space");
    tab.wait(30_000);
    assert_eq!(tab.state()["phase"], "over");
    tab.click("undo");
    let placed = blocks(tab.game());
    assert!(placed > 0 && blocks(tab.reload().game()) == placed);
}
