//! A sprint has lengths, splits and advice on presses, and practice can insist on the fewest.

use super::harness::*;
use chagok_bot::finesse::{Shifting, fewest_presses};
use chagok_engine::scoring::Spin;
use chagok_play::input_device::InputDevice;
use chagok_play::key_log::KeyLog;
use chagok_testing::support::*;

fn sprint(tab: &mut Tab, ms_a_block: i64) -> Vec<String> {
    tab.start();
    let mut splits = Vec::new();
    while tab.state()["phase"] == "playing" {
        tab.wait(ms_a_block);
        tab.place_well();
        splits.push(tab.text("split-label"));
    }
    splits.dedup();
    splits
}

/// Its five O blocks clear two lines. Those at the walls get there by four taps.
fn tapped_sprint() -> Tab {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint", "lines": "2", "queue": "OOOOO" }));
    tab.start();
    for shifts in
        [vec![Left; 4], vec![Left; 2], vec![Left, Right, Left, Right, Left, Right], vec![Right; 2], vec![Right; 4]]
    {
        tab.press([shifts, vec![Drop]].concat());
    }
    assert!(tab.list("faults").is_empty());
    tab.click("show-finesse");
    tab
}

fn hold_to_wall(tab: &mut Tab, key: &str) {
    tab.down(key);
    tab.wait(500);
    tab.send(Message::Release(Source::Key(key.into())));
    tab.tap("Space");
}

#[test]
fn change_offers_three_lengths_each_with_its_own_list() {
    let mut tab = Tab::new(json!({ "rules": "modern" }));
    tab.open("change");
    tab.edit("mode", "sprint");
    assert_eq!(json!(tab.list("lengths")), json!([["20 lines"], ["40 lines"], ["100 lines"]]));
    tab.edit("lines", "20");
    sprint(&mut tab, 100);
    let ranks: Json = serde_json::from_str(&tab.export()).unwrap();
    assert_eq!(Vec::from_iter(ranks["ranks"]["lists"].as_object().unwrap().keys()), ["modern+20/sprint"]);

    let goal = |page: Json| Tab::on(&tab.disk, page).app.on_show().game.setup.line_goal;
    assert_eq!([json!({}), json!({ "mode": "sprint" })].map(goal), [Some(20), Some(40)]);
}

#[test]
fn splits_stand_against_the_best_in_play_and_on_the_result() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint", "lines": "25" }));
    assert_eq!(sprint(&mut tab, 300), ["", "10 lines", "20 lines"]);
    let live = sprint(&mut tab, 100);
    tab.click("show-finesse");
    let rows = tab.list("splits");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[0])), ["10 lines", "20 lines", "25 lines"]);
    assert!(rows.iter().all(|row| row[2].starts_with('−')) && tab.shows("has-pace"));
    assert_eq!(live[1..], [0, 1].map(|index| format!("{} {}", rows[index][0], rows[index][2])));
    assert!(tab.text("result-stat").starts_with(&rows[2][1]));
}

#[test]
fn the_result_names_the_three_costliest_placements_with_their_keys() {
    let tab = tapped_sprint();
    assert_eq!(tab.text("extra-note"), "12 presses beyond the fewest");
    let faults = json!([
        ["6 extra in all", "←, →, ←, →, ←, →, Space", "Space"],
        ["3 extra in all", "← ×4, Space", "← held, Space"],
        ["3 extra in all", "→ ×4, Space", "→ held, Space"]
    ]);
    assert_eq!(json!(tab.list("faults")), faults);
}

#[test]
fn the_drill_asks_for_just_those_until_each_is_placed_with_the_fewest() {
    let mut tab = tapped_sprint();
    tab.wait(1000);
    tab.click("drill-finesse");
    tab.tap("Space");
    tab.click("show-me");
    let asked_for = |tab: &Tab| tab.screen().play().unwrap().outlined_block();
    let place = asked_for(&tab);
    tab.tap("KeyH");
    assert!(tab.screen().is_playing() && asked_for(&tab) == place);
    for wrong in ["Space", "ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space", "ArrowLeft Space"] {
        tab.tap(wrong);
        assert_eq!((tab.text("caption"), &tab.state()["phase"]), ("2 / 9 · ← held, Space".into(), &json!("playing")));
    }
    for placed in 1..9 {
        match placed % 3 {
            0 => tab.tap("Space"),
            1 => hold_to_wall(&mut tab, "ArrowLeft"),
            _ => hold_to_wall(&mut tab, "ArrowRight"),
        }
    }
    assert_eq!([tab.text("headline"), tab.text("solves")], ["Solved!", ""]);
    tab.wait(1000);
    tab.click("play");
    assert_eq!(tab.game().setup.line_goal, Some(2));
}

#[test]
fn strict_practice_takes_back_a_block_that_took_too_many_presses() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "practice", "queue": "OO" }));
    tab.edit("strict", "true");
    tab.start();
    tab.press(vec![Left, Left, Left, Left, Drop]);
    assert_eq!((blocks(tab.game()), tab.text("caption")), (0, "Again, with: ← held, Space".into()));
    hold_to_wall(&mut tab, "ArrowLeft");
    assert_eq!((blocks(tab.game()), tab.text("caption")), (1, "Use the fewest presses".into()));
}

/// Each of these presses on a touch screen lasts this long.
fn extra(press_ms: u32, actions: &[Action]) -> u32 {
    let (mut game, mut log) = (untimed("modern", "T", &[]), KeyLog::default());
    for &action in actions {
        for (input, time) in [(Input::Press(action), 0), (Input::Release(action), press_ms)] {
            log.note(input, time);
            game.input(input);
        }
    }
    game.take_events().iter().find_map(|event| log.follow(event, &game, InputDevice::Fingers)).unwrap().extra()
}

#[test]
fn a_drag_is_one_press_however_far_it_goes_and_a_thumb_button_is_a_key() {
    let straight = [Left, Left, Left, Down, Drop];
    assert_eq!([extra(0, &straight), extra(60, &straight)], [0, 3]);
    assert_eq!(extra(0, &[Left, Left, Left, Right, Drop]), 1);
}

#[test]
fn a_gesture_is_asked_only_for_the_turn_that_a_tap_makes() {
    assert_eq!([0, 60].map(|press_ms| extra(press_ms, &[Cw, Cw, Cw, Left, Drop])), [0, 2]);
}

#[test]
fn presses_before_a_hold_count_and_a_flick_in_classic_is_one() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "practice", "queue": "OO" }));
    tab.start();
    tab.press(vec![Left, Right, Left, Right, Hold, Drop]);
    assert_eq!(tab.text("extra-presses"), "4");

    let game = untimed("classic", "O", &[]);
    let landed = game.physics().landing(game.falling().unwrap().block);
    let fewest = |shifting| fewest_presses(game.physics(), landed, Spin::None, shifting).unwrap().len();
    assert_eq!([Shifting::ByKeys, Shifting::ByDrag].map(fewest), [2, 1]);
}
