//! A seat belongs to the browser for a day, and one tab holds it at a time.

use super::harness::*;
use super::wire::*;
use chagok_base::device::DAY_MS;
use chagok_net::request::RoomRequest;
use chagok_testing::support::*;

fn status(tab: &Tab) -> String {
    tab.text("room-status")
}

#[test]
fn an_inviter_who_closed_the_tab_is_still_the_inviter_for_a_day() {
    let mut wire = Wire::inviting("modern", 1);
    wire.wait(500);
    wire.tabs[0].disk.date.set(DAY_MS - 2000);
    wire.reopen(0);
    wire.join(online_tab(99), "Hana");
    assert!(status(&wire.tabs[0]).starts_with("Hana is here"));

    wire.tabs[0].send(Message::Attention(Attention::PageClosing));
    wire.tabs[0].disk.date.set(2 * DAY_MS);
    wire.reload(0);
    assert_eq!(room_requests(&mut wire.tabs[0]), []);
    assert!(wire.tabs[0].disk.items.borrow().keys().all(|key| !key.contains("seat")));
}

#[test]
fn a_second_tab_is_pointed_to_the_first_until_it_takes_the_seat() {
    let mut wire = Wire::playing("modern", 2);
    wire.place(0, 0);
    wire.wait(300);
    let board = wire.tabs[0].state()["board"].clone();
    wire.tabs[0].disk.tab_items.take();
    let mut second = Tab::on(&wire.tabs[0].disk, json!({ "online": "" }));
    assert!(second.shows("seat-elsewhere") && room_requests(&mut second).is_empty());

    second.click("take-seat");
    wire.wait(500);
    second.wait(500);
    assert_eq!(second.state()["board"], board);
    assert!(wire.tabs[0].shows("seat-elsewhere") && wire.tabs[0].screen().is_start());
    assert!(wire.tabs[0].disk.ids("chagok:replay:").is_empty(), "the first tab ended the match");
}

#[test]
fn a_friend_who_is_away_between_matches_keeps_the_seat_until_the_inviter_makes_a_new_link() {
    let mut wire = Wire::playing("modern", 3);
    wire.lose_match(0);
    wire.reopen(1);
    wire.join(online_tab(99), "Sam");
    assert!(status(&wire.tabs[2]).starts_with("This match is full"));
    wire.dismiss_visitor();
    wire.connect(1);
    wire.wait(1000);
    assert_eq!(wire.wins(), ["Matches: Mina 0–1 Hana", "Matches: Hana 1–0 Mina"]);

    wire.disconnect(1, true);
    wire.wait(16_000);
    let mina = &mut wire.tabs[0];
    mina.open("room");
    assert!(mina.buttons("room-actions").contains(&"Invite someone else".into()));
    mina.click("invite-another");
    assert!(mina.text("invitation").contains("#match=") && mina.text("invitation") != wire.link);
}

#[test]
fn a_match_with_a_friend_who_never_resumes_can_be_ended_with_no_winner() {
    let mut wire = Wire::playing("modern", 4);
    wire.tabs[1].send(Message::Attention(Attention::Lost));
    wire.wait(200);
    wire.tabs[0].tap("Enter");
    let last_choices = [29_000, 1500].map(|ms| {
        wire.wait(ms);
        wire.tabs[0].buttons("choices").pop().unwrap()
    });
    assert_eq!(last_choices, ["Give up", "End the match"]);
    wire.tabs[0].click("call-off");
    wire.wait(1000);
    assert!(wire.is_over() && wire.wins() == ["", ""]);
}

#[test]
fn a_match_that_ends_while_the_two_are_apart_has_one_tally() {
    for friend_calls_off in [false, true] {
        let mut wire = Wire::playing("modern", 5);
        wire.disconnect(0, true);
        wire.tabs[0].click("give-up");
        wire.tabs[0].click("new-game");
        wire.tabs[0].start();
        wire.wait(1000);
        wire.reload(0);
        if friend_calls_off {
            wire.tabs[1].click("call-off");
        }
        wire.connect(0);
        wire.wait(2000);
        wire.tabs[0].open("room");
        assert_eq!(wire.wins(), ["Matches: Mina 0–1 Hana", "Matches: Hana 1–0 Mina"]);
        assert_eq!(wire.tabs[1].game().won(), !friend_calls_off);
    }
}

