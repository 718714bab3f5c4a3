//! Feeds damaged input to every reader. scripts/fuzz runs the same for much longer.

use crate::formats::{fixture, fixture_json, saved_record, with_saved_game};
use crate::harness::*;
use crate::wire::Wire;
use chagok_base::json::Value;
use chagok_engine::replay::{Replay, Run, short};
use chagok_testing::generators::*;
use chagok_testing::invariants::check_invariants;
use chagok_testing::support::*;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const MAX_BYTES_IN_USE: isize = 64 * 1024 * 1024;

thread_local! {
    /// This thread's bytes in use, and their peak.
    static USAGE: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

impl Counting {
    fn add(bytes: isize) {
        USAGE.with(|usage| usage.set((usage.get().0 + bytes, usage.get().1.max(usage.get().0 + bytes))));
    }
}

// SAFETY: it only counts, and hands every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        Self::add(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        Self::add(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// `attempt` says whether the input was accepted. Some must be, and some must not.
fn fuzz<S: Strategy>(strategy: S, attempt: impl Fn(S::Value) -> bool) {
    let accepted = Cell::new(0);
    USAGE.set((0, 0));
    check(1, strategy, |value| accepted.set(accepted.get() + u64::from(attempt(value))));
    assert!(accepted.get() > rounds() / 100 && accepted.get() < rounds(), "{accepted:?} of {} accepted", rounds());
    assert!(USAGE.get().1 < MAX_BYTES_IN_USE, "{} bytes at the peak", USAGE.get().1);
}

fn exercise(tab: &mut Tab) {
    tab.call(Call::Resume);
    tab.wait(300);
    tab.call(Call::Seek(u32::MAX));
    for panel in ["ranks", "controls", "manual", "replays"] {
        tab.open(panel);
        drop((tab.view(), tab.app.scene(), tab.state()));
    }
    tab.start();
    tab.tap("KeyX KeyC Space Space KeyU");
    tab.click("give-up");
    drop((tab.view(), tab.app.scene()));
}

#[test]
fn replays() {
    let streams: Vec<Vec<u8>> = (0..8).map(|seed| sample_run(seed).stream().to_vec()).collect();
    fuzz((0..streams.len(), byte_damage(), select(&[0, 90_000, 86_400_000][..])), |(stream, damage, end_ms)| {
        // Past the checksum, as someone who writes a code by hand would be.
        let Ok(replay) = Replay::from_stream(Rc::new(damage.to(&streams[stream])), end_ms) else { return false };
        let mut tab = Tab::new(json!({ "replay": replay.code() }));
        assert_eq!(tab.app.refusal(), None);
        exercise(&mut tab);
        check_invariants(&mut Run::resume(replay));
        true
    });
}

#[test]
fn saved_games() {
    let case = fixture_json("saved-game.json");
    fuzz((json_damage(), prop::option::of(byte_damage())), |(to_journal, to_stream)| {
        let mut record = saved_record();
        if let (Value::Bytes(stream), Some(damage)) = (record.get("stream"), to_stream) {
            record.set("stream", Value::Bytes(damage.to(stream)));
        }
        let mut tab = with_saved_game(record, &to_journal.to(&case["tail"]));
        let restored = tab.state()["phase"] == "paused";
        exercise(&mut tab);
        restored
    });
}

fn fuzz_file(text: &str) {
    let json: Json = serde_json::from_str(text).unwrap();
    fuzz((json_damage(), prop::option::weighted(0.25, byte_damage())), |(to_json, to_bytes)| {
        let mut tab = Tab::new(json!({}));
        tab.open_file(
            to_bytes.map_or_else(|| to_json.to(&json).to_string().into_bytes(), |damage| damage.to(text.as_bytes())),
        );
        let accepted = !tab.text("notice").starts_with("file cannot be opened.");
        exercise(&mut tab);
        accepted
    });
}

#[test]
fn backups() {
    fuzz_file(&fixture("backup.json"));
}

#[test]
fn rule_files() {
    fuzz_file(&project_file("www/rules/modern.json"));
}

/// The reader that ships, against serde_json. It accepts more, and reads the same wherever both accept.
#[test]
fn json() {
    fn as_ours(json: Json) -> Value {
        match json {
            Json::Null => Value::Null,
            Json::Bool(flag) => Value::Bool(flag),
            Json::Number(number) => {
                let whole = number.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 2f64.powi(53));
                whole.map_or(Value::Other(number.to_string()), |number| Value::Int(number as i64))
            }
            Json::String(text) => Value::Text(text),
            Json::Array(items) => Value::List(items.into_iter().map(as_ours).collect()),
            Json::Object(entries) => {
                Value::Map(entries.into_iter().map(|(key, value)| (key, as_ours(value))).collect())
            }
        }
    }
    let texts = [
        fixture("settings.json"),
        r#"{"a":[-0,1.50,2.0e3,120E-1,1e-2,"\ud83c\udfae\n\u00e9\\/“”"],"":{"b":null,"b":true}}"#.into(),
    ];
    fuzz((0..texts.len(), byte_damage()), |(text, damage)| {
        let text = String::from_utf8_lossy(&damage.to(texts[text].as_bytes())).into_owned();
        let ours = chagok_base::json::parse(&text);
        if let Ok(theirs) = serde_json::from_str(&text) {
            // A fraction is kept as it was written, so ours is written again for serde_json to read.
            let written = ours.as_ref().map(|ours| as_ours(serde_json::from_str(&ours.to_string()).unwrap()));
            assert_eq!(written, Ok(as_ours(theirs)), "{text}");
        }
        ours.is_ok()
    });
}

