//! What a release wrote must open in every later one. The fixtures never change.

use super::harness::*;
use super::support::*;
use crate::app::profile::format::Format;
use crate::app::profile::ranks::Ranks;
use crate::engine::replay::base64;
use crate::json::Value;

pub fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/v1/{name}"))
}

pub fn fixture_json(name: &str) -> Json {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// The fixture holds the stream as base64, where IndexedDB holds bytes.
pub fn saved_record() -> Value {
    let mut record = value(&fixture_json("saved-game.json")["record"]);
    record.set("stream", Value::Bytes(base64::decode(record.get("stream").text().unwrap()).unwrap()));
    record
}

/// Without the fields that were added later.
fn state_of_version_1(tab: &Tab) -> Json {
    let mut state = tab.state();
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
    use crate::app::world::{Host, Surroundings};
    Tab::within(Surroundings { place: "/chagok/ page 0".into(), ..Surroundings::of(Host::Page) }, &disk, json!({}))
}

#[test]
fn a_saved_game_of_version_1_is_offered_on_its_page_with_its_tail() {
    let case = fixture_json("saved-game.json");
    let tab = with_saved_game(saved_record(), &case["tail"]);
    assert_eq!(state_of_version_1(&tab), case["state"]);
    assert!(tab.app.game().is_ranked());
}

#[test]
fn ranks_and_settings_of_version_1_open_whole() {
    let disk = Rc::<Disk>::default();
    disk.items
        .borrow_mut()
        .extend(["ranks", "settings"].map(|name| (format!("chagok:{name}"), fixture(&format!("{name}.json")))));
    let mut tab = Tab::on(&disk, json!({}));
    assert_eq!(
        plain(&Ranks::read(&value(&fixture_json("ranks.json"))).unwrap().to_value()),
        fixture_json("ranks.json")
    );
    assert_eq!(tab.list("files").len(), 1);
    assert_eq!(tab.ranks()[0][1], "민아 🎮");
    tab.open(Panel::Controls);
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
        |old| object! { "points": old.get("score").clone() },
        |old| object! { "best": old.get("points").clone() },
    ]);
    for old in
        [json!({ "version": 1, "score": 7 }), json!({ "version": 2, "points": 7 }), json!({ "version": 3, "best": 7 })]
    {
        assert_eq!(plain(&third.open(&value(&old)).unwrap()), json!({ "version": 3, "best": 7 }));
    }
    assert_eq!(third.open(&value(&json!({ "version": 4 }))), Err(sentence!("error.newer")));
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
        assert_eq!(tab.state(), case["state"]);
    }
}
