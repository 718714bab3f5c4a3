//! Where one feature meets another, the screen shows the right state and stray input does nothing.

use super::harness::*;
use chagok_app::input::event::{Finger, Pointer, Touch};
use chagok_profile::bindings::Control;
use chagok_testing::support::*;

fn click_at(tab: &mut Tab, name: &str, value: &str, x: i32, count: i32) {
    let pointer = Some(Pointer { touch: Touch { x, y: 0, at: tab.now }, clicks_in_a_row: count });
    tab.send(Message::Click(Click { row: value.into(), value: value.into(), pointer, ..click(name) }));
}

#[test]
fn the_second_click_of_a_double_click_destroys_nothing() {
    let mut tab = Tab::new(json!({}));
    tab.lose();
    tab.ranks();
    click_at(&mut tab, "ask-to-clear", "", 100, 1);
    click_at(&mut tab, "clear-ranks", "", 101, 2);
    assert_eq!(tab.list("ranks").len(), 1);
    click_at(&mut tab, "clear-ranks", "", 180, 1);
    assert_eq!(tab.list("ranks").len(), 0);
}

#[test]
fn a_reset_of_the_controls_can_be_undone() {
    let mut tab = Tab::new(json!({}));
    tab.open("controls");
    tab.edit("delay", "83.3");
    let delays = ["reset-controls", "put-back"].map(|command| {
        tab.click(command);
        tab.text("delay")
    });
    assert_eq!(delays, ["167", "83"]);
}

#[test]
fn a_thumb_that_is_still_tapping_presses_nothing() {
    let mut tab = Tab::new(json!({}));
    tab.start();
    while tab.state()["phase"] == "playing" {
        tab.send(Message::ThumbDown(Source::Thumb(1), Control::Drop));
    }
    let restarted = [200, 200, 200, 200, 200, 700].map(|ms| {
        tab.wait(ms);
        tab.send(Message::Finger(Side::First, Finger::DownElsewhere, Touch { x: 0, y: 0, at: 0 }));
        click_at(&mut tab, "play", "", 0, 1);
        tab.state()["phase"] == "playing"
    });
    assert_eq!(restarted, [false, false, false, false, false, true]);
}

#[test]
fn an_entry_is_renamed_later_without_changing_the_next_game_s_name() {
    let mut tab = Tab::new(json!({}));
    tab.lose();
    tab.edit("name", "Mina");
    let mut tab = tab.reload();
    tab.ranks();
    tab.click_on("rename", &tab.rows("ranks")[0].key);
    tab.edit("name", "Jo");
    tab.disk.date.set(1);
    tab.lose();
    assert_eq!(tab.ranks().iter().map(|row| &row[1]).collect::<Vec<_>>(), ["Jo", "Mina"]);
}

#[test]
fn restart_repeats_a_game_taken_over_from_a_link() {
    let mut tab = Tab::new(json!({ "replay": finished_code(json!({ "rules": "modern", "mode": "sprint" })) }));
    let start = tab.state();
    tab.call(Call::Seek(50));
    tab.click("play-on");
    let mut tab = tab.reload();
    tab.tap("KeyR");
    tab.wait(2100);
    assert_eq!(
        json!([tab.state()["mode"], tab.state()["block"], tab.state()["next"]]),
        json!(["sprint", start["block"], start["next"]])
    );
}

#[test]
fn a_demo_goes_on_after_a_stall_and_once_a_bad_attribute_is_mended() {
    let mut tab = Tab::new(json!({ "demo": "" }));
    tab.send(Message::Attention(Attention::InView(true)));
    tab.now += 1500;
    tab.wait(5000);
    assert!(blocks(tab.game()) > 2);
    let running = [json!({ "demo": "", "level": "99" }), json!({ "demo": "" })].map(|attributes| {
        tab.configure(attributes);
        tab.shows("running")
    });
    assert_eq!(running, [false, true]);
}

#[test]
fn handling_changed_behind_a_replay_applies_on_resume() {
    let mut tab = Tab::new(json!({}));
    tab.start();
    tab.open_file(finished_code(json!({})));
    tab.edit("rate", "16.7");
    tab.click("close-replay");
    tab.tap("Enter");
    assert_eq!(tab.game().handling().rate_ms, 17);
}

