//! A contest gives everyone one game, and its table has only what plays back as a fair result of it.

use super::harness::*;
use chagok_app::lobby::result_links::Claim;
use chagok_app::page::effect::Delivery;
use chagok_engine::replay::short::ShortCode;
use chagok_engine::replay::{Replay, Run};
use chagok_net::standings::{Comments, Reading};
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

pub fn cup(more: Json) -> Json {
    let mut page =
        json!({ "contest": "Autumn cup", "rules": "modern", "mode": "sprint", "lines": "4", "entries": "ol" });
    page.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    page
}

pub fn setup_of(page: Json) -> Setup {
    (*Tab::new(page).game().setup).clone()
}

pub fn signed(run: &Run, name: &str) -> String {
    ShortCode::of(&run.replay()).unwrap().with_author(name).unwrap()
}

pub fn entry(name: &str, block_ms: u32) -> String {
    signed(&by_hand(setup_of(cup(json!({}))), block_ms), name)
}

pub fn post(tab: &mut Tab, words: &[String]) {
    tab.send(Message::Entries(Comments { words: words.to_vec(), reading: Reading::Whole }));
}

fn names(tab: &Tab) -> Vec<String> {
    tab.list("standings")
        .into_iter()
        .map(|cells| format!("{} {} {}", cells[0], cells[1], cells[2]).trim().into())
        .collect()
}

pub fn finish(tab: &mut Tab, block_ms: i64) {
    tab.wait(2100);
    while tab.state()["phase"] == "playing" {
        tab.wait(block_ms);
        tab.place_well();
    }
}

fn copied(tab: &Tab) -> Option<&str> {
    tab.effects.iter().rev().find_map(|effect| match effect {
        Effect::Host(HostRequest::Deliver(Delivery::Entry, text)) => Some(text.as_str()),
        _ => None,
    })
}

#[test]
fn its_terms_make_a_contest_and_the_player_s_settings_do_not() {
    let disk = Rc::default();
    let mut other = Tab::on(&disk, json!({}));
    for (field, value) in [("rules", "retro"), ("mode", "dig"), ("level", "9")] {
        other.edit(field, value);
    }
    let plain = Tab::on(&disk, json!({ "contest": " Autumn\n  cup" }));
    assert_eq!(
        *plain.game().setup,
        setup_of(json!({ "contest": "Autumn cup", "rules": "classic", "mode": "marathon", "level": "1" }))
    );

    let changes = [
        json!({}),
        json!({ "contest": "Cup" }),
        json!({ "rules": "retro" }),
        json!({ "lines": "5" }),
        json!({ "level": "2" }),
        json!({ "seed": "x" }),
    ];
    let ids = std::collections::BTreeSet::from_iter(changes.map(|change| setup_of(cup(change)).contest_id()));
    assert_eq!(ids.len(), 6);
}

#[test]
fn what_cannot_be_a_contest_is_refused_with_the_cause() {
    for (change, cause) in [
        (json!({ "mode": "versus" }), "A contest is a marathon"),
        (json!({ "queue": "IO" }), "cannot have a board"),
        (json!({ "lines": "1001" }), "from 1 to 1000"),
        (json!({ "contest": "x".repeat(101) }), "at most 100 characters"),
    ] {
        assert!(Tab::new(cup(change)).app.refusal().unwrap().contains(cause));
    }
}

#[test]
fn the_table_has_each_name_s_best_and_nothing_that_is_not_a_fair_result() {
    let fair = setup_of(cup(json!({})));
    let mut helped = Run::new(fair.clone());
    while helped.game().ending().is_none() {
        chagok_bot::plan::plan(helped.game())
            .unwrap()
            .actions
            .into_iter()
            .for_each(|action| _ = helped.input(Input::Step(action)));
        helped.advance(helped.game().now() + 1);
        helped.advance(helped.game().falling().map_or(helped.deadline().unwrap_or(0), |_| 0));
    }
    let mut unfinished = Run::new(fair.clone());
    unfinished.input(Input::GiveUp);
    let unfair = [
        helped,
        unfinished,
        by_hand(setup_of(cup(json!({ "contest": "Spring cup" }))), 10),
        by_hand(Setup { seed: 1, ..fair.clone() }, 10),
        by_hand(Setup { line_goal: Some(1), ..fair.clone() }, 10),
        by_hand(Setup { gravity: false, ..fair }, 10),
    ];
    let mut words = Vec::from_iter(unfair.iter().map(|run| signed(run, "Cheat")));
    words.extend([entry("Sam", 900), entry("Mina", 700), entry("하나", 750), entry("Sam", 500), entry("Mina", 800)]);
    words.push(entry("Cut", 100)[..40].into());

    let mut tab = Tab::new(cup(json!({})));
    post(&mut tab, &words);
    assert_eq!(names(&tab), ["1 Sam", "2 Mina", "3 하나"]);
    post(&mut tab, &words[..8]);
    assert_eq!(names(&tab), ["1 Mina", "2 Sam"], "a deleted comment leaves the table");
}

