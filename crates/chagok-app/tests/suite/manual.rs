//! The Manual describes any rule file in whole, correct sentences.

use super::harness::*;
use chagok_testing::support::*;

fn manual(previews: u32, resets: u32, lines: u32) -> String {
    let file = json!({
        "extends": "modern", "previews": previews, "lock": { "resets": resets }, "levels": { "lines": lines },
    });
    let mut tab = Tab::new(json!({ "rules": file.to_string() }));
    tab.open("manual");
    tab.list("rules").concat().join(" ")
}

#[test]
fn counts_of_none_one_and_several_each_read_well() {
    for (text, phrases) in [
        (manual(0, 0, 1), ["There is no preview.", "No move or turn restarts that.", "With every line the level"]),
        (manual(1, 1, 2), ["You see the next block.", "restarts that once.", "Every 2 lines the level"]),
        (manual(5, 15, 10), ["You see the next 5 blocks.", "15 times at most.", "Every 10 lines the level"]),
    ] {
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    }
}
