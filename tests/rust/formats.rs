//! What a release wrote must open in every later one. The fixtures never change.

use super::harness::*;
use super::support::*;
use crate::app::saved::join;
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

#[test]
fn replays_of_version_1_play_to_the_same_end() {
    for case in json_lines(&fixture("replays.jsonl")) {
        let mut tab = Tab::new(json!({ "replay": case["code"] }));
        tab.app.seek(u32::MAX);
        assert_eq!(tab.state(), case["state"]);
    }
}

#[test]
fn a_saved_game_of_version_1_resumes_with_its_tail() {
    let (case, mut tab) = (fixture_json("saved-game.json"), Tab::new(json!({})));
    assert!(tab.app.restore(&join(&saved_record(), &value(&case["tail"]))));
    assert_eq!(tab.state(), case["state"]);
    assert!(tab.app.game().is_ranked());
}

#[test]
fn ranks_and_settings_of_version_1_open_whole() {
    let disk = Rc::<Disk>::default();
    disk.items
        .borrow_mut()
        .extend(["ranks", "settings"].map(|name| (format!("chagok:{name}"), fixture(&format!("{name}.json")))));
    let mut tab = Tab::on(&disk, json!({}));
    assert_eq!(plain(&tab.app.merge_ranks(&Value::Null)), fixture_json("ranks.json"));
    assert_eq!(tab.ranks()[0][1], "민아 🎮");
    assert_eq!((tab.app.settings.handling().delay_ms, tab.app.settings.flag("ghost")), (120, false));
    assert_eq!(tab.app.control_of("KeyJ"), Some(crate::app::bindings::Control::Left));
}

#[test]
fn a_backup_of_version_1_exports_as_it_was_imported() {
    let mut tab = Tab::new(json!({}));
    tab.app.open_file("backup.json", Ok(fixture("backup.json").into_bytes()));
    let stored = |effect| if let crate::app::Effect::StoreReplays(records) = effect { Some(records) } else { None };
    let replays = tab.app.take_effects().into_iter().find_map(stored).unwrap();
    assert_eq!(serde_json::from_str::<Json>(&tab.app.export(replays).text).unwrap(), fixture_json("backup.json"));
}

#[test]
fn a_rule_file_of_version_1_keeps_its_rank_list() {
    let id = &rules(&fixture("rules.json")).id;
    assert!(fixture_json("ranks.json")["lists"][format!("{id}/marathon")].is_object());
}
