//! The bot attacks and digs, and each rival is stronger than the one below.

use chagok_bot::strategy::TUNED;
use chagok_testing::strength::{duel, play};
use chagok_testing::support::*;

#[test]
fn the_bot_attacks_and_digs() {
    assert!(play(&TUNED, 1, 2000, 500, false).attack >= 0.6);
    assert!(!play(&TUNED, 2, 2000, 500, true).has_lost);
}

#[test]
fn the_strongest_rival_beats_the_weakest_in_every_rule_set() {
    for source in BUILT_IN {
        assert_eq!([duel(source, [1, 5], 1), duel(source, [5, 1], 2)], [1, 0], "{source}");
    }
}

#[test]
fn each_rival_beats_the_one_below() {
    for level in 2..=5 {
        assert_eq!(duel("modern", [level - 1, level], 1), 1, "rival {level}");
    }
}
