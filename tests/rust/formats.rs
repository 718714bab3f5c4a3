//! What a release wrote must open in every later one. The fixtures never change.

use super::harness::*;
use super::support::*;
use crate::app::storage::format::Format;
use crate::app::storage::ranks::Ranks;
use crate::engine::replay::{BASE64, Replay, Run};
use crate::json::Value;
use base64::Engine;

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
    state.as_object_mut().unwrap().remove("rounds");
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
pub fn with_saved_game(record: Value, tail: &Json) -> Tab {
    let slot = crate::engine::dealer::hash(b"/chagok/ page 0[null,null,null,null,null,null,null,null,null,null]");
    let (disk, key) = (Rc::<Disk>::default(), format!("chagok:game:{slot:x}:1f"));
    disk.items.borrow_mut().insert(key.clone(), tail.to_string());
    disk.records.borrow_mut().insert(key, record);
    on_the_released_page(&disk, json!({}))
}

fn on_the_released_page(disk: &Rc<Disk>, attributes: Json) -> Tab {
    use crate::app::host::context::{Host, Surroundings};
    Tab::within(Surroundings { place: "/chagok/ page 0".into(), ..Surroundings::of(Host::Page) }, disk, attributes)
}

#[test]
fn a_saved_game_of_version_1_is_offered_on_its_page_with_its_tail() {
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
    tab.open(PanelName::Controls);
    assert_eq!([tab.text("delay"), tab.text("ghost"), tab.list("bindings")[0][8].clone()], ["120", "false", "J"]);
}

#[test]
fn a_backup_of_version_1_exports_as_it_was_imported() {
    let mut tab = Tab::new(json!({}));
    tab.open_file(fixture("backup.json"));
    assert_eq!(serde_json::from_str::<Json>(&tab.export()).unwrap(), fixture_json("backup.json"));
}

#[test]
fn a_format_opens_each_older_version_through_its_migrations() {
    let third = Format(&[
        |old| value(&json!({ "points": old.get("score") })),
        |old| value(&json!({ "best": old.get("points") })),
    ]);
    for old in
        [json!({ "version": 1, "score": 7 }), json!({ "version": 2, "points": 7 }), json!({ "version": 3, "best": 7 })]
    {
        assert_eq!(json!(third.migrate(value(&old)).unwrap()), json!({ "version": 3, "best": 7 }));
    }
    assert_eq!(third.migrate(value(&json!({ "version": 4 }))), Err(sentence!("error.newer")));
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
        let tally = game.progress().tally;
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
    disk.failure.set(Some(crate::app::storage::request::Failure::Unavailable));
    tab.send(Message::Attention(Attention::Leaving));
    disk.failure.set(None);
    assert_eq!(on_the_released_page(&disk, case["attributes"].clone()).state(), tab.state());
}
