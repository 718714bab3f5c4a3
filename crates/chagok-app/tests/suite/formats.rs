//! What a release wrote must open in every later one. The fixtures never change.

use super::harness::*;
use base64::Engine;
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_base::format::Format;
use chagok_base::json::Value;
use chagok_engine::replay::{BASE64, Replay, Run};
use chagok_profile::ranks::Ranks;
use chagok_profile::replica::Document;
use chagok_testing::support::*;

pub fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/v1/{name}"))
}

pub fn fixture_json(name: &str) -> Json {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// The fixture holds the stream as base64, where IndexedDB holds bytes.
fn with_stream_as_bytes(record: &Json) -> Value {
    let mut record = value(record);
    record.set("stream", Value::Bytes(BASE64.decode(record.get("stream").text().unwrap()).unwrap()));
    record
}

pub fn saved_record() -> Value {
    with_stream_as_bytes(&fixture_json("saved-game.json")["record"])
}

/// Without the fields that were added later.
fn state_of_version_2(tab: &Tab) -> Json {
    let mut state = tab.state();
    state.as_object_mut().unwrap().retain(|name, _| !["rounds", "lastLock"].contains(&name.as_str()));
    state
}

fn state_of_version_1(tab: &Tab) -> Json {
    let mut state = state_of_version_2(tab);
    state.as_object_mut().unwrap().retain(|name, _| !["attack", "incoming", "rival"].contains(&name.as_str()));
    state
}

#[test]
fn replays_of_version_1_play_to_the_same_end() {
    for case in json_lines(&fixture("replays.jsonl")) {
        let mut tab = Tab::new(json!({ "replay": case["code"] }));
        tab.call(Call::Seek(u32::MAX));
        assert_eq!(state_of_version_1(&tab), case["state"]);
    }
}

/// A browser in which the first release left a game on the stand-alone page, at this place and with no attributes.
pub fn with_saved_game(record: Value, journal: &Json) -> Tab {
    let slot = chagok_base::hash::hash(b"/chagok/ page 0[null,null,null,null,null,null,null,null,null,null]");
    let (disk, key) = (Rc::<Disk>::default(), format!("chagok:game:{slot:x}:1f"));
    disk.items.borrow_mut().insert(key.clone(), journal.to_string());
    disk.records.borrow_mut().insert(key, record);
    on_the_released_page(&disk, json!({}))
}

fn on_the_released_page(disk: &Rc<Disk>, attributes: Json) -> Tab {
    Tab::within(Surroundings { identity: "/chagok/ page 0".into(), ..Surroundings::of(Host::Page) }, disk, attributes)
}

#[test]
fn a_saved_game_of_version_1_is_offered_on_its_page_with_its_journal() {
    let case = fixture_json("saved-game.json");
    let tab = with_saved_game(saved_record(), &case["tail"]);
    assert_eq!(state_of_version_1(&tab), case["state"]);
    assert!(tab.game().is_ranked());
}

#[test]
fn ranks_and_settings_of_version_1_open_whole() {
    let disk = Rc::<Disk>::default();
    disk.items
        .borrow_mut()
        .extend(["ranks", "settings"].map(|name| (format!("chagok:{name}"), fixture(&format!("{name}.json")))));
    let mut tab = Tab::on(&disk, json!({}));
    assert_eq!(json!(Ranks::read(value(&fixture_json("ranks.json"))).unwrap()), fixture_json("ranks.json"));
    assert_eq!(tab.rule_files().len(), 1);
    assert_eq!(tab.ranks()[0][1], "민아 🎮");
    tab.open("controls");
    assert_eq!([tab.text("delay"), tab.text("ghost"), tab.list("bindings")[0][8].clone()], ["120", "false", "J"]);
}

#[test]
fn a_backup_of_version_1_exports_as_it_was_imported() {
    let mut tab = Tab::new(json!({}));
    tab.open_file(fixture("backup.json"));
    let exported: Json = serde_json::from_str(&tab.export()).unwrap();
    for part in ["ranks", "settings", "replays"] {
        assert_eq!(exported[part], fixture_json("backup.json")[part]);
    }
}

#[test]
fn a_format_opens_each_older_version_through_its_migrations() {
    let third = Format(&[
        |old| value(&json!({ "points": old.get("score").int() })),
        |old| value(&json!({ "best": old.get("points").int() })),
    ]);
    for old in
        [json!({ "version": 1, "score": 7 }), json!({ "version": 2, "points": 7 }), json!({ "version": 3, "best": 7 })]
    {
        assert_eq!(third.migrate(value(&old)), Ok(value(&json!({ "version": 3, "best": 7 }))));
    }
    assert_eq!(third.migrate(value(&json!({ "version": 4 }))), Err(chagok_base::sentence!("error.newer")));
}

#[test]
fn a_rule_file_of_version_1_keeps_its_rank_list() {
    let id = &rules(&fixture("rules.json")).id;
    assert!(fixture_json("ranks.json")["lists"][format!("{id}/marathon")].is_object());
}

#[test]
fn replays_of_version_2_play_to_the_same_end() {
    for case in json_lines(&project_file("tests/fixtures/v2/replays.jsonl")) {
        let mut tab = Tab::new(json!({ "replay": case["code"] }));
        tab.call(Call::Seek(u32::MAX));
        assert_eq!(state_of_version_2(&tab), case["state"]);
    }
}

fn end_of(run: &Run) -> Json {
    let side = |side| {
        let game = run.game_of(side).unwrap();
        let tally = game.state().tally;
        json!({ "board": board_rows(game), "score": tally.score, "lines": tally.lines, "blocks": tally.blocks, "attack": tally.attack, "incoming": game.incoming_rows() })
    };
    let (game, rounds) = (run.game(), run.game().rounds());
    json!({ "sides": Side::BOTH.map(side), "rounds": [rounds.won, rounds.lost], "timeMs": game.now(), "won": game.won() })
}

/// In the third of version 2, both sides attack by a lock of the same millisecond.
#[test]
fn matches_of_versions_2_and_3_play_to_the_same_end_and_are_shared_whole() {
    for case in ["v2", "v3"]
        .iter()
        .flat_map(|version| json_lines(&project_file(&format!("tests/fixtures/{version}/matches.jsonl"))))
    {
        let replay = Replay::from_code(case["code"].as_str().unwrap()).unwrap();
        let shared_again = Replay::from_code(&replay.code()).unwrap();
        assert_eq!(end_of(&Run::resume(replay)), case["end"]);
        assert_eq!(end_of(&Run::resume(shared_again)), case["end"]);
    }
}

#[test]
fn a_match_saved_in_format_2_is_offered_on_its_page_and_is_saved_again() {
    let case: Json = serde_json::from_str(&project_file("tests/fixtures/v2/saved-match.json")).unwrap();
    let (disk, key) = (Rc::<Disk>::default(), case["key"].as_str().unwrap());
    disk.items.borrow_mut().insert(key.into(), case["tail"].to_string());
    disk.records.borrow_mut().insert(key.into(), with_stream_as_bytes(&case["record"]));
    let mut tab = on_the_released_page(&disk, case["attributes"].clone());
    assert_eq!(state_of_version_2(&tab), case["state"]);

    tab.call(Call::Resume);
    tab.wait(3000);
    tab.tap("Space");
    tab.is_slow = true;
    disk.failure.set(Some(chagok_profile::request::Failure::Unavailable));
    tab.send(Message::Attention(Attention::PageClosing));
    disk.failure.set(None);
    assert_eq!(on_the_released_page(&disk, case["attributes"].clone()).state(), tab.state());
}

/// Checks what the third release's fixtures hold. Its days are those of Seoul, and the harness has months of 30 days.
fn has_the_third_release_s_progress(tab: &mut Tab) {
    assert_eq!(tab.ticks(), ["solved", "helped"]);
    assert_eq!([tab.wins_against(1), tab.wins_against(2)], ["2 wins", "1 win"]);
    assert_eq!(tab.patch(20807), ("12,604, Silver".into(), Some(12_604)));
    assert_eq!(tab.patch(20817), ("3,341, Bronze".into(), Some(3341)));
    assert!(tab.disk.progress().has_unspent_help("first-steps-d290"));
    tab.open("options");
    assert_eq!([tab.text("theme"), tab.text("patterns")], ["dark", "true"]);
    tab.start();
    assert!(!tab.shows("teaches"));
}

fn in_seoul_after_the_third_release() -> Rc<Disk> {
    let disk = Rc::<Disk>::default();
    disk.date.set(1_798_600_000_000);
    disk.hours_ahead_of_utc.set(9);
    disk
}

#[test]
fn a_browser_of_the_third_release_opens_whole_also_from_its_mirrors_alone() {
    let browser: Json = serde_json::from_str(&project_file("tests/fixtures/v6/browser.json")).unwrap();
    for has_local_storage in [true, false] {
        let disk = in_seoul_after_the_third_release();
        if has_local_storage {
            disk.items.replace(serde_json::from_value(browser["localStorage"].clone()).unwrap());
        }
        for (key, record) in browser["indexedDB"].as_object().unwrap() {
            let record = if key.contains(":game:") { with_stream_as_bytes(record) } else { value(record) };
            disk.records.borrow_mut().insert(key.clone(), record);
        }
        let mut tab = Tab::on(&disk, json!({}));
        assert_eq!((tab.saved_games().len(), tab.ranks()[0][1].as_str()), (2, "민아 Mina"));
        has_the_third_release_s_progress(&mut tab);
    }
}

#[test]
fn backups_of_versions_1_and_2_bring_their_progress() {
    for file in ["v6/backup.json", "v7/backup.json"] {
        let mut tab = Tab::on(&in_seoul_after_the_third_release(), json!({}));
        for notice in [
            "Imported. New ranks: 3. New replays: 9. Saved games: 2. Its progress is added to yours.",
            "Imported. New ranks: 0. New replays: 0.",
        ] {
            tab.open_file(project_file(&format!("tests/fixtures/{file}")));
            assert_eq!(tab.text("notice"), notice);
            has_the_third_release_s_progress(&mut tab);
        }
    }
}

#[test]
fn progress_of_version_1_and_settings_with_revisions_open_whole() {
    let disk = in_seoul_after_the_third_release();
    let mut tab = Tab::on(&disk, json!({}));
    let mut backup: Json = serde_json::from_str(&project_file("tests/fixtures/v7/backup.json")).unwrap();
    let progress = backup.as_object_mut().unwrap().remove("progress").unwrap();
    backup["settings"] = json!({});
    tab.open_file(backup.to_string());
    disk.items.borrow_mut().insert("chagok:progress".into(), progress.to_string());
    disk.items.borrow_mut().insert("chagok:settings".into(), project_file("tests/fixtures/v7/settings.json"));
    has_the_third_release_s_progress(&mut tab.crash());
}
