//! The Review panel names its findings, and leads to a second try at each.

use super::harness::*;
use chagok_testing::support::*;

#[test]
fn a_match_names_the_round() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "seed": "rounds" }));
    tab.lose();
    tab.open(PanelName::Review);
    tab.wait(1);
    let titles = format!("{:?}", tab.list("review"));
    let number_in = |round| titles.split_once(&format!("Round {round}: block ")).unwrap().1.split(' ').next();
    assert!([1, 2].iter().all(|round| number_in(round).unwrap().parse::<u32>().unwrap() < 10), "{titles}");
}

#[test]
fn a_second_try_outlines_the_better_place_restarts_there_and_leads_back() {
    let mut tab = Tab::new(json!({ "rules": "modern", "seed": "review" }));
    tab.lose();
    tab.open(PanelName::Review);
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