#[test]
fn a_result_asks_for_a_name_is_copied_and_stands_as_unposted_until_it_is_found() {
    let mut tab = Tab::new(cup(json!({})));
    let others = vec![entry("Mina", 100), entry("Sam", 900)];
    post(&mut tab, &others);
    tab.click("play");
    finish(&mut tab, 500);
    assert!(tab.buttons("result-actions")[0] == "Copy my result" && tab.list("ranks").len() == 1);

    assert_eq!(tab.text("result-title"), "Place 2, once it is posted");
    tab.click("share");
    tab.click("copy");
    assert_eq!((copied(&tab), tab.text("notice")), (None, "Type a name first. The table will show it.".into()));
    tab.edit("signature", "Jun");
    tab.click("copy");
    let line = copied(&tab).unwrap().to_string();
    assert!(line.contains(" in Autumn cup Sgk"), "{line}");

    assert_eq!(tab.ranks()[0][1], "Jun");

    let mut tab = tab.reload();
    post(&mut tab, &others);
    assert_eq!(names(&tab), ["1 Mina", "You not posted yet", "2 Sam"]);
    tab.click("copy-best");
    assert_eq!(copied(&tab), Some(line.as_str()));
    post(&mut tab, &[others, vec![line.rsplit(' ').next().unwrap().into()]].concat());
    assert_eq!(names(&tab), ["1 Mina", "2 Jun", "3 Sam"]);
    assert!(
        !tab.shows("has-unposted")
            && Tab::on(&tab.disk, json!({ "rules": "modern", "mode": "sprint" })).ranks().is_empty()
    );
}

#[test]
fn a_race_against_a_row_is_an_entry_even_after_a_reload() {
    let mut tab = Tab::new(cup(json!({})));
    post(&mut tab, &[entry("Mina", 900)]);
    tab.click_on("open-standing", &tab.rows("standings")[0].key);
    assert!(tab.text("result-title").starts_with("Beat Mina's 0:"));
    tab.click("race");
    tab.wait(2200);
    tab.place_well();
    let mut tab = tab.reload();
    tab.click("pause");
    for _ in 0..2 {
        finish(&mut tab, 100);
        assert!(
            tab.buttons("result-actions")[0] == "Copy my result"
                && tab.text("result-note").ends_with("faster than Mina")
        );
        tab.click("play");
    }
}

