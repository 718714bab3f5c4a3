use super::harness::*;
use chagok_testing::support::*;

#[test]
fn values_are_read_as_people_type_them() {
    let board = "\r\n   ..t_______\r\n   ##xIIII.../\n";
    let mut tab = Tab::new(
        json!({ "rules": " Modern ", "mode": "PRACTICE", "level": " 07", "queue": "t, i o", "board": board, "gravity": "Off", "goal": " Lines : 2", "seed": "" }),
    );
    tab.start();
    let state = tab.state();
    assert_eq!(
        json!([state["mode"], state["level"], state["block"]["name"], state["next"], state["board"]]),
        json!(["practice", 7, "T", ["I", "O"], ["..T.......", "XXXIIII..."]])
    );
}

#[test]
fn a_bad_value_gets_a_sentence_with_its_name_its_value_and_what_is_allowed() {
    for (attributes, sentence) in [
        (
            json!({ "rules": "moddern" }),
            r#"rules="moddern" cannot be used. Use one of classic, console, modern, retro, or the URL of a rule file."#,
        ),
        (json!({ "mode": "zen" }), &format!(r#"mode="zen" cannot be used. Use one of: {}."#, Mode::NAMES.join(", "))),
        (
            json!({ "rules": "console", "level": "11" }),
            r#"level="11" cannot be used. Use a whole number from 1 to 10."#,
        ),
        (json!({ "level": "2.5" }), r#"level="2.5" cannot be used. Use a whole number from 1 to 19."#),
        (
            json!({ "rules": "console", "queue": "IT" }),
            r#"queue="IT" cannot be used. "T" is not a block. These rules have: I J L O S Z."#,
        ),
        (
            json!({ "board": "XXXXXXXXX." }),
            r#"board="XXXXXXXXX." cannot be used. Row 1 is 10 wide, but the board is 12. For a board 10 wide, add rules="modern"."#,
        ),
        (
            json!({ "goal": "lines" }),
            r#"goal="lines" cannot be used. Use lines:N (1 to 999), quad, tspin:N (0 to 3), clear or clear:N (1 to 22), with commas between several."#,
        ),
        (
            json!({ "goal": "tspin:2" }),
            r#"goal="tspin:2" cannot be used. These rules have no T-spins. Add rules="modern"."#,
        ),
        (
            json!({ "fumen": "v100@7eEf" }),
            "This link cannot be opened. It is fumen v100, and only v110 and v115 are read. Save it again in a current editor.",
        ),
        (json!({ "replay": "{0}" }), "This link cannot be opened. The replay code is damaged or cut short."),
        (json!({ "theme": "blue" }), r#"theme="blue" cannot be used. Use one of: light, dark, auto."#),
    ] {
        assert_eq!(Tab::new(attributes).app.refusal().as_deref(), Some(sentence));
    }
}

#[test]
fn a_quiz_supplies_queue_and_hold() {
    let code = chagok_engine::fumen::encode(&|x, y| if y == 0 && x < 6 { 'L' } else { '.' }, "#Q=[S](I)TO");
    let mut tab = Tab::new(json!({ "fumen": code, "rules": "classic" }));
    tab.start();
    let state = tab.state();
    assert_eq!(
        json!([state["rules"], state["board"], state["hold"], state["block"]["name"], state["next"][1]]),
        json!(["modern", ["LLLLLL...."], "S", "I", "O"])
    );
}

#[test]
fn boards_and_queues_are_read_in_every_common_notation() {
    for (board, queue) in [
        ("4\nT.........\nXXXXXXXX..", "T-I-O"),
        ("|T         |\n|GGGGGGGG  |\n+----------+", "ＴＩＯ"),
        ("T.........XXXXXXXX..", "T → I → O"),
        ("T_________ ########__", "t/i/o"),
        ("T.........|XXXXXXXX..", "T、I、O"),
        ("T . . . . . . . . .\nX X X X X X X X . .", "T>I>O"),
    ] {
        let mut tab = Tab::new(json!({ "rules": "modern", "board": board, "queue": queue, "goal": "ｌｉｎｅｓ：１" }));
        tab.start();
        let state = tab.state();
        assert_eq!(
            json!([state["board"], state["block"]["name"], state["next"]]),
            json!([["T.........", "XXXXXXXX.."], "T", ["I", "O"]]),
            "{board}"
        );
    }
}

#[test]
fn page_url_is_a_web_address_or_a_path() {
    let is_refused = |address| Tab::new(json!({ "page-url": address })).shows("refused");
    assert_eq!(["https://example.org/?a=7", "/post", " HTTP://x "].map(is_refused), [false; 3]);
    assert_eq!(["my post", "javascript:alert(1)", "https://"].map(is_refused), [true; 3]);
}
