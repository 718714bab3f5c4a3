use chagok_engine::replay::{Replay, Run};
use chagok_testing::generators::{check, rounds, script};
use chagok_testing::invariants::check_invariants;
use chagok_testing::support::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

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
    assert_eq!(Replay::from_code(&code).unwrap().setup().rules.blocks.len(), 7);
}

fn drawing(size: usize, cells: usize) -> impl Strategy<Value = Json> {
    subsequence(Vec::from_iter(0..size * size), cells).prop_shuffle().prop_map(move |places| {
        let mut marks = vec![b'.'; size * size];
        places.iter().for_each(|&place| marks[place] = if place == places[0] { b'@' } else { b'#' });
        marks.chunks(size).map(|row| String::from_utf8_lossy(row)).collect()
    })
}

fn generated_block() -> impl Strategy<Value = Json> {
    (select(&[1, 2, 3, 3, 4, 4, 4, 4, 6][..]), 1..=6usize).prop_flat_map(|(size, cells)| {
        let cells = cells.min(size * size);
        (drawing(size, cells), drawing(size, cells), 0..4usize).prop_map(move |(shape, turned, turn)| {
            let turns = json!(["box", "pivot", "never", [turned]]);
            json!({ "shape": shape, "turn": turns[turn], "kicks": "wild", "spins": size == 3, "colors": ["red", "blue"] })
        })
    })
}

/// One of the values of each list, by its path.
fn choices() -> Json {
    json!({
        "/board/columns": [4, 6, 6, 10, 24], "/board/rows": [4, 5, 20, 40], "/entry/rowsInside": [0, 1, 2, 3],
        "/entry/stepIn": [true, false], "/dealing": ["uniform", "bag", "memory"], "/previews": [0, 1, 6], "/hold": [true, false],
        "/halfTurn": [true, false], "/lock/when": ["pushed", "pushed", "pushed", "landed", "delay"], "/lock/onDrop": [true, true, false],
        "/lock/slideMs": [0, 250], "/lock/delayMs": [0, 500, 10_000], "/lock/resets": [0, 15, 99],
        "/topOut": ["top-row", "above", "overlap"], "/clearPause/ms": [0, 2000], "/levels/lines": [1, 10],
        "/levels/fallMs": [[0], [1, 0], [1000, 10_000], [0, 10_000]], "/scoring/policy": ["lines", "running", "table", "plain"],
        "/levels/lowest": [0, 1], "/levels/risesLate": [true, false], "/entry/byPivot": [true, false],
        "/scoring/pushDown": [true, false], "/drop": [true, true, true, true, true, false], "/attack/clears": [[0, 1], [40]],
        "/frames": [null, null, null, null, null, { "fall": [0, 600], "entryDelay": [0, 600], "nanoseconds": 4_000_000 },
            { "fall": [1], "repeatDelay": 1, "repeatRate": 600, "softDrop": 1, "beat": 7, "clearDelay": 3, "firstWait": 9 }],
        "/scoring/perRow": [100_000], "/scoring/clears": [[100_000]], "/scoring/combo": [100_000],
    })
}

fn generated_file() -> impl Strategy<Value = Json> {
    let blocks = select(&[1, 2, 7, 32][..]).prop_flat_map(|count| prop::collection::vec(generated_block(), count));
    let kicks = prop::collection::vec(prop::collection::vec((-4..=4, -4..=4), 0..9), 12);
    let picks: Vec<_> =
        choices().as_object().unwrap().values().map(|values| select(values.as_array().unwrap().clone())).collect();
    (blocks, kicks, picks).prop_map(|(blocks, kicks, picks)| {
        let blocks = Json::from_iter("0123456789ABCDEFGHIJKLMNOPQRSTUV".chars().zip(blocks));
        let kicks = Json::from_iter(
            "NE NS NW EN ES EW SN SE SW WN WE WS".split(' ').zip(kicks.iter().map(|offsets| json!(offsets))),
        );
        let mut file = json!({ "blocks": blocks, "kicks": { "wild": kicks } });
        for (path, pick) in choices().as_object().unwrap().keys().zip(picks) {
            *path.split('/').skip(1).fold(&mut file, |place, key| &mut place[key]) = pick;
        }
        file
    })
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

mod long {
    use super::*;

    #[test]
    fn generated_rule_sets_never_hang_or_crash() {
        let accepted = std::cell::Cell::new(0);
        check(10, (generated_file(), script(60)), |(file, script)| {
            let Ok(rules) = Rules::from_file(&file.to_string()) else { return };
            accepted.set(accepted.get() + 1);
            let mut run = script.run(rules, &check_invariants);
            run.advance(u32::MAX);
            assert!(run.game().ending().is_some());
            run.take_events(Side::First);
            assert_eq!(Run::resume(Replay::from_code(&run.code()).unwrap()).game(), run.game());
        });
        assert!(accepted.get() > rounds() / 20);
    }
}