#[test]
fn a_contest_s_rule_file_goes_by_its_hash() {
    let contest = Setup::new(rules(r#"{"extends":"modern","board":{"columns":8}}"#), Mode::Sprint, 0);
    let contest = contest.with_line_goal(Some(2)).for_contest("Narrow", None);
    let code = signed(&by_hand(contest.clone(), 300), "Mina");
    assert!(code.len() < 120 && Run::resume(Replay::from_code_in(&code, Some(&contest)).unwrap()).game().won());
    assert_eq!(Replay::from_code(&code).unwrap_err().wording().key, "error.replay.contest-rules");
}

#[test]
fn a_link_belongs_to_its_own_contest_and_else_to_a_plain_game() {
    let link = format!("#chagok={}", entry("Mina", 300));
    let claims =
        [cup(json!({})), json!({}), cup(json!({ "lines": "5" }))].map(|page| Tab::new(page).app.claim_to(&link));
    assert_eq!(claims, [Claim::OwnContest, Claim::Free, Claim::Occupied]);
}

#[test]
fn each_length_of_a_sprint_has_its_own_list() {
    let mut tab = Tab::new(json!({ "rules": "modern", "mode": "sprint", "lines": "2" }));
    tab.click("play");
    finish(&mut tab, 300);
    assert_eq!(tab.ranks().len(), 1);
    assert_eq!(tab.list("list-modes")[1..3], [["Sprint · 40 lines"], ["Sprint · 2 lines"]]);
    tab.edit("listMode", "sprint");
    assert!(tab.list("ranks").is_empty());
    tab.edit("listMode", "sprint+2");
    assert_eq!(tab.list("ranks").len(), 1);
}

#[test]
fn codes_of_format_4_and_short_codes_of_version_1_open_whole() {
    let games = json_lines(&project_file("tests/fixtures/v4/codes.jsonl"));
    assert_eq!(games.len(), 6);
    for game in games {
        for code in [&game["short"], &game["code"]].into_iter().filter(|code| code.is_string()) {
            let mut tab = Tab::new(json!({ "replay": code }));
            tab.call(Call::Seek(u32::MAX));
            let state = tab.state();
            assert_eq!(json!([state["board"], state["score"], state["timeMs"], state["rival"]]), game["end"]);
        }
        if game["code"].is_string() {
            let tab = Tab::new(cup(json!({ "lines": "20" })));
            assert_eq!(tab.app.claim_to(game["short"].as_str().unwrap()), Claim::OwnContest);
        }
    }
}

#[test]
fn a_short_code_is_reviewed_as_the_game_that_it_came_from() {
    let findings = |tab: &mut Tab| {
        tab.open("review");
        tab.wait(1);
        tab.list("review")
    };
    let mut played = Tab::new(json!({ "rules": "modern" }));
    played.lose();
    let mut watched = Tab::new(json!({ "replay": played.app.share_code().unwrap() }));
    assert!(!findings(&mut played).is_empty());
    assert_eq!(findings(&mut watched), findings(&mut played));

    watched.click_on("try-again", "0");
    assert!(watched.screen().in_progress().is_some());
}

#[test]
fn a_second_reader_with_a_name_from_the_table_is_told_before_copying() {
    let mut tab = Tab::new(cup(json!({})));
    post(&mut tab, &[entry("Mina", 100)]);
    tab.click("play");
    finish(&mut tab, 500);
    tab.click("share");
    tab.edit("signature", "mina");
    assert!(tab.text("share-note").starts_with("This name is in the table already") && copied(&tab).is_none());

    let mut tab = tab.reload();
    post(&mut tab, &[entry("Mina", 100)]);
    assert_eq!(names(&tab), ["1 Mina", "You not posted yet"]);
}

#[test]
fn without_a_table_nothing_is_called_unposted_and_a_saved_game_leaves_the_standings_one_press_away() {
    let mut tab = Tab::new(cup(json!({})));
    tab.click("play");
    finish(&mut tab, 500);
    let mut tab = tab.reload();
    assert_eq!(names(&tab), ["You"]);

    tab.start();
    tab.tap("Space");
    let mut tab = tab.reload();
    post(&mut tab, &[entry("Mina", 100)]);
    assert!(tab.buttons("choices").contains(&"Standings".into()));
    tab.open("standings");
    assert_eq!(tab.list("table")[0][..2], ["1", "Mina"]);
}

#[test]
fn a_worse_try_is_promised_no_place_and_only_the_player_s_own_result_is_offered_for_posting() {
    let mut tab = Tab::new(cup(json!({})));
    tab.click("play");
    finish(&mut tab, 300);
    tab.click("share");
    for (name, is_copied) in [("\u{3164}", false), ("Jun", true)] {
        tab.edit("signature", name);
        tab.click("copy");
        assert_eq!(copied(&tab).is_some(), is_copied);
    }
    let own = copied(&tab).unwrap().rsplit(' ').next().unwrap().to_string();
    post(&mut tab, &[own.clone(), entry("Mina", 900)]);
    tab.click("play");
    finish(&mut tab, 500);
    assert_eq!(tab.text("result-title"), "");

    let mut reader = Tab::new(cup(json!({})));
    reader.send(Message::ResultLink(own));
    reader.click("share");
    assert!(copied(&reader).is_none() && !reader.text("share-note").contains("comment"));
}
