//! Where one feature meets another, no game, replay or rank is lost.

use super::harness::*;
use super::support::*;
use crate::app::Effect;
use crate::app::commands::Command;

fn with_puzzles(disk: &Rc<Disk>) -> Tab {
    let mut tab = Tab::on(disk, json!({ "rules": "modern" }));
    tab.load_puzzles();
    tab
}

fn finished_code() -> String {
    let mut tab = Tab::new(json!({ "rules": "modern", "seed": "sender" }));
    tab.lose();
    tab.app.replay_code().unwrap()
}

fn reloaded(tab: &Tab, mut fresh: Tab) -> Tab {
    assert!(fresh.app.restore(&tab.app.saved_game().unwrap().record));
    fresh
}

#[test]
fn a_race_or_a_puzzle_shelves_the_game_in_progress() {
    for command in [Command::Race, Command::PlayOn, Command::Puzzle] {
        let mut tab = with_puzzles(&Rc::default());
        tab.app.start();
        tab.tap("Space");
        let board = tab.state()["board"].clone();
        tab.app.watch_code(&finished_code());
        tab.app.take_effects();
        tab.click(command, "0");
        let effects = tab.app.take_effects();
        let Some(Effect::ShelveGame(game)) = effects.first() else { panic!("{effects:?}") };
        assert!(!effects.contains(&Effect::DiscardSavedGame));
        let mut later = Tab::new(json!({}));
        later.app.restore(&game.record);
        assert_eq!(later.state()["board"], board);
    }
}

#[test]
fn a_link_shows_its_replay_with_an_unrelated_saved_game_behind_it() {
    let mut tab = Tab::new(json!({}));
    tab.app.start();
    let mut link = reloaded(&tab, Tab::new(json!({ "replay": finished_code() })));
    assert_eq!((&link.state()["rules"], link.app.save_slot()), (&json!("modern"), tab.app.save_slot()));
    link.click(Command::CloseReplay, "");
    assert_eq!((&link.state()["rules"], &link.state()["phase"]), (&json!("classic"), &json!("paused")));
}

#[test]
fn a_restored_puzzle_is_still_that_puzzle() {
    let disk = Rc::default();
    let mut tab = with_puzzles(&disk);
    tab.click(Command::Puzzle, "3");
    let mut again = reloaded(&tab, with_puzzles(&disk));
    again.click(Command::Restart, "");
    assert_eq!((again.state(), again.text("caption")), (tab.state(), tab.text("caption")));
}

#[test]
fn show_me_is_no_win_for_the_reader() {
    let disk = Rc::<Disk>::default();
    let mut tab = with_puzzles(&disk);
    tab.click(Command::Puzzle, "0");
    tab.app.take_effects();
    tab.click(Command::ShowMe, "");
    tab.wait(5000);
    assert_eq!(tab.state()["won"], true);
    assert!(!tab.app.take_effects().iter().any(|effect| matches!(effect, Effect::Emit(..))));
    assert!(disk.items.borrow().is_empty());
}

#[test]
fn a_top_out_in_practice_can_be_undone_after_a_reload() {
    let mut tab = Tab::new(json!({ "mode": "practice" }));
    tab.lose();
    let mut again = reloaded(&tab, Tab::new(json!({ "mode": "practice" })));
    again.tap("KeyU");
    assert_eq!(again.state()["phase"], "playing");
}

#[test]
fn false_starts_store_no_replay() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint" }));
    let mut stores_after = |ms| {
        tab.app.start();
        tab.tap("Space");
        tab.wait(ms);
        tab.app.start();
        tab.app.take_effects().iter().any(|effect| matches!(effect, Effect::StoreReplays(_)))
    };
    assert_eq!([stores_after(1000), stores_after(31_000)], [false, true]);
}

#[test]
fn two_tabs_settle_on_one_document() {
    let disk = Rc::<Disk>::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::on(&disk, json!({})));
    first.app.open_file("rules", Ok(json!({ "extends": "modern", "name": "n".repeat(40) }).to_string().into_bytes()));
    first.lose();
    let stored = disk.items.borrow().clone();
    for tab in [&mut second, &mut first] {
        tab.app.merge_ranks(&crate::json::Value::Null);
        assert_eq!(*disk.items.borrow(), stored);
    }
}

#[test]
fn the_name_field_keeps_what_is_typed() {
    let mut tab = Tab::new(json!({}));
    tab.lose();
    tab.app.change("name", "Kim ", false);
    assert_eq!((tab.text("name").as_str(), tab.list("ranks")[0][1].as_str()), ("Kim ", "Kim"));
}

#[test]
fn a_thumb_that_is_still_tapping_presses_nothing() {
    let mut tab = Tab::new(json!({}));
    tab.lose();
    let blocked = [200, 200, 200, 200, 200, 200, 700].map(|ms| {
        tab.wait(ms);
        tab.app.note_tap();
        tab.app.is_still_tapping()
    });
    assert_eq!(blocked, [false, true, true, true, true, true, false]);
}

#[test]
fn handling_with_decimals_is_rounded() {
    let mut tab = Tab::new(json!({}));
    tab.app.change("delay", "83.3", true);
    tab.app.change("rate", "16.7", true);
    assert_eq!([tab.app.settings.handling().delay_ms, tab.app.settings.handling().rate_ms], [83, 17]);
}

#[test]
fn going_back_from_a_link_returns_to_the_game() {
    let mut tab = Tab::new(json!({}));
    tab.app.start();
    for attributes in [json!({ "replay": finished_code() }), json!({})] {
        tab.app.configure(value(&attributes), None);
    }
    assert_eq!((&tab.state()["rules"], &tab.state()["phase"]), (&json!("classic"), &json!("paused")));
}

#[test]
fn a_demo_goes_on_once_a_bad_attribute_is_mended() {
    let mut tab = Tab::new(json!({ "demo": "" }));
    tab.app.set_on_screen(true);
    let running = [json!({ "demo": "", "level": "99" }), json!({ "demo": "" })].map(|attributes| {
        tab.app.configure(value(&attributes), None);
        tab.app.is_running()
    });
    assert_eq!(running, [false, true]);
}
