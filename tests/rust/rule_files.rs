use super::properties::check_invariants;
use super::support::*;
use crate::engine::replay::{Replay, Run};

#[test]
fn a_file_states_only_what_differs() {
    let narrow =
        rules(r#"{"extends":"Modern","board":{"columns":6},"blocks":{"S":null,"T":{"colors":["Red"," #FFF"]}}}"#);
    assert_eq!((narrow.name.as_str(), narrow.columns, narrow.rows, narrow.blocks.len()), ("custom", 6, 20, 6));
    assert_eq!(cells_of(&narrow, narrow.entry(0)), [(1, 20), (2, 20), (3, 20), (4, 20)]);
    assert!(narrow.block(narrow.kind_named('T').unwrap()).spins && !narrow.is_built_in());
}

#[test]
fn the_rank_list_follows_content_and_not_layout() {
    let id = |text| rules(text).id.clone();
    assert_eq!(
        id(r#"{"extends":"modern","hold":false}"#),
        id("{\r\n \"hold\": false,\r\n \"extends\": \"modern\"\r\n}")
    );
    assert_ne!(id(r#"{"extends":"modern","hold":false}"#), id(r#"{"extends":"modern","previews":1}"#));
    assert_ne!(id(r#"{"extends":"modern","name":"modern"}"#), "modern");
}

#[test]
fn a_block_in_an_uneven_box_turns_about_a_cell() {
    let source = json!({ "extends": "modern", "blocks": { "L": { "shape": ["..#", "###"] } } }).to_string();
    let mut game = untimed(&source, "L", &[]);
    steps(&mut game, &[Cw]);
    assert_eq!(cells(&game), [(4, 18), (4, 19), (4, 20), (5, 18)]);
}

#[test]
fn a_mistake_names_its_field() {
    let many: serde_json::Map<_, _> = ('A'..='Z').chain('0'..='9').map(|name| (name.into(), json!({}))).collect();
    for (patch, key, named) in [
        (json!({ "previwes": 3 }), "error.field.unknown", "previwes"),
        (json!({ "preview": null }), "error.field.unknown", "preview"),
        (json!({ "blocks": { "s": null } }), "error.rules.removes-nothing", "blocks.s"),
        (json!({ "blocks": { "T": { "colors": ["red"] } } }), "error.field.exact-list", "blocks.T.colors"),
        (json!({ "kicks": null }), "error.rules.no-kicks", "blocks.I"),
        (json!({ "lock": { "delay": 3 } }), "error.field.unknown", "lock.delay"),
        (json!({ "board": { "columns": 25 } }), "error.field.number", "board.columns"),
        (json!({ "board": { "rows": 10.5 } }), "error.field.number", "board.rows"),
        (json!({ "board": [10, 20] }), "error.field.object", "board"),
        (json!({ "hold": "yes" }), "error.field.choice", "hold"),
        (json!({ "extends": "https://example.org/base.json" }), "error.field.choice", "extends"),
        (json!({ "levels": { "fallMs": [] } }), "error.field.list", "levels.fallMs"),
        (json!({ "kicks": { "srs": { "NE": [[9, 0]] } } }), "error.field.number", "kicks.srs.NE[0][0]"),
        (json!({ "blocks": { "T": { "kicks": "ars" } } }), "error.field.choice", "blocks.T.kicks"),
        (json!({ "blocks": { "T": { "colors": ["url(x.png)", "red"] } } }), "error.rules.color", "blocks.T.colors[0]"),
        (json!({ "blocks": { "O": { "shape": ["####", "###"] } } }), "error.rules.drawing", "blocks.O.shape"),
        (json!({ "blocks": { "O": { "turn": "pivot" } } }), "error.rules.pivot", "blocks.O"),
        (json!({ "blocks": { "O": { "turn": [["#"]] } } }), "error.rules.turn-cells", "blocks.O.turn[0]"),
        (json!({ "blocks": { "X": {} } }), "error.rules.block-name", "X"),
        (json!({ "blocks": many }), "error.rules.block-count", "32"),
        (json!({ "description": "x".repeat(70_000) }), "error.too-large", "64"),
    ] {
        let mut file = json!({ "extends": "modern" });
        file.as_object_mut().unwrap().extend(patch.as_object().unwrap().clone());
        let error = Rules::from_file(&file.to_string()).unwrap_err();
        assert_eq!((error.wording().key, error.wording().values[0].as_str()), (key, named));
    }
}

#[test]
fn a_file_is_read_as_people_type_it() {
    let typed = "// Mine\n{ “extends”: “modern”, /* fewer */ \"previews\": \"2\", \"hold\": \"false\", \"board\": { \"rows\": 1.60e1, }, }";
    let read = Rules::from_file(typed).unwrap();
    assert_eq!((read.previews, read.hold, read.rows), (2, false, 16));
}

#[test]
fn a_null_that_removes_nothing_still_opens_inside_a_replay() {
    let code = Run::new(setup(r#"{"extends":"modern","blocks":{"s":null},"preview":null}"#, "", &[])).code();
    assert_eq!(Replay::from_code(&code).unwrap().setup.rules.blocks.len(), 7);
}

fn generated_file(random: &mut Random) -> Json {
    fn drawing(random: &mut Random, size: usize, cells: usize) -> Json {
        let mut marks = vec![b'.'; size * size];
        while marks.iter().filter(|&&mark| mark != b'.').count() < cells {
            let mark = if marks.contains(&b'@') { b'#' } else { b'@' };
            marks[random.below(size * size)] = mark;
        }
        marks.chunks(size).map(|row| String::from_utf8_lossy(row)).collect()
    }
    let mut blocks = json!({});
    for name in "0123456789ABCDEFGHIJKLMNOPQRSTUV".chars().take(pick(random, &[1, 2, 7, 32])) {
        let size = pick(random, &[1, 2, 3, 3, 4, 4, 4, 4, 6]);
        let cells = 1 + random.below((size * size).min(6));
        let turns = [json!("box"), json!("pivot"), json!("never"), json!([drawing(random, size, cells)])];
        blocks[name.to_string()] = json!({
            "shape": drawing(random, size, cells), "turn": pick(random, &turns), "kicks": "wild",
            "spins": size == 3, "colors": ["red", "blue"],
        });
    }
    let mut kicks = json!({});
    for turn in "NE NS NW EN ES EW SN SE SW WN WE WS".split(' ') {
        kicks[turn] =
            (0..random.below(9)).map(|_| json!([random.below(9) as i32 - 4, random.below(9) as i32 - 4])).collect();
    }
    let when = pick(random, &["pushed", "landed", "delay"]);
    json!({
        "board": { "columns": pick(random, &[4, 6, 6, 10, 24]), "rows": pick(random, &[4, 5, 20, 40]) },
        "entry": { "rowsInside": random.below(4), "stepIn": random.below(2) == 0 },
        "blocks": blocks, "kicks": { "wild": kicks }, "dealing": pick(random, &["uniform", "bag"]),
        "previews": random.below(7), "hold": random.below(2) == 0, "halfTurn": random.below(2) == 0,
        "lock": { "when": when, "onDrop": when == "delay" || random.below(2) == 0, "slideMs": pick(random, &[0, 250]),
            "delayMs": pick(random, &[0, 500, 10_000]), "resets": pick(random, &[0, 15, 99]) },
        "topOut": pick(random, &["top-row", "above"]), "clearPause": { "ms": pick(random, &[0, 2000]) },
        "levels": { "lines": pick(random, &[1, 10]), "fallMs": [pick(random, &[0, 1, 1000]), pick(random, &[0, 10_000])] },
        "scoring": { "policy": pick(random, &["lines", "running", "table"]), "perRow": 100_000, "clears": [100_000], "combo": 100_000 },
    })
}

#[test]
fn generated_rule_sets_never_hang_or_crash() {
    let (rounds, mut accepted) = (number_from_env("CHAGOK_FUZZ_ROUNDS", 3000) / 10, 0);
    for seed in 0..rounds {
        let mut random = Random::new(seed, number_from_env("CHAGOK_FUZZ_SEED", 0));
        let Ok(rules) = Rules::from_file(&generated_file(&mut random).to_string()) else { continue };
        accepted += 1;
        let mut run = random_run(&mut random, rules, 60, &mut check_invariants);
        run.advance(u32::MAX);
        assert!(run.game().ending().is_some());
        run.take_events();
        assert_eq!(Run::resume(Replay::from_code(&run.code()).unwrap()).game(), run.game(), "seed {seed}");
    }
    assert!(accepted > rounds / 2);
}

#[test]
fn an_old_version_of_the_rules_is_read_beside_a_new_one() {
    let [classic, console, modern] =
        ["classic", "console", "modern"].map(|name| project_file(&format!("www/rules/{name}.json")));
    let changed = modern.replace("\"previews\": 5", "\"previews\": 3");
    let editions: [&[&str]; 2] = [&[&classic, &console, &modern], &[&classic, &console, &changed]];
    let read = |source, version| {
        Rules::among(source, &editions[..version]).map(|rules| (rules.previews, rules.version)).unwrap()
    };
    let extending = r#"{"extends":"modern"}"#;
    assert_eq!([read("modern", 1), read(extending, 1)], [(5, 1); 2]);
    assert_eq!([read("modern", 2), read(extending, 2)], [(3, 2); 2]);
    assert_eq!(read("classic", 2), (1, 1), "a set that did not change still makes replays that an older release opens");
}
