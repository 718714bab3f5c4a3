//! A first game teaches its controls, forgives a finger, and ends with a tip.

use super::harness::*;
use chagok_app::input::event::{Finger, PadButton, Touch};
use chagok_engine::block::Block;
use chagok_engine::replay::{Replay, Run};
use chagok_testing::support::*;

const CELL: i32 = 20;

fn started(attributes: Json) -> Tab {
    let mut tab = Tab::new(attributes);
    tab.start();
    tab
}

fn swipe(tab: &mut Tab, dx: i32, dy: i32) {
    let at = tab.now;
    tab.send(Message::Finger(Side::First, Finger::DownOnBoard { cell_size: CELL }, Touch { x: 0, y: 0, at }));
    tab.send(Message::Finger(Side::First, Finger::Up, Touch { x: dx, y: dy, at: at + 50 }));
}

fn block(tab: &Tab) -> Block {
    tab.game().falling().unwrap().block
}

#[test]
fn each_lesson_leaves_when_it_is_done_and_none_returns() {
    let mut tab = started(json!({ "rules": "modern" }));
    let lessons = ["ArrowDown", "ArrowLeft", "KeyZ", "Space", "KeyC"].map(|key| {
        tab.tap(key);
        tab.text("lesson")
    });
    assert_eq!(lessons, ["← → to move", "↑ to turn", "Space to drop", "C to hold for later", ""]);
    assert!(tab.game().is_ranked());
    let mut tab = tab.reload();
    tab.start();
    assert!(!tab.shows("teaches"));
}

#[test]
fn a_lesson_is_for_the_rules_and_for_what_is_in_hand() {
    let mut tab = started(json!({ "rules": "retro" }));
    tab.tap("ArrowLeft KeyX");
    assert_eq!(tab.text("lesson"), "↓ to lower");
    tab.send(Message::PadDown(PadButton { pad: 0, button: PadButton::LEFT }));
    assert_eq!(tab.text("lesson"), "Pad A to turn");
    swipe(&mut tab, 0, 0);
    assert_eq!(tab.text("lesson"), "Drag to move");
    assert!(tab.shows("teaches-move"));
}

#[test]
fn a_script_s_moves_teach_nobody() {
    let mut tab = started(json!({}));
    tab.act(Left);
    assert_eq!(tab.text("lesson"), "← → to move");
}

#[test]
fn the_tip_fits_the_first_game_and_the_second_has_none() {
    let tip_after = |keys: &str| {
        let mut tab = started(json!({ "rules": "modern" }));
        tab.tap(keys);
        tab.lose();
        (tab.text("advice"), tab)
    };
    assert!(tip_after("KeyX").0.ends_with("← → to move."));
    assert!(tip_after("ArrowLeft").0.ends_with("↑ to turn."));
    let (tip, mut tab) = tip_after("ArrowLeft KeyX");
    assert!(tip.contains("both walls"));
    tab.lose();
    assert_eq!(tab.text("advice"), "");
}

#[test]
fn a_tap_at_a_wall_turns_every_block_and_the_game_plays_back_the_same() {
    let mut helped = 0;
    for (rules, blocks) in [("classic", "IJLSTZ"), ("console", "IJLSZ")] {
        for (name, side, turns) in blocks.chars().flat_map(|name| (0..8).map(move |n| (name, n % 2 * 2 - 1, n / 2))) {
            let mut tab = started(json!({ "rules": rules, "queue": name.to_string() }));
            tab.tap("ArrowDown ArrowDown ArrowDown ArrowDown");
            (0..turns).for_each(|_| tab.tap("KeyX"));
            swipe(&mut tab, side * 12 * CELL, 0);
            let before = block(&tab);
            let key_would_turn = tab.game().physics().step(tab.game().falling().unwrap(), Cw).is_some();
            swipe(&mut tab, 0, 0);
            assert_eq!(block(&tab).orientation, (before.orientation + 1) % 4, "{rules} {name} {side} {turns}");
            assert_eq!(block(&tab).x == before.x, key_would_turn);
            assert_eq!(Run::resume(Replay::from_code(&tab.code()).unwrap()).game(), tab.game());
            assert!(!tab.game().is_assisted());
            helped += u32::from(!key_would_turn);
        }
    }
    assert!(helped > 20);
}

#[test]
fn a_key_and_retro_get_no_help_at_a_wall() {
    let mut classic = started(json!({ "queue": "I" }));
    swipe(&mut classic, -12 * CELL, 0);
    let before = block(&classic);
    classic.tap("KeyX");
    assert_eq!(block(&classic), before);

    let mut retro = started(json!({ "rules": "retro", "queue": "I" }));
    swipe(&mut retro, 0, 0);
    swipe(&mut retro, -12 * CELL, 0);
    let before = block(&retro);
    swipe(&mut retro, 0, 0);
    assert_eq!(block(&retro), before);
}

#[test]
fn drag_sensitivity_sets_how_far_the_block_goes() {
    let columns = ["50", "100", "200"].map(|percent| {
        let mut tab = Tab::new(json!({ "queue": "I" }));
        tab.edit("drag", percent);
        tab.start();
        let before = block(&tab).x;
        swipe(&mut tab, 2 * CELL, 0);
        block(&tab).x - before
    });
    assert_eq!(columns, [1, 2, 4]);
}
