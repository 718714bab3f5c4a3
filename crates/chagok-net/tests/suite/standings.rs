//! A contest's table comes from playing back the codes in its comments.

use chagok_base::job::{Job, SLICE};
use chagok_engine::replay::short::ShortCode;
use chagok_net::standings::{Comments, Reading, Standings};
use chagok_testing::device::FakeDevice;
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

fn contest(title: &str) -> Setup {
    Setup::new(rules("modern"), Mode::Sprint, 0).with_line_goal(Some(4)).for_contest(title, None)
}

fn entry(title: &str, name: &str, block_ms: u32) -> String {
    ShortCode::of(&by_hand(contest(title), block_ms).replay()).unwrap().with_author(name).unwrap()
}

fn names_in_table(words: Vec<String>) -> Vec<String> {
    names_in(&contest("Cup"), words)
}

fn names_in(contest: &Setup, words: Vec<String>) -> Vec<String> {
    judged(contest, words).table().iter().map(|standing| standing.name.clone()).collect()
}

fn judged(contest: &Setup, words: Vec<String>) -> Standings {
    let mut standings = Standings::new(Rc::new(FakeDevice::default()));
    standings.follow_contest(Some(contest));
    standings.take_in(Comments { words, reading: Reading::Whole });
    while standings.has_work() {
        standings.work(SLICE);
    }
    standings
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

#[test]
fn a_copied_game_counts_once_for_whoever_posted_it_first() {
    let copies = (0..20).map(|number| entry("Cup", &format!("Thief {number}"), 500));
    assert_eq!(names_in_table([entry("Cup", "Mina", 500)].into_iter().chain(copies).collect()), ["Mina"]);
}

#[test]
fn names_that_look_alike_are_one_and_an_invisible_one_is_none() {
    let names = [
        "Mina Kim",
        "mina  kim",
        "Min\u{430} Kim",
        "Mi\u{200B}na Kim",
        "\u{202E}Mina Kim",
        "\u{3164}",
        "",
        "\u{202E}👩\u{200D}🚀",
    ];
    let words = (500..).step_by(20).zip(names).map(|(block_ms, name)| entry("Cup", name, block_ms));
    assert_eq!(names_in_table(words.collect()), ["Mina Kim", "", "👩\u{200D}🚀"]);
}

#[test]
fn more_than_twelve_blocks_a_second_over_24_is_no_result() {
    let long_contest = Setup::new(rules("modern"), Mode::Sprint, 0).for_contest("Cup", None);
    let code = |block_ms| ShortCode::of(&by_hand(long_contest.clone(), block_ms).replay()).unwrap();
    let words = [0, 83, 84].map(|block_ms| code(block_ms).with_author(&format!("{block_ms} ms")).unwrap());
    assert_eq!(names_in(&long_contest, words.into()), ["84 ms"]);
}

#[test]
fn a_game_is_found_by_its_moves_under_any_name_and_any_rules() {
    for source in BUILT_IN {
        let contest = Setup::new(rules(source), Mode::Ultra, 0).for_contest("Cup", None);
        let [own, other, unposted] = [900, 1000, 1100].map(|block_ms| by_hand(contest.clone(), block_ms).replay());
        let signed = |replay, name| ShortCode::of(replay).unwrap().with_author(name).unwrap();
        let mut standings = judged(&contest, vec![signed(&other, "Sam"), signed(&own, "Zoe")]);
        for (id, replay, name) in [("first", &own, Some("Zoe")), ("second", &unposted, None)] {
            assert!(standings.seek_game(id) && !standings.seek_game(id));
            assert_eq!(standings.row_of_game(id), None);
            standings.give_replay(id, replay);
            assert_eq!(standings.row_of_game(id).map(|row| &*row.name), name, "{source}");
        }
    }
}