#[test]
fn attributes() {
    let fumens: Vec<Json> =
        json_lines(&project_file("tests/fixtures/fumen.jsonl")).iter().map(|case| case["fumen"].clone()).collect();
    let code = json_lines(&fixture("replays.jsonl"))[0]["code"].clone();
    let names = vec!["mode", "level", "seed", "queue", "gravity", "board", "goal", "fumen", "replay", "lang"];
    let values = (select(Mode::NAMES), 1..24usize, select(&["lines:4", "tspin:2", "clear"][..]), select(fumens));
    fuzz(
        (subsequence(names, 0..8), values, any::<Index>(), byte_damage()),
        |(names, (mode, rows, goal, fumen), chosen, damage)| {
            let mut given = json!({
                "rules": "modern", "mode": mode, "level": "20", "seed": "가", "queue": "TIO", "gravity": "on",
                "board": vec!["XXXX.TT_##"; rows].join("/"), "goal": goal, "fumen": fumen, "replay": code, "lang": "ko-KR",
            });
            let entries = given.as_object_mut().unwrap();
            entries.retain(|name, _| name == "rules" || names.contains(&name.as_str()));
            let chosen = chosen.index(entries.len());
            let text = entries.values_mut().nth(chosen).unwrap();
            *text = String::from_utf8_lossy(&damage.to(text.as_str().unwrap().as_bytes())).into();
            let mut tab = Tab::new(given);
            let accepted = tab.app.refusal().is_none();
            exercise(&mut tab);
            accepted
        },
    );
}

fn short_codes_to_damage() -> Vec<String> {
    let games = json_lines(&project_file("tests/fixtures/v4/codes.jsonl"));
    games.iter().map(|game| game["short"].as_str().unwrap().to_string()).collect()
}

#[test]
fn short_codes() {
    let codes = short_codes_to_damage();
    fuzz((select(codes), byte_damage()), |(code, damage)| {
        // Past the checksum, as someone who writes a code by hand would be.
        let mut body = damage.to(&code.as_bytes()[7..code.len() - 5]);
        body.retain(u8::is_ascii_alphanumeric);
        let code = short::wrap(std::str::from_utf8(&body).unwrap()).unwrap();
        let mut contest =
            Tab::new(json!({ "contest": "Autumn cup", "rules": "modern", "mode": "sprint", "lines": "20" }));
        crate::contests::post(&mut contest, std::slice::from_ref(&code));
        drop(contest.view());
        let is_accepted = Replay::from_code(&code).is_ok();
        if is_accepted {
            let mut tab = Tab::new(json!({ "replay": code }));
            tab.call(Call::Seek(5000));
            tab.click("play-on");
            exercise(&mut tab);
        }
        is_accepted
    });
}

#[test]
fn codes_in_text() {
    let codes = short_codes_to_damage();
    let noise = || "(Sgk|Sgk1zzz|Sgk100|[a-zA-Z0-9]{0,9}|[ \n#=%<>한🎮]){0,4}";
    fuzz((select(codes.clone()), noise(), noise(), byte_damage()), |(code, before, after, damage)| {
        assert!(short::find(&format!("{before}{code}{after}")).any(|found| found == code));
        let text = String::from_utf8_lossy(&damage.to(format!("{before} {code} {after}").as_bytes())).into_owned();
        let found = Vec::from_iter(short::find(&text));
        assert!(found.iter().all(|&found| found == code), "a damaged code was taken for a whole one");
        !found.is_empty()
    });
}

#[test]
fn packets() {
    let damages = prop::collection::vec(byte_damage(), 1..4);
    fuzz((any::<u16>(), 0..40usize, damages), |(seed, untouched, mut damages)| {
        let mut wire = Wire::met("modern", seed.into());
        let settings = wire.tabs[0].disk.items.borrow()["chagok:settings"].clone();
        let mut sent = 0;
        wire.tampering = Some(Box::new(move |from, packet| {
            sent += from;
            if from == 1
                && sent > untouched
                && let Some(damage) = damages.pop()
            {
                *packet = damage.to(packet);
            }
        }));
        wire.both_press_play();
        for _ in 0..6 {
            wire.tabs[1].tap("ArrowLeft Space");
            wire.wait(200);
            drop((wire.tabs[0].view(), wire.tabs[0].app.scene()));
        }
        let mut items = wire.tabs[0].disk.items.borrow().clone();
        items.retain(|key, _| !key.starts_with("chagok:seat:"));
        assert_eq!(items, [("chagok:settings".into(), settings)].into());
        wire.tabs[0].screen().is_playing()
    });
}
