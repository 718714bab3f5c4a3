//! Pasted text is read as its own community reads it, or refused for its cause.

use super::harness::*;
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_engine::fumen;
use chagok_engine::notation::read_board;
use chagok_engine::pattern::Pattern;
use chagok_testing::support::*;
use std::collections::BTreeSet;

fn refusal(name: &str, text: &str) -> String {
    let tab = Tab::within(Surroundings::of(Host::Embed), &Rc::default(), json!({ "rules": "modern", name: text }));
    tab.app.refusal().unwrap_or_default()
}

fn quiz(comment: &str) -> String {
    fumen::encode(&|_, _| '.', comment)
}

#[test]
fn a_semicolon_or_a_line_break_between_patterns_means_or() {
    for (text, count, length) in [
        ("T,*;I,*", 14, 2),
        ("T,*\r\nI,*\r\n", 14, 2),
        ("# Two starts\n'T,*' # the first\n\"I,*\"", 14, 2),
        ("TI;[SZ]p2;", 3, 2),
        ("TI\nOS", 1, 4),
        ("T;I;O", 1, 3),
        ("T,\n*p2", 42, 3),
    ] {
        let pattern = Pattern::read(text, &rules("modern")).unwrap();
        let queues: BTreeSet<_> = (0..count).map(|number| pattern.nth(number)).collect();
        let dealt: BTreeSet<_> = (0..2000).map(|seed| pattern.deal(seed)).collect();
        assert_eq!((pattern.count() as usize, queues.len(), &dealt), (count, count, &queues), "{text}");
        assert!(queues.iter().all(|queue| queue.len() == length), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_for_its_cause() {
    assert!(refusal("queue", "*p7{T<I}").contains("Filters"));
    assert!(refusal("queue", "T,*;I,O,*").contains("one length"));
    assert!(refusal("fumen", &quiz("#Q=[](T)*IO")).contains(r#"Its quiz has "*""#));
}

#[test]
fn underscores_under_a_drawing_are_its_floor() {
    let height = |text| read_board(text, &rules("modern")).unwrap().len();
    assert_eq!(height("|XXXXXX....|\n|__________|"), 1);
    assert_eq!(height("|XXXXXX    |\n____________"), 1);
    assert_eq!(height("XXXXXX____\n__________"), 2);
}

#[test]
fn a_quiz_deals_what_the_editor_would() {
    for (comment, first, second) in
        [("#Q=[]();#Q=[](O)S", "O", "S"), ("#Q=[T]()IO", "T", "I"), ("#Q=[](L)J;#Q=[](O)S", "L", "J")]
    {
        let mut tab = Tab::new(json!({ "fumen": quiz(comment) }));
        assert_eq!(tab.text("caption"), "", "{comment}");
        tab.start();
        let state = tab.state();
        assert_eq!(json!([state["block"]["name"], state["next"][0], state["hold"]]), json!([first, second, null]));
    }
}

#[test]
fn a_cut_link_is_explained_to_its_reader_and_a_cut_attribute_to_its_author() {
    let cut = &finished_code(json!({}))[..30];
    assert_eq!(
        Tab::new(json!({ "replay": cut })).app.refusal().unwrap(),
        "This link cannot be opened. The replay code is damaged or cut short."
    );
    assert!(refusal("replay", cut).starts_with("replay="));
}

#[test]
fn an_unknown_field_of_a_rule_file_is_answered_with_the_nearest() {
    let mut tab = Tab::new(json!({}));
    tab.open_file(r#"{ "extends": "modern", "preview": 3 }"#);
    assert!(tab.text("notice").ends_with("preview is not a field. The nearest one is previews."));
}
