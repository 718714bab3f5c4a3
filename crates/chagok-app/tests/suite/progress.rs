//! Nothing that was earned is lost to a backup, a second tab, a full storage or an older copy of the game.

use super::earning::{TODAY, device};
use super::harness::*;
use chagok_app::words::numbers::grouped;
use chagok_profile::request::Failure;
use chagok_testing::support::*;

fn tab_on(disk: &Rc<Disk>) -> Tab {
    Tab::on(disk, json!({ "rules": "modern" }))
}

/// Writes the settings as the third release does, which knows only their values and one revision.
fn write_as_third_release(disk: &Disk, change: Json) {
    let stored = disk.items.borrow().get("chagok:settings").map(|text| serde_json::from_str(text).unwrap());
    let mut stored: Json = stored.unwrap_or(json!({ "revision": 0, "values": {} }));
    stored["values"].as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    let written =
        json!({ "version": 1, "revision": stored["revision"].as_i64().unwrap() + 1, "values": stored["values"] });
    disk.items.borrow_mut().insert("chagok:settings".into(), written.to_string());
    disk.records.borrow_mut().insert("chagok:settings:1".into(), value(&written));
}

#[test]
fn an_older_backup_leaves_a_day_its_better_game() {
    let mut tab = tab_on(&device(1));
    tab.play_daily(TODAY - 3, 500);
    let older = tab.export();
    let silver = tab.play_daily(TODAY - 3, 10_000);
    tab.open_file(older);
    assert_eq!(tab.reload().patch(TODAY - 3), (format!("{}, Silver", grouped(silver)), Some(silver)));
}

#[test]
fn a_backup_adds_its_lessons_to_those_learnt_here() {
    let [mut here, mut there] = [1, 2].map(|number| tab_on(&device(number)));
    for (tab, keys) in [(&mut here, "ArrowLeft KeyC"), (&mut there, "KeyX Space")] {
        tab.start();
        tab.tap(keys);
        assert!(tab.shows("teaches"));
    }
    here.open_file(there.export());
    here.start();
    assert!(!here.shows("teaches"));
}

#[test]
fn new_wins_are_summed_and_released_counts_merge_by_the_larger() {
    let [mut here, mut there] = [(1, "4", 1), (2, "3", 2)].map(|(number, released, new)| {
        let disk = device(number);
        write_as_third_release(&disk, json!({ "wins.1": released }));
        let mut tab = tab_on(&disk);
        for _ in 0..new {
            tab.begin_match();
            tab.win_match();
        }
        tab
    });
    for _ in 0..2 {
        here.open_file(there.export());
        there.open_file(here.export());
        assert_eq!([here.wins_against(1), there.wins_against(1)], ["7 wins"; 2]);
    }
}

#[test]
fn an_older_copy_of_the_game_may_go_on_writing() {
    let disk = device(1);
    write_as_third_release(&disk, json!({ "wins.1": "2", "solved.turn": "helped" }));
    let mut tab = tab_on(&disk);
    tab.edit("rate", "10");
    tab.begin_match();
    tab.win_match();
    write_as_third_release(&disk, json!({ "wins.1": "3", "solved.first-line": "yes", "rate": 20 }));
    for _ in 0..2 {
        assert_eq!((tab.wins_against(1), tab.ticks()), ("4 wins".into(), vec!["solved", "helped"]));
        tab.open("controls");
        assert_eq!(tab.text("rate"), "20");
        tab = tab.reload();
    }
}

#[test]
fn a_game_that_ended_differently_on_two_devices_keeps_its_better_ending() {
    let [mut first, mut second] = [1, 2].map(|number| tab_on(&device(number)));
    first.start();
    first.place_well_until(100);
    second.open_file(first.export());
    let mut second = second.reload();
    let scores = [(&mut first, 300), (&mut second, 3000)].map(|(tab, points)| {
        tab.call(Call::Resume);
        tab.place_well_until(points);
        tab.end_game()
    });
    let backups = [first.export(), second.export()];
    for (mut tab, backup) in [second, first].into_iter().zip(backups) {
        tab.open_file(backup);
        let mut tab = tab.reload();
        assert_eq!(Vec::from_iter(tab.ranks().iter().map(|row| row[2].clone())), [grouped(scores[1])]);
        let id = tab.rows("ranks")[0].key.clone();
        assert_eq!(tab.score_of_replay(&id), Some(scores[1]));
    }
}

#[test]
fn a_saved_game_that_has_got_further_than_its_ending_elsewhere_stays() {
    let [mut first, mut second] = [1, 2].map(|number| tab_on(&device(number)));
    first.start();
    first.place_well_until(100);
    second.open_file(first.export());
    let mut second = second.reload();
    second.end_game();
    first.call(Call::Resume);
    first.place_well_until(2000);
    first.open_file(second.export());
    let mut first = first.reload();
    first.call(Call::Resume);
    let points = first.end_game();
    assert!(points >= 2000);
    assert_eq!(first.ranks()[0][2], grouped(points));
}

