use super::harness::*;
use chagok_app::input::event::{Finger, Touch};
use chagok_testing::support::*;

#[test]
fn a_late_timer_catches_up_and_a_very_late_one_pauses() {
    let mut tab = Tab::new(json!({ "level": "10" }));
    tab.start();
    tab.app.update(1050, Message::Alarm);
    assert_eq!(
        (&tab.state()["phase"], &tab.state()["block"]["cells"][0][1].as_i64().map(|y| y <= 13)),
        (&json!("playing"), &Some(true))
    );
    let before = tab.state()["block"].clone();
    tab.app.update(2101, Message::Alarm);
    assert_eq!((&tab.state()["phase"], &tab.state()["block"], tab.app.deadline()), (&json!("paused"), &before, None));
}

#[test]
fn a_timed_mode_counts_down_and_charges_held_keys() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint", "queue": "O" }));
    tab.tap("Enter");
    tab.down("ArrowLeft");
    assert_eq!(tab.text("headline"), "3");
    tab.wait(2099);
    assert_eq!((tab.text("headline"), &tab.state()["phase"]), ("1".into(), &json!("ready")));
    tab.wait(1 + 3 * 33);
    assert_eq!((&tab.state()["block"]["cells"][0][0], &tab.state()["timeMs"]), (&json!(0), &json!(99)));
}

#[test]
fn restart_is_at_once_for_a_short_game_and_held_for_a_long_one() {
    let mut tab = Tab::new(json!({ "rules": "modern" }));
    tab.start();
    tab.wait(5000);
    tab.tap("KeyR");
    assert_eq!(tab.state()["timeMs"], 0);
    tab.tap("Space");
    tab.wait(31_000);
    tab.tap("KeyR");
    tab.wait(1000);
    assert_eq!(tab.state()["timeMs"], 32_000);
    tab.down("KeyR");
    tab.wait(600);
    assert_eq!(tab.state()["timeMs"], 0);
    assert_eq!(tab.ranks().len(), 1, "the game thrown away still counts by its score");
}

#[test]
fn only_an_unaided_game_ranks() {
    let ranks_after = |attributes: Json, aid: fn(&mut Tab)| {
        let mut tab = Tab::new(attributes);
        tab.start();
        aid(&mut tab);
        tab.click("give-up");
        tab.ranks().len()
    };
    assert_eq!(ranks_after(json!({ "level": "3" }), |tab| tab.tap("KeyU")), 1);
    assert_eq!(ranks_after(json!({ "mode": "ultra" }), |_| {}), 1);
    assert_eq!(ranks_after(json!({}), |tab| tab.tap("KeyH")), 1, "it only asks");
    assert_eq!(
        ranks_after(json!({}), |tab| {
            tab.tap("KeyH");
            tab.click("confirm");
        }),
        0
    );
    assert_eq!(ranks_after(json!({}), |tab| assert!(tab.act(Left))), 0);
    for (name, text) in [
        ("seed", "a"),
        ("queue", "T"),
        ("board", "X..........."),
        ("fumen", "v115@vhAAgH"),
        ("gravity", "off"),
        ("mode", "sprint"),
        ("mode", "practice"),
    ] {
        assert_eq!(ranks_after(json!({ name: text }), |_| {}), 0, "{name}");
    }
}

#[test]
fn daily_deals_by_the_utc_date_at_level_one() {
    let blocks_at = |date| {
        let disk = Rc::<Disk>::default();
        disk.date.set(date);
        let mut tab = Tab::on(&disk, json!({ "rules": "modern", "mode": "daily", "level": "9" }));
        tab.start();
        assert_eq!(tab.state()["level"], 1);
        tab.state()["next"].clone()
    };
    assert_eq!(blocks_at(86_400_000), blocks_at(2 * 86_400_000 - 1));
    assert_ne!(blocks_at(86_400_000), blocks_at(2 * 86_400_000));
}

#[test]
fn attributes_win_until_the_player_chooses_and_are_never_stored() {
    let disk = Rc::default();
    Tab::on(&disk, json!({})).edit("rules", "console");
    let mut tab = Tab::on(&disk, json!({ "rules": "modern", "level": "5" }));
    tab.edit("ghost", "false");
    assert_eq!(
        (&tab.state()["rules"], &Tab::on(&disk, json!({})).state()["rules"]),
        (&json!("modern"), &json!("console"))
    );
    tab.edit("rules", "classic");
    tab.configure(json!({ "rules": "modern", "level": "5", "theme": "dark" }));
    assert_eq!((&tab.state()["rules"], &tab.state()["level"]), (&json!("classic"), &json!(5)));
}

#[test]
fn practice_counts_presses_beyond_the_fewest() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "practice", "queue": "OO" }));
    tab.start();
    ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space", "ArrowRight", "Space"]
        .into_iter()
        .for_each(|key| tab.tap(key));
    assert_eq!(tab.text("extra-presses"), "3");
}

#[test]
fn a_slow_drag_never_drops_or_locks() {
    let swipe = |ms_a_step: i64| {
        let mut tab = Tab::new(json!({ "gravity": "off" }));
        tab.start();
        let touch = |step: i32| Touch { x: 100, y: 20 * step, at: i64::from(step) * ms_a_step };
        tab.send(Message::Finger(Side::First, Finger::DownOnBoard { cell_size: 20 }, touch(0)));
        (1..40).for_each(|step| drop(tab.send(Message::Finger(Side::First, Finger::Move, touch(step)))));
        tab.send(Message::Finger(Side::First, Finger::Up, touch(40)));
        tab.state()["blocks"].clone()
    };
    assert_eq!([swipe(60), swipe(8)], [0, 1]);
}
