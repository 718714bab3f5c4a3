//! Two tabs meet by a link, play, pause and come back, and each failure has its sentence.

use super::harness::*;
use super::wire::*;
use chagok_engine::handling::Handling;
use chagok_engine::input::{Ruling, Verdict};
use chagok_engine::replay::{Dispatch, Replay, Run};
use chagok_net::request::RoomRequest;
use chagok_net::room::{RoomEvent, Trouble};
use chagok_net::session::packets::{PROTOCOL, Packet};
use chagok_testing::support::*;

fn status(tab: &Tab) -> String {
    tab.text("room-status")
}

#[test]
fn nothing_is_contacted_before_invite_or_join() {
    let mut wire = Wire::inviting("modern", 1);
    assert!(matches!(room_requests(&mut wire.tabs[0])[..], [RoomRequest::Open { .. }]));

    let mut friend = online_tab(7);
    friend.open("versus");
    friend.send(Message::MatchLink(wire.link.replace("https://example.org/post", "") + ")."));
    friend.wait(60_000);
    assert_eq!(room_requests(&mut friend), []);
    friend.click("join");
    assert!(matches!(&room_requests(&mut friend)[..], [RoomRequest::Open { link, .. }] if *link == wire.link));

    let mut offline = Tab::new(json!({}));
    offline.send(Message::MatchLink(wire.link.replace("https://example.org/post", "")));
    assert!(offline.text("notice").contains("online attribute") && !offline.shows("can-invite"));
    assert!(matches!(offline.send(Message::Invite), Reply::Invitation(Err(_))));
    let mut cut = online_tab(8);
    cut.send(Message::MatchLink("#match=12ab".into()));
    assert!(cut.text("notice").contains("cut short"));
}

#[test]
fn both_see_the_other_s_name_play_and_keep_a_tally_over_rematches() {
    let mut wire = Wire::met("console", 2);
    assert!(status(&wire.tabs[0]).starts_with("Hana is here") && status(&wire.tabs[1]).starts_with("Mina is here"));
    wire.tabs[0].click("play");
    wire.wait(3000);
    assert_eq!(
        (wire.phases(), status(&wire.tabs[1])),
        (json!(["ready", "ready"]), "Mina is ready, and waits for you.".into())
    );

    let mut first_blocks = Vec::new();
    for loser in [1, 0, 1] {
        wire.both_press_play();
        assert_eq!(wire.phases(), json!(["playing", "playing"]));
        assert_eq!(wire.tabs[0].state()["next"], wire.tabs[1].state()["next"]);
        assert!(wire.tabs[1].state()["rules"] == "console" && !wire.tabs[1].act(Drop));
        first_blocks.push(wire.tabs[0].game().setup.seed);
        wire.lose_match(loser);
        assert_eq!(wire.tabs[loser].state()["rounds"], json!([0, 2]));
    }
    first_blocks.dedup();
    assert_eq!(first_blocks.len(), 3);
    wire.reload(1);
    assert_eq!(
        wire.tabs.iter().map(|tab| tab.text("wins")).collect::<Vec<_>>(),
        ["Matches: Mina 2–1 Hana", "Matches: Hana 1–2 Mina"]
    );

    let winner = &mut wire.tabs[0];
    winner.open("replays");
    assert_eq!(winner.list("replays")[0][0], "Mina 2–0 Hana · Console · Versus a friend");
    let code = winner.code();
    winner.click_on("watch-stored", &winner.rows("replays")[0].key);
    assert_eq!((winner.code(), winner.text("caption")), (code, "Mina vs Hana".into()));
    assert_eq!(winner.disk.progress().wins_against(1), 0);
}

#[test]
fn either_side_s_pause_stops_both_until_both_resume() {
    let mut wire = Wire::playing("modern", 3);
    wire.tabs[1].send(Message::Attention(Attention::Lost));
    wire.wait(100);
    assert_eq!(wire.phases(), json!(["paused", "paused"]));
    wire.tabs[1].tap("Enter");
    wire.wait(5000);
    assert_eq!((wire.phases(), status(&wire.tabs[1])), (json!(["paused", "paused"]), "Mina is not ready yet…".into()));
    wire.tabs[0].tap("Enter");
    wire.wait(2400);
    assert_eq!(wire.phases(), json!(["playing", "playing"]));
}

