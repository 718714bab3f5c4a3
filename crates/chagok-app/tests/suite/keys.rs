//! A key does what the player meant by it, and the game names only the controls that they have.

use super::harness::*;
use chagok_app::input::event::{PadButton, Target};
use chagok_testing::support::*;

fn is_taken(tab: &mut Tab, code: &str, target: Target) -> bool {
    tab.send(Message::KeyDown(Key { target, ..Key::plain(code) })) == Reply::Taken
}

#[test]
fn a_name_that_is_typed_beside_its_field_does_nothing() {
    for wait_ms in [450, 5000] {
        let mut tab = Tab::new(json!({}));
        tab.lose();
        tab.wait(wait_ms);
        let stored = tab.disk.items.borrow().clone();
        for code in "KeyR KeyO KeyB Space KeyM KeyA KeyR KeyI KeyA Enter".split(' ') {
            assert!(is_taken(&mut tab, code, Target::Button), "{code}");
            tab.wait(200);
        }
        assert_eq!((tab.panel(), &*tab.disk.items.borrow()), (Some("result"), &stored));
        tab.wait(1000);
        tab.tap("Enter");
        assert_eq!(tab.state()["phase"], "playing");
    }
}

#[test]
fn just_after_game_over_the_name_field_gets_letters_but_not_the_game_s_last_keys() {
    let mut tab = Tab::new(json!({}));
    tab.lose();
    let taken = ["KeyX", "Enter", "Space", "KeyR", "KeyX"].map(|code| is_taken(&mut tab, code, Target::Text));
    assert_eq!((taken, &tab.state()["phase"]), ([true, true, true, false, false], &json!("over")));
}

#[test]
fn a_hint_is_asked_about_in_any_game_that_counts() {
    for (attributes, asks) in [(json!({}), true), (json!({ "mode": "versus" }), true), (json!({ "seed": "1" }), false)]
    {
        let mut tab = Tab::new(attributes);
        tab.start();
        tab.tap("KeyH");
        assert_eq!((tab.panel() == Some("question"), tab.game().is_assisted()), (asks, false));
        tab.click("confirm");
        assert_eq!(tab.game().is_assisted(), asks);
    }
}

#[test]
fn a_held_turn_acts_on_the_block_from_hold() {
    for (acts_on_entry, orientation) in [("true", "E"), ("false", "N")] {
        let mut tab = Tab::new(json!({ "rules": "modern", "queue": "TL" }));
        tab.edit("onEntry", acts_on_entry);
        tab.start();
        tab.down("KeyX");
        tab.tap("KeyC");
        assert_eq!([&tab.state()["block"]["name"], &tab.state()["block"]["orientation"]], ["L", orientation]);
    }
}

#[test]
fn the_tip_names_what_is_in_the_player_s_hands() {
    let mut tab = Tab::new(json!({}));
    tab.open("controls");
    tab.click_on("bind", "hold");
    tab.tap("Space");
    assert_eq!(tab.text("tip"), "← → move · ↑ turn · ↓ lower");
    tab.send(Message::PadDown(PadButton { pad: 0, button: PadButton::DOWN }));
    assert_eq!(tab.text("tip"), "Pad ← Pad → move · Pad A turn · Pad ↑ drop");
}

#[test]
fn a_comma_is_read_as_people_mean_it() {
    let mut tab = Tab::new(json!({}));
    tab.open("controls");
    let read = ["83,5", "1,000", "83,333"].map(|typed| {
        tab.edit("delay", typed);
        tab.text("delay")
    });
    assert_eq!(read, ["84", "1000", "83"]);
}

#[test]
fn the_tip_of_a_spin_puzzle_names_the_soft_drop() {
    let board = "XXXX....../XXX...XXXX/XXXX.XXXXX";
    let tab = Tab::new(json!({ "rules": "modern", "board": board, "queue": "T", "goal": "tspin:2" }));
    assert!(tab.text("tip").contains('↓'));
}
