use chagok_engine::block::ORIENTATIONS;
use chagok_engine::fumen::{self, Page, Quiz};
use chagok_testing::support::*;

fn row(page: &Page, y: i32) -> String {
    (0..10).map(|x| page.cell_name(x, y)).collect()
}

fn board(page: &Page) -> Vec<String> {
    (0..23).rev().map(|y| row(page, y)).skip_while(|row| row == "..........").collect()
}

#[test]
fn codes_agree_with_the_cases() {
    check_codes(cases("fumen.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_fumen() {
    check_codes(outside_cases("fumen.jsonl"));
}

fn check_codes(cases: Vec<Json>) {
    for case in cases {
        let code = case["fumen"].as_str().unwrap();
        let (pages, expected) = (fumen::decode(code).unwrap(), case["pages"].as_array().unwrap());
        assert_eq!(pages.len(), expected.len(), "{}", case["name"]);
        for (page, expected) in pages.iter().zip(expected) {
            let piece = page.piece.clone().map(|mut piece| {
                piece.cells.sort();
                json!({ "type": piece.name, "orientation": ORIENTATIONS[piece.orientation as usize], "cells": piece.cells })
            });
            assert_eq!(
                json!([board(page), row(page, -1), piece, page.comment, Quiz::parse(&page.comment).is_some()]),
                json!([
                    expected["board"],
                    expected["garbage"],
                    expected["piece"],
                    expected["comment"],
                    expected["flags"]["quiz"]
                ]),
                "{}",
                case["name"]
            );
            let again = fumen::decode(&fumen::encode(&|x, y| page.cell_name(x, y), "#Q=[T](I)OS")).unwrap();
            assert_eq!((board(&again[0]), again[0].comment.as_str()), (board(page), "#Q=[T](I)OS"));
        }
    }
}

#[test]
fn bad_codes_are_refused_with_their_cause() {
    for (code, key) in [
        ("hello".to_string(), "error.fumen.missing"),
        ("v100@7eAA4G".into(), "error.fumen.version"),
        ("v115@".into(), "error.fumen.damaged"),
        ("v115@vhAAg".into(), "error.fumen.damaged"),
        ("v115@vhABAA".into(), "error.fumen.damaged"),
        (format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(40)), "error.fumen.pages"),
        ("A".repeat(200_000), "error.too-large"),
    ] {
        assert_eq!(fumen::decode(&code).unwrap_err().wording().key, key);
    }
}

#[test]
fn an_escaped_url_is_read() {
    assert_eq!(fumen::decode("https://viewer.example/?d=v115%40vhAAgH&lng=ja").unwrap().len(), 1);
}

#[test]
fn published_codes_open_as_their_editors_show_them() {
    check_published_codes(cases("published-fumens.jsonl"));
}

#[test]
#[ignore = "it needs CHAGOK_CASES"]
fn outside_cases_of_published_fumens() {
    check_published_codes(outside_cases("published-fumens.jsonl"));
}

fn check_published_codes(cases: Vec<Json>) {
    for case in cases {
        let pages = fumen::decode(case["input"].as_str().unwrap()).unwrap_or_else(|error| panic!("{case}: {error:?}"));
        assert_eq!(json!([pages.len(), board(&pages[0])]), json!([case["pages"], case["board"]]), "{}", case["input"]);
    }
}

#[test]
fn a_code_opens_whatever_stands_around_it() {
    let code = "v115@vhCRQJUmBKpB";
    for text in [
        format!("{code}."),
        format!("“{code}”"),
        format!("[Opener](https://viewer.example/?{code}), then"),
        format!("My opener\n{code} because nothing beats it"),
        format!("{code} TKI 3"),
        format!("{code}입니다"),
        "v115@vhCRQJ\r\nUmBK\npB".into(),
    ] {
        assert_eq!(fumen::decode(&text), fumen::decode(code), "{text}");
    }
}

#[test]
fn a_block_that_moves_over_several_pages_is_placed_once() {
    assert_eq!(fumen::placed(&fumen::decode("v115@vhDVemVXfVwBxxB").unwrap()), ['T', 'I']);
}