#[test]
fn a_saved_game_that_has_ended_without_a_rank_is_not_offered_again() {
    let mut tab = Tab::on(&device(1), json!({ "rules": "modern", "seed": "unranked" }));
    tab.start();
    tab.tap("Space");
    let backup = tab.export();
    tab.end_game();
    tab.open_file(backup);
    let mut tab = tab.reload();
    assert_eq!((tab.state()["phase"].clone(), tab.saved_games().len()), (json!("ready"), 0));
}

#[test]
fn a_backup_leaves_out_a_saved_game_that_has_ended_elsewhere() {
    let [mut first, mut second] = [1, 2].map(|number| tab_on(&device(number)));
    let games_in = |backup: String| serde_json::from_str::<Json>(&backup).unwrap()["games"].as_array().unwrap().len();
    first.start();
    first.place_well_until(100);
    second.open_file(first.export());
    assert_eq!(games_in(second.export()), 1);
    first.end_game();
    second.open_file(first.export());
    assert_eq!(games_in(second.export()), 0);
}

#[test]
fn a_day_s_replay_outlasts_any_number_of_other_games() {
    let mut tab = Tab::on(&device(1), json!({ "seed": "unranked" }));
    let points = tab.play_daily(TODAY - 3, 500);
    (0..112).for_each(|_| tab.lose());
    assert_eq!((tab.patch(TODAY - 3).1, tab.disk.ids("chagok:replay:").len()), (Some(points), 101));
}

#[test]
fn with_localstorage_full_two_tabs_keep_each_other_s_ticks_and_settings() {
    let disk = device(1);
    disk.full.set(true);
    let [mut first, mut second] = [(); 2].map(|()| tab_on(&disk));
    ["first-line", "turn", "hold"].iter().for_each(|id| first.solve_with_help(id));
    first.edit("rate", "10");
    drop(first);
    // It closes before it hears anything from storage.
    second.open_puzzle("first-steps-d290");
    second.is_slow = true;
    while second.state()["phase"] == "playing" {
        second.follow_hint();
    }
    second.edit("delay", "90");
    let mut tab = second.crash();
    assert_eq!(tab.ticks().len(), 4);
    tab.open("controls");
    assert_eq!([tab.text("rate"), tab.text("delay")], ["10", "90"]);
}

#[test]
fn settings_of_unknown_kinds_are_carried_along() {
    let unknown = json!({ "pace": 1.5, "decks": [1, { "a": null }], "haptics": true, "look": "hemp", "delay": -1 });
    let disk = device(1);
    write_as_third_release(&disk, unknown.clone());
    write_as_third_release(&disk, json!({ "solved.turn": "yes" }));
    let mut tab = tab_on(&disk);
    (1..10).for_each(|rate| tab.edit("rate", &rate.to_string()));
    disk.items.take();
    let mut tab = tab.reload();
    let mut elsewhere = tab_on(&device(2));
    elsewhere.open_file(tab.export());
    let mut exported = serde_json::from_str::<Json>(&elsewhere.export()).unwrap()["settings"].clone();
    assert_eq!(exported.as_object_mut().unwrap().remove("rate"), Some(json!(9)));
    assert_eq!((exported, tab.ticks().len()), (unknown, 1));
}

#[test]
fn settings_that_a_release_wrote_beside_unreadable_ones_are_merged() {
    let disk = device(1);
    write_as_third_release(&disk, json!({ "pace": 1.5, "solved.turn": "yes" }));
    let later = json!({ "version": 1, "revision": 1, "values": { "solved.hold": "yes" } });
    disk.items.borrow_mut().insert("chagok:settings~2".into(), later.to_string());
    assert_eq!(tab_on(&disk).ticks().len(), 2);
}

#[test]
fn a_medal_that_is_shown_is_kept() {
    let disk = device(1);
    disk.date.set(disk.date.get() - 86_400_000);
    let mut tab = tab_on(&disk);
    tab.open_quilt();
    tab.click("play-daily");
    tab.wait(2100);
    tab.place_well_until(2000);
    tab.end_game();
    disk.date.set(disk.date.get() + 86_400_000);
    let silver = tab.play_daily(TODAY - 1, 10_000);
    assert_eq!(tab.list("medals"), [["Silver"]]);
    assert_eq!(tab.patch(TODAY - 1), (format!("{}, Silver", grouped(silver)), Some(silver)));
}

#[test]
fn silver_earns_brocade_and_bronze_does_not() {
    for (score, has_brocade) in [(2000, false), (10_000, true)] {
        let mut tab = tab_on(&device(1));
        tab.play_daily(TODAY, score);
        tab.open("overview");
        assert_eq!(tab.rows("fabrics").iter().any(|row| row.key == "brocade" && !row.is_disabled), has_brocade);
    }
}

