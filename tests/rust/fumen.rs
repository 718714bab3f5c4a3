use super::support::*;
use crate::engine::block::ORIENTATIONS;
use crate::engine::fumen::{self, Page, Quiz};

fn row(page: &Page, y: i32) -> String {
    (0..10).map(|x| page.cell_name(x, y)).collect()
}

fn board(page: &Page) -> Vec<String> {
    (0..23).rev().map(|y| row(page, y)).skip_while(|row| row == "..........").collect()
}

#[test]
fn codes_agree_with_the_cases() {
    for case in cases("fumen.jsonl") {
        let code = case["fumen"].as_str().unwrap();
        if code.contains("110@") {
            assert_eq!(fumen::decode(code).unwrap_err(), message!("error.fumen.version", 110));
            continue;
        }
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
        ("v115@".into(), "error.fumen.damaged"),
        ("v115@vhAAg".into(), "error.fumen.damaged"),
        ("v115@vhABAA".into(), "error.fumen.damaged"),
        (format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(40)), "error.fumen.pages"),
        ("A".repeat(200_000), "error.too-large"),
    ] {
        assert_eq!(fumen::decode(&code).unwrap_err().sentence().key, key);
    }
}

#[test]
fn an_escaped_url_is_read() {
    assert_eq!(fumen::decode("https://viewer.example/?d=v115%40vhAAgH&lng=ja").unwrap().len(), 1);
}
