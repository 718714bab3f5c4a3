use super::bot::verdict;
use super::harness::*;
use super::support::*;
use crate::app::commands::Command;
use crate::app::gesture::Touch;
use crate::app::{Effect, sound};
use crate::bot::solver::Verdict;

#[test]
fn a_late_timer_catches_up_and_a_very_late_one_pauses() {
    let mut tab = Tab::new(json!({ "level": "10" }));
    tab.app.start();
    tab.app.tick(1050);
    assert_eq!(
        (&tab.state()["phase"], &tab.state()["block"]["cells"][0][1].as_i64().map(|y| y <= 13)),
        (&json!("playing"), &Some(true))
    );
    let before = tab.state()["block"].clone();
    tab.app.tick(2101);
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
    tab.app.start();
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
        tab.app.start();
        aid(&mut tab);
        tab.click(Command::GiveUp, "");
        tab.ranks().len()
    };
    assert_eq!(ranks_after(json!({ "level": "3" }), |tab| tab.tap("KeyU")), 1);
    assert_eq!(ranks_after(json!({ "mode": "ultra" }), |_| {}), 1);
    assert_eq!(ranks_after(json!({}), |tab| tab.tap("KeyH")), 0);
    assert_eq!(ranks_after(json!({}), |tab| assert!(tab.app.act(Left))), 0);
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
        tab.app.start();
        assert_eq!(tab.state()["level"], 1);
        tab.state()["next"].clone()
    };
    assert_eq!(blocks_at(86_400_000), blocks_at(2 * 86_400_000 - 1));
    assert_ne!(blocks_at(86_400_000), blocks_at(2 * 86_400_000));
}

#[test]
fn attributes_win_until_the_player_chooses_and_are_never_stored() {
    let disk = Rc::default();
    Tab::on(&disk, json!({})).app.change("rules", "console", true);
    let mut tab = Tab::on(&disk, json!({ "rules": "modern", "level": "5" }));
    tab.app.change("ghost", "false", true);
    assert_eq!(
        (&tab.state()["rules"], &Tab::on(&disk, json!({})).state()["rules"]),
        (&json!("modern"), &json!("console"))
    );
    tab.app.change("rules", "classic", true);
    tab.app.configure(value(&json!({ "rules": "modern", "level": "5", "theme": "dark" })), None);
    assert_eq!((&tab.state()["rules"], &tab.state()["level"]), (&json!("classic"), &json!(5)));
}

#[test]
fn practice_counts_presses_beyond_the_fewest() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "practice", "queue": "OO" }));
    tab.app.start();
    ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space", "ArrowRight", "Space"]
        .into_iter()
        .for_each(|key| tab.tap(key));
    assert_eq!(tab.text("extra"), "3");
}

#[test]
fn a_slow_drag_never_drops_or_locks() {
    let swipe = |ms_a_step: i64| {
        let mut tab = Tab::new(json!({ "gravity": "off" }));
        tab.app.start();
        let touch = |step: i32| Touch { x: 100, y: 20 * step, at: i64::from(step) * ms_a_step };
        let mut gesture = tab.app.begin_gesture(touch(0), 20).unwrap();
        (1..40).for_each(|step| tab.app.drag(&mut gesture, touch(step)));
        tab.app.end_gesture(gesture, touch(40));
        tab.state()["blocks"].clone()
    };
    assert_eq!([swipe(60), swipe(8)], [0, 1]);
}

#[test]
fn every_shipped_puzzle_is_solved_by_following_hints() {
    let mut tab = Tab::new(json!({}));
    tab.load_puzzles();
    let puzzles: Vec<Json> = tab.app.puzzles.iter().map(plain).collect();
    assert_eq!(puzzles.len(), 12);
    for (index, puzzle) in puzzles.iter().enumerate() {
        assert!(puzzle["title"]["en"].is_string() && puzzle["title"]["ko"].is_string());
        tab.click(Command::Puzzle, &index.to_string());
        assert!(matches!(verdict(tab.app.game()), Verdict::Solved(_)), "{}", puzzle["id"]);
        while tab.state()["phase"] == "playing" {
            for name in texts(&plain(&tab.app.hint())) {
                tab.app.act(Action::parse(name).unwrap());
            }
        }
        assert_eq!((tab.text("headline"), &tab.state()["won"]), ("Solved!".into(), &json!(true)), "{}", puzzle["id"]);
    }
}