#[test]
fn each_solve_gets_the_answer_for_its_own_attributes() {
    let mut tab = Tab::new(json!({ "rules": "modern", "goal": "clear", "queue": "SSSSS", "gravity": "off" }));
    tab.call(Call::Solve { ticket: 0 });
    tab.configure(json!({ "rules": "modern", "goal": "lines:1", "queue": "I", "board": "XXXXXX...." }));
    tab.call(Call::Solve { ticket: 1 });
    tab.wait(1);
    assert_eq!([&tab.solution(0)["status"], &tab.solution(1)["status"]], ["unsolvable", "solved"]);
}

#[test]
fn the_tip_names_keys_before_buttons_and_a_sixth_key_is_refused() {
    let mut tab = Tab::new(json!({}));
    tab.open("controls");
    for key in ["KeyJ", "Digit1", "Digit2"] {
        tab.click_on("bind", "left");
        tab.tap(key);
    }
    tab.click_on("bind", "left");
    assert_eq!(tab.text("notice"), "“Move left” has 5 keys already. Remove one first.");
    tab.send(Message::Click(Click { row: "left".into(), value: "0".into(), ..click("unbind") }));
    assert!(tab.text("tip").starts_with("J →"));
}

#[test]
fn a_race_counts_down_in_a_timed_mode_and_can_be_tied() {
    let mut sender = Tab::new(json!({ "rules": "modern", "mode": "ultra" }));
    sender.lose();
    let mut tab = Tab::new(json!({ "replay": sender.code() }));
    tab.click("race");
    assert_eq!(tab.text("headline"), "3");
    tab.wait(2100);
    while tab.state()["phase"] == "playing" {
        tab.tap("Space");
    }
    assert_eq!(tab.text("result-title"), "A tie");
}

#[test]
fn a_screen_reader_hears_a_drop_a_wall_a_pause_and_a_hint_through_hold() {
    let mut tab = Tab::new(json!({ "gravity": "off", "queue": "O" }));
    tab.start();
    for (keys, opening) in
        [("Space", "Dropped."), (&["ArrowLeft"; 6].join(" "), "Blocked."), ("KeyP", "Paused."), ("KeyP", "O north")]
    {
        tab.tap(keys);
        assert!(tab.last_said().starts_with(opening), "{}", tab.last_said());
    }
    tab.open_puzzle("hold");
    tab.tap("KeyH");
    assert!(tab.last_said().starts_with("Hint: hold, then O"));
}

#[test]
fn undone_blocks_count_neither_as_extra_keys_nor_in_the_review() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "practice", "queue": "OS" }));
    tab.start();
    tab.tap("ArrowLeft ArrowRight Space ArrowLeft ArrowRight Space");
    let mut tab = tab.reload();
    assert_eq!(tab.text("extra-presses"), "4");
    tab.tap("KeyU");
    assert_eq!(tab.text("extra-presses"), "2");
    tab.tap("KeyU");
    tab.click("give-up");
    tab.open("review");
    tab.wait(10);
    assert!(tab.shows("empty"));
}

#[test]
fn escape_leads_back_from_controls_and_a_corrected_value_loses_its_notice() {
    let mut tab = Tab::new(json!({}));
    tab.open("options");
    tab.open("controls");
    let noticed = ["9999", "50"].map(|delay| {
        tab.edit("delay", delay);
        tab.shows("noticed")
    });
    tab.tap("Escape");
    assert_eq!((noticed, tab.panel()), ([true, false], Some("options")));
}

#[test]
fn a_link_cut_short_gets_a_short_sentence_and_play() {
    let mut tab = Tab::new(json!({ "replay": finished_code(json!({}))[..70] }));
    assert!(tab.text("error").len() < 100 && !tab.shows("refused"));
    tab.click("play");
    assert_eq!((&tab.state()["phase"], &tab.attributes), (&json!("playing"), &json!({})));
}

#[test]
fn playing_on_from_a_block_that_already_rests_begins_paused() {
    for (lowerings, phase) in [(1, "playing"), (30, "paused")] {
        let mut game = chagok_engine::replay::Run::new(Setup::new(rules("modern"), Mode::Marathon, 1));
        for _ in 0..lowerings {
            game.input(Input::Step(Action::Down));
        }
        game.advance(100);
        let mut tab = Tab::new(json!({ "replay": game.code() }));
        tab.call(Call::Seek(100));
        tab.click("play-on");
        assert_eq!(tab.state()["phase"], phase);
    }
}
