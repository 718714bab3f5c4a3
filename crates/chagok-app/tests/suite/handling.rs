//! What a player can set about keys, as it reaches a game and its replay.

use super::harness::*;
use chagok_app::input::event::PadButton;
use chagok_engine::replay::{Replay, Run};
use chagok_profile::bindings::Control;
use chagok_testing::support::*;

fn with(settings: &[(&str, &str)], attributes: Json) -> Tab {
    let mut tab = Tab::new(attributes);
    settings.iter().for_each(|(name, value)| tab.edit(name, value));
    tab.click("play");
    tab
}

fn assert_replays(tab: &mut Tab) {
    assert_eq!(Run::resume(Replay::from_code(&tab.code()).unwrap()).game(), tab.game());
}

#[test]
fn a_cut_holds_the_repeat_back_after_a_drop() {
    for (cut, column) in [("0", 2), ("100", 4)] {
        let mut tab = with(&[("cut", cut)], json!({ "rules": "modern", "queue": "OO" }));
        tab.down("ArrowLeft");
        tab.wait(400);
        tab.tap("Space");
        tab.wait(50);
        assert_eq!(tab.state()["block"]["cells"][0][0], column);
        assert_replays(&mut tab);
    }
}

#[test]
fn held_turn_and_hold_keys_act_as_a_block_enters_also_after_a_countdown() {
    for (is_on, first, second) in [("false", ["T", "N"], ["J", "N"]), ("true", ["J", "E"], ["L", "E"])] {
        let mut tab = with(&[("onEntry", is_on)], json!({ "rules": "modern", "mode": "sprint", "queue": "TJL" }));
        let block = |tab: &Tab| json!([tab.state()["block"]["name"], tab.state()["block"]["orientation"]]);
        tab.down("KeyC");
        tab.down("KeyX");
        tab.wait(2100);
        assert_eq!(block(&tab), json!(first));
        tab.send(Message::Release(Source::Key("KeyC".into())));
        tab.tap("Space");
        assert_eq!(block(&tab), json!(second));
        assert_replays(&mut tab);
    }
}

#[test]
fn the_guard_stops_a_late_drop_a_bounce_and_a_graze() {
    for (guard, blocks) in [("100", [1, 2, 2]), ("0", [2, 4, 5])] {
        let mut tab = with(&[("dropGuard", guard), ("softDrop", "0")], json!({ "rules": "modern" }));
        tab.tap("ArrowDown");
        tab.wait(525);
        tab.tap("Space");
        let late = tab.state()["blocks"].clone();
        for wait in [200, 20] {
            tab.wait(wait);
            tab.send(Message::PadDown(PadButton { pad: 0, button: PadButton::UP }));
            tab.send(Message::Release(Source::Button(PadButton { pad: 0, button: PadButton::UP })));
        }
        let bounced = tab.state()["blocks"].clone();
        tab.wait(200);
        for button in [PadButton::LEFT, PadButton::UP] {
            tab.send(Message::PadDown(PadButton { pad: 0, button }));
        }
        assert_eq!(json!([late, bounced, tab.state()["blocks"]]), json!(blocks));
    }
}

#[test]
fn times_can_be_typed_in_frames_and_the_shift_keys_bound_apart() {
    let mut tab = Tab::new(json!({ "rules": "modern", "queue": "TJ" }));
    tab.open("controls");
    tab.edit("unit", "frames");
    tab.edit("delay", "7.5");
    tab.send(Message::Click(Click { row: Control::Cw.name().into(), ..click("bind") }));
    tab.tap("ShiftRight Escape Escape");
    tab.start();
    tab.tap("ShiftLeft ShiftRight");
    assert_eq!(
        json!([tab.game().handling().delay_ms, tab.state()["hold"], tab.state()["block"]["orientation"]]),
        json!([125, "T", "E"])
    );
}

#[test]
fn one_pad_does_not_release_what_another_holds() {
    let column_after_release_on = |pad| {
        let mut tab = with(&[], json!({ "rules": "modern", "queue": "O" }));
        tab.send(Message::PadDown(PadButton { pad: 0, button: PadButton::LEFT }));
        tab.send(Message::Release(Source::Button(PadButton { pad, button: PadButton::LEFT })));
        tab.wait(400);
        tab.state()["block"]["cells"][0][0].clone()
    };
    assert_eq!([0, 1].map(column_after_release_on), [3, 0]);
}
