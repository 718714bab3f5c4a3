//! The rivals have faces that follow their match, and an order to be tried in.

use super::harness::*;
use chagok_app::pictures::faces::{Expression, face};
use chagok_testing::support::*;

#[test]
fn every_rival_has_a_face_of_its_own_for_every_mood() {
    let moods = [
        Expression::Calm,
        Expression::Sly,
        Expression::Hit,
        Expression::Worried,
        Expression::Winner,
        Expression::Loser,
    ];
    let faces = Vec::from_iter((1..=5).flat_map(|rival| moods.map(|expression| face(rival, expression).unwrap())));
    assert!(faces.iter().all(|face| faces.iter().filter(|&other| other == face).count() == 1));
}

#[test]
fn a_rival_that_is_beaten_shows_it_and_the_next_is_offered() {
    let mut tab = Tab::new(json!({}));
    tab.open("versus");
    tab.click_on("play-rival", "1");
    assert_eq!(tab.state()["rules"], "modern");
    tab.wait(2100);
    let mut moods = vec![];
    while tab.state()["phase"] != "over" {
        tab.wait(900);
        tab.place_well();
        moods.push(Expression::of(tab.screen().rival().unwrap(), tab.game()));
    }
    assert!(
        [Expression::Calm, Expression::Hit, Expression::Worried].iter().all(|expression| moods.contains(expression))
    );
    assert_eq!(moods.last(), Some(&Expression::Loser));
    assert!(tab.text("advice").starts_with("Thimble: “Lovely work."));

    tab.open("versus");
    let records = Vec::from_iter(tab.list("rivals").into_iter().map(|cells| cells[1].clone()));
    assert_eq!(records[..3], ["1 win", "Try next", "Not beaten yet"]);
}

#[test]
fn a_match_pauses_resumes_after_a_reload_replays_and_counts_its_win() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "versus", "rival": "1", "seed": "match" }));
    tab.start();
    tab.wait(9000);
    let mut before = tab.state();
    before["phase"] = json!("paused");
    tab = tab.reload();
    tab.wait(9000);
    assert!(tab.state() == before && before["rival"]["blocks"] == 4);
    tab.call(Call::Resume);
    while tab.state()["phase"] == "playing" {
        tab.place_well();
        tab.wait(300);
    }
    assert_eq!([tab.text("result-stat"), tab.text("result-ending")], ["2–0", "You won!"]);
    let mut friend = Tab::new(json!({ "replay": tab.code() }));
    friend.call(Call::Seek(u32::MAX));
    assert_eq!(friend.state(), tab.state());
    tab = tab.reload();
    tab.open("versus");
    assert_eq!(tab.list("rivals")[0][..2], ["Thimble", "1 win"]);
}