#[test]
fn a_race_on_a_daily_is_a_try_like_any_other() {
    for (day, ranks, door) in [(TODAY, 1, "Played today"), (TODAY - 2, 0, "New today")] {
        let mut friend = tab_on(&device(2));
        friend.play_daily(day, 100);
        let mut tab = tab_on(&device(1));
        tab.open_file(friend.code());
        tab.click("race");
        tab.wait(2100);
        tab.place_well_until(2000);
        let bronze = tab.end_game();
        assert_eq!((tab.list("medals"), tab.list("ranks").len()), (vec![vec!["Bronze".into()]], ranks));
        assert_eq!(tab.patch(day), (format!("{}, Bronze", grouped(bronze)), Some(bronze)));
        assert_eq!(tab.reload().text("daily-door"), door);
    }
}

#[test]
fn a_second_tab_cannot_remove_the_game_that_the_first_has_paused() {
    let disk = device(1);
    let mut first = tab_on(&disk);
    first.start();
    first.tap("Space KeyP");
    let mut second = tab_on(&disk);
    let key = second.saved_games().remove(0);
    second.click_on("discard-kept", &key);
    second.click("confirm");
    assert!(second.text("notice").contains("another tab"));
    assert_eq!(first.crash().state()["blocks"], 1);
}

#[test]
fn without_locks_a_removed_game_is_saved_again_by_the_tab_that_has_it() {
    let disk = device(1);
    let mut first = tab_on(&disk);
    first.start();
    first.tap("Space KeyP");
    disk.records.take();
    assert_eq!(first.reload().state()["blocks"], 1);
}

#[test]
fn a_write_that_fails_is_told_and_tried_again() {
    let disk = device(1);
    let mut tab = tab_on(&disk);
    for _ in 0..2 {
        disk.full.set(true);
        disk.failure.set(Some(Failure::Full));
        tab.lose();
        tab.solve_first_alone();
        tab.edit("rate", &tab.now.to_string()[..2]);
        disk.full.set(false);
        disk.failure.set(None);
        tab.wait(60_000);
        assert_eq!((tab.text("notice"), tab.app.deadline()), (String::new(), None));
    }
    disk.full.set(true);
    tab.edit("rate", "7");
    assert!(tab.text("notice").contains("blocked or full"));
    tab.wait(120_000);
    assert_eq!(tab.app.deadline(), None, "it tries for ever");

    let mut tab = tab.crash();
    assert_eq!((tab.ticks(), tab.ranks().len()), (vec!["solved"], 2));
    assert!(tab.rows("ranks").iter().all(|row| tab.score_of_replay(&row.key).is_some()));
}

#[test]
fn end_game_asks_in_a_long_game_and_letters_do_nothing_on_its_unranked_result() {
    let mut tab = Tab::on(&device(1), json!({ "rules": "modern", "mode": "sprint" }));
    tab.start();
    tab.wait(31_000);
    tab.click("give-up");
    assert_eq!((tab.panel(), &tab.state()["phase"]), (Some("question"), &json!("paused")));
    tab.click("confirm");
    for ms in [0, 2000] {
        tab.wait(ms);
        tab.tap("KeyR KeyM KeyU");
        assert_eq!((tab.panel(), tab.shows("muted")), (Some("result"), false));
    }
}

#[test]
fn the_left_player_s_name_is_not_the_owner_s() {
    let mut tab = tab_on(&device(1));
    tab.lose();
    tab.edit("name", "Mina");
    tab.open("two-players");
    assert_eq!(tab.text("leftName"), "Mina");
    tab.edit("leftName", "Sam");
    tab.click("play");
    assert_eq!(tab.game().setup.player.name, "Sam");
    tab.lose();
    assert_eq!(Vec::from_iter(tab.ranks().iter().map(|row| row[1].clone())), ["Mina"; 2]);
}

#[test]
fn with_saving_off_a_contest_s_replay_lasts_only_as_long_as_the_page() {
    let mut tab = Tab::on(&device(1), json!({ "contest": "Cup", "rules": "modern", "save": "off" }));
    tab.lose();
    tab.click("new-game");
    tab.click("copy-best");
    assert_eq!((tab.panel(), tab.disk.ids("chagok:replay:").len()), (Some("share"), 0));
}

#[test]
fn a_backup_never_replaces_a_replay_with_a_damaged_one_or_with_another_game() {
    let mut tab = modern(&Rc::default());
    tab.lose();
    let (own_code, sound) = (tab.code(), tab.export());
    let with_code = |code: &str| {
        let mut backup: Json = serde_json::from_str(&sound).unwrap();
        backup["replays"][0]["code"] = json!(code);
        backup.to_string()
    };
    let longer_game = finished_code(json!({ "rules": "modern", "mode": "versus" }));
    let damaged = with_code(&"z".repeat(own_code.len() + 1));
    for backup in [&with_code(&longer_game), &damaged] {
        tab.open_file(backup);
        assert!(tab.export().contains(&own_code));
    }

    let mut elsewhere = modern(&Rc::default());
    elsewhere.open_file(damaged);
    elsewhere.open_file(&sound);
    assert!(elsewhere.export().contains(&own_code), "the sound backup did not repair it");
}
