//! Two people play on one device, each with their own keys, pad, finger, name and handicap.

use super::harness::*;
use chagok_app::input::event::{Finger, PadButton, Touch};
use chagok_engine::player::Player;
use chagok_engine::replay::{Replay, Run};
use chagok_testing::support::*;

fn page() -> Json {
    json!({ "rival": "friend", "rules": "modern", "seed": "two" })
}

fn begun() -> Tab {
    let mut tab = Tab::new(page());
    tab.start();
    tab
}

fn both<T>(tab: &Tab, read: impl Fn(&Game) -> T) -> [T; 2] {
    [read(tab.game()), read(tab.screen().rival().unwrap())]
}

fn columns(tab: &Tab) -> [i32; 2] {
    both(tab, |game| cells(game)[0].0)
}

fn press_pad(tab: &mut Tab, pad: u32, button: u32) {
    tab.send(Message::PadDown(PadButton { pad, button }));
    tab.send(Message::Release(Source::Button(PadButton { pad, button })));
}

#[test]
fn each_side_has_its_own_keys_and_only_pause_and_mute_are_shared() {
    let mut tab = begun();
    let [start, _] = columns(&tab);
    tab.tap("KeyA KeyA ArrowRight");
    assert_eq!(columns(&tab), [start - 2, start + 1]);
    tab.tap("KeyW Slash");
    assert_eq!(both(&tab, |game| game.falling().unwrap().block.orientation), [1, 3]);
    tab.tap("ShiftRight");
    assert_eq!(both(&tab, |game| game.state().hold.is_some()), [false, true]);
    tab.tap("Enter KeyR KeyH KeyX Enter Space");
    assert_eq!(both(&tab, blocks), [1, 2]);
    assert!(!tab.game().is_assisted());
    tab.tap("KeyP");
    assert_eq!((&tab.state()["phase"], &tab.state()["rounds"]), (&json!("paused"), &json!([0, 0])));
}

#[test]
fn each_has_their_own_handling_and_a_key_leaves_the_neighbour_who_had_it() {
    let mut tab = begun();
    tab.open("controls");
    tab.click_on("show-keyset", "right");
    tab.edit("delay", "20");
    tab.edit("rate", "0");
    tab.click_on("bind", "hold");
    tab.tap("KeyQ");
    assert_eq!(tab.text("notice"), "Q was in use for “Left player: Turn left”. Now it does “Hold”.");

    let mut tab = tab.reload();
    tab.call(Call::Resume);
    let [start, _] = columns(&tab);
    tab.down("KeyA");
    tab.down("ArrowLeft");
    tab.wait(100);
    assert_eq!(columns(&tab), [start - 1, 0]);
    tab.tap("KeyQ");
    assert_eq!(
        both(&tab, |game| (game.state().used_hold, game.falling().unwrap().block.orientation)),
        [(false, 0), (true, 0)]
    );
}

#[test]
fn a_pad_takes_a_free_side_and_gives_it_back_when_it_goes() {
    let mut tab = Tab::new(json!({}));
    tab.open("two-players");
    for pad in [3, 1, 2] {
        press_pad(&mut tab, pad, PadButton::LEFT);
    }
    assert!(tab.text("right-controls").starts_with("Pad ← Pad → move"));
    tab.click("play");
    tab.wait(2100);
    let [start, _] = columns(&tab);
    for pad in [3, 3, 1, 2, 2, 2] {
        press_pad(&mut tab, pad, PadButton::LEFT);
    }
    assert_eq!(columns(&tab), [start - 2, start - 1]);

    tab.send(Message::PadsConnected(vec![1, 2]));
    press_pad(&mut tab, 2, PadButton::RIGHT);
    assert_eq!(columns(&tab), [start - 1, start - 1]);
}

#[test]
fn two_fingers_drag_at_once() {
    let mut tab = begun();
    let [start, _] = columns(&tab);
    let mut touch = |side, finger, x| tab.send(Message::Finger(side, finger, Touch { x, y: 0, at: 0 }));
    touch(Side::First, Finger::DownOnBoard { cell_size: 20 }, 100);
    touch(Side::Second, Finger::DownOnBoard { cell_size: 20 }, 500);
    touch(Side::First, Finger::Move, 60);
    touch(Side::Second, Finger::Move, 520);
    assert_eq!(columns(&tab), [start - 2, start + 1]);
}

#[test]
fn a_handicap_sends_its_share_and_carries_the_rest_over() {
    let full = Setup { mode: Mode::Versus, gravity: false, ..setup("modern", "OOOO", &["XXXX..XXXX"; 9]) };
    let sent_with = |attack_percent| {
        let player = Player { attack_percent, ..Player::default() };
        let mut run = Run::between(Setup { player, ..full.clone() }, full.clone());
        [(); 4].map(|()| {
            run.input(Input::Press(Drop));
            run.game_of(Side::Second).unwrap().incoming_rows()
        })
    };
    assert_eq!(sent_with(100), [1, 2, 4, 6]);
    assert_eq!(sent_with(50), [0, 1, 2, 3]);
    assert_eq!(sent_with(25), [0, 0, 1, 1]);
}

#[test]
fn the_winner_is_named_and_the_match_is_kept_and_shared_with_both_names() {
    let mut tab = Tab::new(json!({}));
    tab.open("versus");
    tab.edit("chosenRules", "console");
    tab.open("two-players");
    for (field, value) in [("leftName", "Mina"), ("rightName", " 하나 "), ("leftAttack", "50")] {
        tab.edit(field, value);
    }
    tab.click_on("show-controls", "left");
    tab.click("close");
    tab.click("play");
    while tab.state()["phase"] != "over" {
        tab.wait(50);
        tab.tap("Space");
    }
    // The right player is still dropping.
    tab.tap("Enter");
    assert_eq!((tab.text("result-ending"), &tab.state()["rounds"]), ("하나 wins!".into(), &json!([0, 2])));
    assert_eq!(tab.disk.progress().wins_against(1), 0);

    let short = Replay::from_code(&tab.app.share_code().unwrap()).unwrap();
    assert!(tab.app.share_code().unwrap().starts_with("Sgk"));
    assert_eq!(
        (&short.setup().player, &short.second_setup().unwrap().player.name),
        (&tab.game().setup.player, &"하나".into())
    );
    tab.open("replays");
    assert_eq!(tab.list("replays")[0][0], "Mina 0–2 하나 · Console · Two players");
    tab.click_on("watch-stored", &tab.rows("replays")[0].key);
    assert_eq!(tab.text("caption"), "Mina vs 하나");
}

#[test]
fn a_match_against_a_rival_shows_its_rates_and_replays_with_both_names() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "rival": "1" }));
    tab.open("room");
    tab.edit("ownName", "Mina");
    tab.start();
    while tab.state()["attack"] == 0 {
        tab.wait(500);
        tab.place_well();
    }
    let attack = tab.game().state().tally.attack * 60_000 / tab.game().now();
    assert_eq!((tab.text("attack-rate"), tab.text("pace")), (attack.to_string(), "2.00".into()));
    assert_eq!(Tab::new(json!({ "replay": tab.app.share_code() })).text("caption"), "Mina vs Thimble");
}