#[test]
fn special_clears_have_a_name_and_a_sound_of_their_own() {
    let mut tab = Tab::new(
        json!({ "rules": "modern", "gravity": "off", "queue": "TI", "board": "XXXX....../XXX...XXXX/XXXX.XXXXX" }),
    );
    tab.app.start();
    [&[Cw][..], &[Down; 18], &[Cw, Drop]].concat().into_iter().for_each(|action| assert!(tab.app.act(action)));
    let effects = tab.app.take_effects();
    assert!(effects.contains(&Effect::Callout("T-spin Double".into())));
    let Some(&Effect::Sound(sound::Sound::Lock(clear))) =
        effects.iter().rfind(|effect| matches!(effect, Effect::Sound(_)))
    else {
        panic!()
    };
    use crate::engine::scoring::{Clear, Spin};
    let clears = [
        clear,
        Clear { spin: Spin::Mini, ..clear },
        Clear { spin: Spin::None, ..clear },
        Clear { combo: 1, ..clear },
        Clear { back_to_back: true, ..clear },
        Clear { all_clear: true, ..clear },
    ];
    let tunes: std::collections::HashSet<Vec<u8>> =
        clears.iter().map(|&clear| sound::Sound::Lock(clear).notes().iter().map(|note| note.pitch).collect()).collect();
    assert_eq!(tunes.len(), clears.len());
}

/// Presses every button and key at random. Whatever happens, the screen can be drawn and the replay agrees with the game.
#[test]
fn random_use_never_breaks_the_app() {
    let keys = "ArrowLeft ArrowRight ArrowDown ArrowUp Space Space Space KeyZ KeyC KeyA KeyU KeyH KeyP Enter KeyB KeyN Escape KeyR";
    let keys: Vec<&str> = keys.split(' ').collect();
    let values =
        ["0", "1", "11", "99", "forward", "left", "true", "modern", "console", "practice", "dig", "sprint", "custom"];
    let fields = [
        "rules",
        "mode",
        "level",
        "name",
        "listRules",
        "listMode",
        "speed",
        "position",
        "rate",
        "softDrop",
        "spoken",
        "gravity",
    ];
    let pages = [
        json!({}),
        json!({ "rules": "modern", "demo": "" }),
        json!({ "fumen": "v115@vhB3JJUsB" }),
        json!({ "goal": "lines:1", "queue": "IO" }),
        json!({ "level": "x" }),
    ];
    let mut compared = 0;
    for seed in 0..number_from_env("CHAGOK_FUZZ_ROUNDS", 3000) / 30 {
        let mut random = Random::new(seed, number_from_env("CHAGOK_FUZZ_SEED", 0));
        let mut tab = Tab::new(pick(&mut random, &pages));
        tab.load_puzzles();
        for _ in 0..400 {
            match random.below(40) {
                0..4 => tab.app.command(
                    pick(&mut random, Command::ALL),
                    pick(&mut random, &values),
                    pick(&mut random, &values),
                ),
                4 => tab.click(Command::Open, pick(&mut random, crate::app::Panel::NAMES)),
                5 => tab.app.change(pick(&mut random, &fields), pick(&mut random, &values), true),
                6 if random.below(8) == 0 => tab.app.configure(value(&pick(&mut random, &pages)), None),
                6 | 7 => tab.app.resume(),
                8 => tab.app.set_on_screen(random.below(2) == 0),
                9..20 => tab.wait(pick(&mut random, &[1, 30, 700])),
                20..28 => drop(tab.app.release(pick(&mut random, &keys))),
                _ => drop(tab.down(pick(&mut random, &keys))),
            }
            drop((
                tab.app.view(),
                tab.app.board_picture(),
                tab.app.review_pictures(),
                tab.app.rival_picture(),
                tab.app.take_effects(),
            ));
        }
        if let Some(code) =
            tab.app.replay_code().filter(|_| !tab.app.view().flags.contains(&"watching") && tab.app.error().is_none())
        {
            let mut viewer = Tab::new(json!({ "replay": code }));
            viewer.app.seek(u32::MAX);
            let (mut watched, played) = (viewer.state(), tab.state());
            watched["phase"] = played["phase"].clone();
            assert_eq!(watched, played, "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 20);
}
