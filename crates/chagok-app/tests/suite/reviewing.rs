//! The Review panel names its findings, and leads to a second try at each.

use super::harness::*;
use chagok_testing::support::*;

#[test]
fn a_match_names_the_round() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "seed": "rounds" }));
    tab.lose();
    tab.open("review");
    tab.wait(1);
    let titles = format!("{:?}", tab.list("review"));
    let number_in = |round| titles.split_once(&format!("Round {round}: block ")).unwrap().1.split(' ').next();
    assert!([1, 2].iter().all(|round| number_in(round).unwrap().parse::<u32>().unwrap() < 10), "{titles}");
}

#[test]
fn a_second_try_outlines_the_better_place_restarts_there_and_leads_back() {
    let mut tab = Tab::new(json!({ "rules": "modern", "seed": "review" }));
    tab.lose();
    tab.open("review");
    tab.wait(1000);
    let findings = tab.list("review");
    tab.click_on("try-again", "0");
    let board = tab.game().board().clone();
    let is_outlined = |tab: &Tab| tab.screen().play().unwrap().outlined_block().is_some();
    assert!(blocks(tab.game()) > 0 && is_outlined(&tab));
    tab.tap("Space");
    assert!(!is_outlined(&tab));
    tab.tap("KeyR");
    assert!(*tab.game().board() == board && is_outlined(&tab));
    tab.click("back-to-review");
    tab.wait(1);
    assert_eq!(tab.list("review"), findings);
}

#[test]
fn a_second_try_waits_for_a_key_and_says_when_to_hold() {
    let mut captions = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let mut tab = Tab::new(json!({ "rules": "modern", "seed": seed.to_string() }));
        tab.lose();
        tab.open("review");
        tab.wait(1000);
        tab.click_on("try-again", "0");
        let before = tab.state();
        tab.wait(5000);
        assert_eq!((tab.state(), tab.text("headline")), (before, "Your move".into()));

        let better = tab.screen().play().unwrap().origin().second_try().unwrap().better;
        let needs_hold = better.kind != tab.game().falling().unwrap().block.kind;
        assert_eq!(tab.text("caption").contains("Use hold"), needs_hold);
        captions.insert(tab.text("caption"));
        tab.tap(if needs_hold { "KeyC" } else { "ArrowLeft" });
        assert_eq!((&tab.state()["phase"], tab.text("caption")), (&json!("playing"), "Second try".into()));
    }
    assert_eq!(captions.len(), 2);
}