#[test]
fn after_a_reload_the_match_goes_on_from_the_same_boards_with_the_clocks_together() {
    let mut wire = Wire::playing("modern", 4);
    for _ in 0..8 {
        wire.place(0, 0);
        wire.place(1, 50);
        wire.wait(400);
    }
    let board = wire.tabs[1].state()["board"].clone();
    wire.disconnect(1, false);
    wire.reload(1);
    assert!(matches!(room_requests(&mut wire.tabs[1])[..], [RoomRequest::Open { .. }]));
    wire.wait(3500);
    assert_eq!((wire.phases(), &wire.tabs[1].state()["board"]), (json!(["paused", "paused"]), &board));
    assert!(wire.tabs[0].game().now() > wire.tabs[1].game().now() + 2500);

    wire.connect(1);
    wire.wait(1000);
    wire.both_press_play();
    wire.wait(3500);
    assert_eq!((wire.phases(), &wire.tabs[0].state()["rival"]["board"]), (json!(["playing", "playing"]), &board));
    assert!(wire.tabs[0].game().now().abs_diff(wire.tabs[1].game().now()) < 100);
}

#[test]
fn a_friend_who_does_not_come_back_leaves_a_match_that_can_be_ended() {
    let mut wire = Wire::playing("modern", 5);
    wire.disconnect(1, false);
    wire.wait(4000);
    assert!(status(&wire.tabs[0]).starts_with("Hana is away"));
    wire.tabs[0].open_puzzle("first-line");
    assert!(
        wire.tabs[0].text("notice").ends_with("End it first.") && wire.tabs[0].screen().play().unwrap().is_by_link()
    );
    wire.wait(12_000);
    assert!(status(&wire.tabs[0]).starts_with("Hana has not come back"));
    wire.tabs[0].click("call-off");
    wire.connect(1);
    wire.wait(1500);
    for tab in &wire.tabs {
        assert_eq!((tab.text("result-ending"), tab.text("wins")), ("The match was ended".into(), String::new()));
    }
}

#[test]
fn giving_up_is_a_win_for_the_friend_and_leaving_is_said() {
    let mut wire = Wire::playing("classic", 6);
    wire.tabs[0].click("give-up");
    wire.wait(500);
    assert_eq!(
        (wire.tabs[1].text("result-ending"), wire.tabs[1].text("wins")),
        ("You won!".into(), "Matches: Hana 1–0 Mina".into())
    );
    wire.tabs[1].click("leave-room");
    wire.wait(500);
    assert!(status(&wire.tabs[0]).starts_with("Hana has left"));
    wire.reload(1);
    assert_eq!(room_requests(&mut wire.tabs[1]), []);

    wire.disconnect(1, true);
    wire.tabs.pop();
    wire.join(online_tab(99), "Sam");
    wire.both_press_play();
    assert_eq!((wire.phases(), wire.tabs[0].text("opponent-name")), (json!(["playing", "playing"]), "Sam".into()));
}

#[test]
fn a_third_visitor_is_told_that_the_match_is_full_also_while_the_friend_is_away() {
    for is_friend_away in [false, true] {
        let mut wire = Wire::playing("modern", 7);
        if is_friend_away {
            wire.muted.push(1);
            wire.wait(4000);
        }
        wire.join(online_tab(99), "Sam");
        assert!(status(&wire.tabs[2]).starts_with("This match is full"), "{}", status(&wire.tabs[2]));
        assert_eq!(
            (wire.tabs[0].screen().is_playing(), wire.tabs[0].text("opponent-name")),
            (!is_friend_away, "Hana".into())
        );
        assert_eq!([0, 1, 2].map(|index| wire.connections_of(index)), [1, 1, 0]);
    }
}

#[test]
fn both_players_disconnect_a_visitor_who_never_speaks() {
    let mut wire = Wire::playing("modern", 7);
    wire.muted.push(2);
    wire.join(online_tab(99), "Sam");
    assert_eq!(wire.connections_of(2), 2);
    wire.wait(4000);
    assert_eq!(
        ([0, 1, 2].map(|index| wire.connections_of(index)), wire.phases()),
        ([1, 1, 0], json!(["playing", "playing"]))
    );
}

