//! Feeds damaged input to every reader. scripts/fuzz runs the same for much longer.

use super::formats::{fixture, fixture_json, saved_record};
use super::harness::*;
use super::support::*;
use crate::app::saved::join;
use crate::engine::replay::{Replay, Run};
use crate::json::Value;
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
fn fuzz(mut attempt: impl FnMut(&mut Random) -> bool) {
    let rounds = number_from_env("CHAGOK_FUZZ_ROUNDS", 3000);
    USAGE.set((0, 0));
    let accepted = (0..rounds)
        .filter(|&round| attempt(&mut Random::new(round, number_from_env("CHAGOK_FUZZ_SEED", 0))))
        .count() as u64;
    assert!(accepted > rounds / 100 && accepted < rounds, "{accepted} of {rounds} accepted");
    assert!(USAGE.get().1 < MAX_BYTES_IN_USE, "{} bytes at the peak", USAGE.get().1);
}

fn damage_bytes(random: &mut Random, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(3) {
        let (place, length) = (random.below(bytes.len() + 1), bytes.len());
        let end = length.min(place + random.below(12));
        match random.below(5) {
            0 => bytes.truncate(place),
            1 => drop(bytes.splice(place..place, bytes[place..end].repeat(random.below(40)))),
            2 => drop(bytes.drain(place..end)),
            3 if length > 0 => bytes[place % length] = bytes[random.below(length)],
            _ => drop(
                bytes.splice(place..length.min(place + 1), [pick(random, &[0, 1, 0x7F, 0x80, 0xFF, b'%', b'9', b'/'])]),
            ),
        }
    }
    bytes
}

/// Keeps it JSON, so that the damage reaches past the parser.
fn damage_json(random: &mut Random, json: &mut Json) {
    let children: Vec<&mut Json> = match json {
        Json::Array(items) => items.iter_mut().collect(),
        Json::Object(entries) => entries.values_mut().collect(),
        _ => vec![],
    };
    let chosen = random.below(children.len().max(1));
    match children.into_iter().nth(chosen).filter(|_| random.below(12) > 0) {
        Some(child) => damage_json(random, child),
        None => {
            let odd = json!([
                null,
                true,
                0,
                1,
                -1,
                4,
                24,
                40,
                0.5,
                4_294_967_295u32,
                -9e15 as i64,
                9e15 as i64,
                "",
                "#",
                "한\u{0}",
                "practice",
                [],
                [[]],
                {}
            ]);
            *json = pick(random, odd.as_array().unwrap());
        }
    }
}

fn exercise(tab: &mut Tab) {
    tab.app.resume();
    tab.wait(300);
    tab.app.seek(u32::MAX);
    for panel in [crate::app::Panel::Ranks, crate::app::Panel::Controls, crate::app::Panel::Manual] {
        tab.app.open(panel);
        drop((tab.app.view(), tab.app.board_picture(), tab.state()));
    }
    tab.app.start();
    ["KeyX", "KeyC", "Space", "Space", "KeyU"].into_iter().for_each(|key| tab.tap(key));
    tab.click(crate::app::commands::Command::GiveUp, "");
    drop((tab.app.view(), tab.app.board_picture(), tab.app.take_effects()));
}

#[test]
fn replays() {
    let streams: Vec<Vec<u8>> = (0..8).map(|seed| super::replay::sample_run(seed).stream().to_vec()).collect();
    fuzz(|random| {
        let stream = pick(random, &streams);
        // Past the checksum, as someone who writes a code by hand would be.
        let Ok(replay) = Replay::from_stream(damage_bytes(random, &stream), pick(random, &[0, 90_000, 86_400_000]))
        else {
            return false;
        };
        let mut tab = Tab::new(json!({ "replay": replay.code() }));
        assert_eq!(tab.app.error(), None);
        exercise(&mut tab);
        super::properties::check_invariants(&mut Run::resume(replay));
        true
    });
}

#[test]
fn saved_games() {
    let case = fixture_json("saved-game.json");
    fuzz(|random| {
        let (mut record, mut tail, mut tab) = (saved_record(), case["tail"].clone(), Tab::new(json!({})));
        damage_json(random, &mut tail);
        if let Value::Bytes(stream) = record.get("stream")
            && random.below(2) == 0
        {
            record.set("stream", Value::Bytes(damage_bytes(random, stream)));
        }
        let restored = tab.app.restore(&join(&record, &value(&tail)));
        exercise(&mut tab);
        restored
    });
}

fn fuzz_file(text: &str) {
    fuzz(|random| {
        let mut json: Json = serde_json::from_str(text).unwrap();
        damage_json(random, &mut json);
        let bytes =
            if random.below(4) == 0 { damage_bytes(random, text.as_bytes()) } else { json.to_string().into_bytes() };
        let mut tab = Tab::new(json!({}));
        tab.app.open_file("file", Ok(bytes));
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

#[test]
fn attributes() {
    let fumens = json_lines(&project_file("tests/fixtures/fumen.jsonl"));
    let code = json_lines(&fixture("replays.jsonl"))[0]["code"].clone();
    fuzz(|random| {
        let mut given = json!({
            "rules": "modern", "mode": pick(random, Mode::NAMES), "level": "20", "seed": "가", "queue": "TIO", "gravity": "on",
            "board": vec!["XXXX.TT_##"; 1 + random.below(23)].join("/"), "goal": pick(random, &["lines:4", "tspin:2", "clear"]),
            "fumen": pick(random, &fumens)["fumen"], "replay": code, "lang": "ko-KR",
        });
        let entries = given.as_object_mut().unwrap();
        entries.retain(|name, _| name == "rules" || random.below(2) == 0);
        let chosen = random.below(entries.len());
        let text = entries.values_mut().nth(chosen).unwrap();
        *text = String::from_utf8_lossy(&damage_bytes(random, text.as_str().unwrap().as_bytes())).into();
        let mut tab = Tab::new(given);
        exercise(&mut tab);
        tab.app.error().is_none()
    });
}