#[test]
fn a_friend_who_arrives_while_the_inviter_is_elsewhere_is_announced_with_a_way_back() {
    let mut wire = Wire::inviting("modern", 6);
    wire.tabs[0].open("options");
    wire.join(online_tab(99), "Hana");
    let mina = &wire.tabs[0];
    assert_eq!((mina.text("notice").as_str(), mina.panel()), ("Hana is here for your match.", Some("options")));
    assert!(mina.shows("friend-came"));
}

#[test]
fn a_guest_without_the_rules_is_disconnected_and_leaves_the_seat_free() {
    let mut wire = Wire::inviting(NARROW, 7);
    wire.join(online_tab(99), "Sam");
    wire.wait(5000);
    assert_eq!(wire.connections_of(1), 0);
    wire.tabs.pop();
    let mut hana = online_tab(100);
    hana.open_file(NARROW);
    wire.join(hana, "Hana");
    assert!(status(&wire.tabs[0]).starts_with("Hana is here"));
}

#[test]
fn where_local_storage_is_full_a_seat_survives_a_reload() {
    let mut wire = Wire::playing("modern", 8);
    wire.tabs[0].disk.full.set(true);
    wire.place(0, 0);
    wire.wait(300);
    let board = wire.tabs[0].state()["board"].clone();
    wire.reload(0);
    assert_eq!(wire.tabs[0].state()["board"], board);
    assert!(matches!(room_requests(&mut wire.tabs[0])[..], [RoomRequest::Open { .. }]));
}

#[test]
fn a_seat_of_version_2_opens_whole() {
    let fixture: Json = serde_json::from_str(&project_file("tests/fixtures/v7/seat.json")).unwrap();
    let mut wire = Wire::inviting("modern", 1);
    wire.tabs[0].disk.tab_items.take();
    *wire.tabs[0].disk.items.borrow_mut() = serde_json::from_value(fixture["items"].clone()).unwrap();
    wire.reload(0);
    assert_eq!(
        (&wire.tabs[0].state()["board"], wire.tabs[0].text("wins")),
        (&fixture["board"], "Matches: Hana 1–0 Mina".into())
    );
}

#[test]
fn whoever_has_left_can_join_again_and_is_known_to_have_left_until_then() {
    for leaver in [0, 1] {
        let mut wire = Wire::playing("modern", 9);
        wire.lose_match(0);
        wire.tabs[leaver].click("leave-room");
        wire.wait(1000);
        wire.reload(1 - leaver);
        assert!(status(&wire.tabs[1 - leaver]).ends_with("has left."));

        wire.reopen(leaver);
        assert!(wire.tabs[leaver].shows("invited"));
        wire.tabs[leaver].click("join");
        wire.connect(leaver);
        wire.wait(1000);
        assert_eq!(wire.wins(), ["Matches: Mina 0–1 Hana", "Matches: Hana 1–0 Mina"]);
    }
}

#[test]
fn a_player_who_watches_the_last_match_is_told_that_the_friend_wants_another() {
    let mut wire = Wire::playing("modern", 3);
    wire.lose_match(0);
    wire.tabs[0].click("watch-this");
    assert!(wire.tabs[0].screen().watch().is_some());
    wire.tabs[1].click("play");
    wire.wait(1000);
    assert_eq!(wire.tabs[0].text("notice"), "Hana is ready, and waits for you.");

    wire.tabs[0].open("room");
    wire.tabs[0].click("play");
    wire.wait(4000);
    assert!(wire.tabs.iter().all(|tab| tab.state()["phase"] == "playing"));
    assert_eq!(wire.tabs[0].text("notice"), "");
}
