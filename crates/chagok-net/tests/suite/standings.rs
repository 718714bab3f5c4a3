//! A contest's table comes from playing back the codes in its comments.

use chagok_base::job::{Job, SLICE};
use chagok_engine::replay::short::ShortCode;
use chagok_net::standings::{Comments, Reading, Standings};
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

fn contest(title: &str) -> Setup {
    Setup::new(rules("modern"), Mode::Sprint, 0).with_line_goal(Some(4)).for_contest(title, None)
}

fn entry(title: &str, name: &str, block_ms: u32) -> String {
    ShortCode::of(&by_hand(contest(title), block_ms).replay()).unwrap().with_author(name).unwrap()
}

fn names_in_table(words: Vec<String>) -> Vec<String> {
    let mut standings = Standings::default();
    standings.follow_contest(Some(&contest("Cup")));
    standings.take_in(Comments { words, reading: Reading::Whole });
    while standings.has_work() {
        standings.work(SLICE);
    }
    standings.table().iter().map(|standing| standing.name.clone()).collect()
}

#[test]
fn each_name_stands_once_with_its_best_result() {
    let words = vec![entry("Cup", "Mina", 900), entry("Cup", "Sam", 700), entry("Cup", "Mina", 500)];
    assert_eq!(names_in_table(words), ["Mina", "Sam"]);
}

#[test]
fn plain_words_and_results_of_another_contest_are_left_out() {
    assert_eq!(names_in_table(vec!["hello".into(), entry("Other", "Sam", 500), entry("Cup", "Mina", 900)]), ["Mina"]);
}