#[test]
fn with_saving_off_a_match_leaves_no_replay() {
    let mut wire = Wire::met("modern", 7);
    wire.tabs[0].configure(json!({ "online": "", "save": "off" }));
    wire.both_press_play();
    wire.lose_match(1);
    assert_eq!([0, 1].map(|index| wire.tabs[index].disk.ids("chagok:replay:").len()), [0, 1]);
}

#[test]
fn each_failure_to_meet_has_its_sentence() {
    let after = |events: &[RoomEvent]| {
        let mut tab = online_tab(1);
        tab.send(Message::MatchLink(format!("#match={:032}", 1)));
        tab.click("join");
        events.iter().for_each(|event| drop(tab.send(Message::Room(event.clone()))));
        tab.wait(15_000);
        assert!(tab.shows("troubled"));
        tab
    };
    assert!(status(&after(&[])).starts_with("No relay answered"));
    assert!(status(&after(&[RoomEvent::RelayAnswered])).starts_with("Nobody is at this link"));
    let refused = [RoomEvent::RelaysFail(Trouble::WrongClock), RoomEvent::Failed(Trouble::NoDirectLink)];
    assert!(status(&after(&refused)).contains("clock is wrong"));
    let later_version = [RoomEvent::Joined(1), RoomEvent::Packet(1, vec![PROTOCOL as u8 + 1, 9, 9])];
    assert!(status(&after(&later_version)).contains("another version"));
    let mut apart = after(&[RoomEvent::RelayAnswered, RoomEvent::Failed(Trouble::NoDirectLink)]);
    assert!(status(&apart).contains("no direct link"));
    apart.click("race-instead");
    assert_eq!((&apart.state()["mode"], apart.shows("running")), (&json!("sprint"), true));

    let mut wire = Wire::inviting(NARROW, 1);
    wire.join(online_tab(99), "Sam");
    assert!(wire.tabs.iter().all(|tab| status(tab).starts_with("You do not both have the rules")));
}

#[test]
fn the_network_s_attributes_are_checked() {
    for (name, value, words) in
        [("relays", "https://example.org", "wss://"), ("rtc", "[]", "JSON object"), ("rtc", "{", "cut short")]
    {
        assert!(Tab::new(json!({ name: value })).app.refusal().unwrap().contains(words));
    }
}

/// Returns the bytes of an input that comes at the same moment as the one before it.
fn bytes_of(input: Input) -> Vec<u8> {
    let mut run = Run::apart(Setup::new(rules("modern"), Mode::Versus, 0));
    let header_length = run.stream().len();
    run.input(input);
    run.stream()[header_length..].to_vec()
}

fn takes(change: impl Fn(&mut Dispatch)) -> bool {
    let setup = Setup::new(rules("modern"), Mode::Versus, 1);
    let [mut own, mut other] = [(); 2].map(|()| Run::by_link(setup.clone(), setup.clone()));
    other.advance(500);
    assert!(own.linked_mut().unwrap().receive(&other.linked().unwrap().dispatch()));
    other.input(Input::Press(Left));
    let mut dispatch = other.linked().unwrap().dispatch();
    change(&mut dispatch);
    own.linked_mut().unwrap().receive(&dispatch)
}

#[test]
fn whatever_no_honest_game_sends_is_refused() {
    assert!(takes(|_| {}) && takes(|dispatch| dispatch.inputs.extend(bytes_of(Input::Handling(Handling::MAX)))));
    let rulings = [
        Ruling::Attack { rows: 1 },
        Ruling::SitOut,
        Ruling::EndRound(Verdict::Won),
        Ruling::StartRound,
        Ruling::CallOff(Verdict::Won),
    ];
    let helps = [Input::Step(Left), Input::Press(Undo), Input::Assist, Input::FollowTurns];
    for input in helps.into_iter().chain(rulings.map(Input::Ruling)) {
        assert!(!takes(|dispatch| dispatch.inputs.extend(bytes_of(input))), "{input:?}");
    }
    assert!(!takes(|dispatch| dispatch.time = 499));
    assert!(!takes(|dispatch| dispatch.inputs = bytes_of(Input::Press(Left))));
    assert!(!takes(|dispatch| dispatch.time = 15_001));
    assert!(!takes(|dispatch| dispatch.board_hash ^= 1));
    assert!(!takes(|dispatch| dispatch.from = 2));
    assert!(!takes(|dispatch| dispatch.heard_bytes = 2));
    assert!(!takes(|dispatch| dispatch.inputs.extend(bytes_of(Input::ReleaseAll).repeat(2200))));
}

#[test]
fn an_attack_that_is_acknowledged_must_be_entered() {
    let setup = Setup { mode: Mode::Versus, ..setup("modern", "O", &["XXXX..XXXX"; 3]) };
    let [mut own, mut other] = [(); 2].map(|()| Run::by_link(setup.clone(), setup.clone()));
    own.input(Input::Press(Drop));
    own.advance(100);
    let dodging = Dispatch { heard_time: 100, ..other.linked().unwrap().dispatch() };
    assert!(other.linked_mut().unwrap().receive(&own.linked().unwrap().dispatch()));
    assert_eq!(other.game().incoming_rows(), 1);
    assert!(!own.linked_mut().unwrap().receive(&dodging));
    assert!(own.linked_mut().unwrap().receive(&other.linked().unwrap().dispatch()));
}

#[test]
fn a_foul_ends_the_match_with_no_winner_and_another_can_follow() {
    let mut wire = Wire::playing("modern", 8);
    wire.tampering = Some(Box::new(|from, bytes| {
        if let (1, Some(Packet::Report(mut report))) = (from, Packet::read(bytes)) {
            report.dispatch.iter_mut().for_each(|dispatch| dispatch.board_hash ^= 1);
            *bytes = Packet::Report(report).write();
        }
    }));
    wire.wait(1000);
    assert!(wire.is_over() && wire.tabs[0].text("notice").contains("no longer agree"));
    assert!(wire.tabs.iter().all(|tab| !tab.game().won()));
    wire.tampering = None;
    wire.both_press_play();
    assert_eq!(wire.phases(), json!(["playing", "playing"]));
}

#[test]
fn a_match_by_link_can_be_raced_and_played_on_against_a_rival() {
    let mut wire = Wire::playing("modern", 9);
    wire.lose_match(1);
    for command in ["race", "play-on"] {
        let mut tab = Tab::new(json!({ "replay": wire.tabs[0].app.share_code() }));
        assert_eq!(tab.text("result-title"), "Mina vs Hana");
        tab.click(command);
        tab.wait(12_000);
        assert!(tab.state()["rival"]["blocks"].as_u64() > Some(2));
        assert_eq!(Run::resume(Replay::from_code(&tab.code()).unwrap()).game(), tab.game());
    }
}

fn end_of(code: &str) -> Json {
    let run = Run::resume(Replay::from_code(code).unwrap());
    json!(Side::BOTH.map(|side| run.game_of(side).unwrap()).map(|game| {
        let (player, tally) = (&game.setup.player, &game.state().tally);
        json!([player.name, player.attack_percent, tally.score, tally.attack, blocks(game), game.won()])
    }))
}

#[test]
fn matches_of_format_5_and_a_seat_of_version_1_open_whole() {
    let matches = json_lines(&project_file("tests/fixtures/v5/codes.jsonl"));
    assert_eq!(matches.len(), 2);
    for game in matches {
        for form in ["short", "code"] {
            assert_eq!(end_of(game[form].as_str().unwrap()), game["end"]);
        }
    }

    let seat = &json_lines(&project_file("tests/fixtures/v5/seat.json"))[0];
    let mut wire = Wire::inviting("modern", 1);
    *wire.tabs[0].disk.tab_items.borrow_mut() = serde_json::from_value(seat["items"].clone()).unwrap();
    wire.reload(0);
    let state = wire.tabs[0].state();
    assert_eq!((&state["phase"], &state["board"]), (&json!("paused"), &seat["board"]));
}
