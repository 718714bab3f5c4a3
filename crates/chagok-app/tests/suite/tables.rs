//! A browser collects results from links and chats, and a group ends with the same table however they came.

use super::contests::{cup, entry, finish, setup_of, signed};
use super::harness::*;
use chagok_app::markup::view::Property;
use chagok_app::page::surroundings::{Host, Surroundings};
use chagok_app::tables::collector::ChatNews;
use chagok_base::device::DAY_MS;
use chagok_engine::daily;
use chagok_engine::replay::Run;
use chagok_profile::request::Failure;
use chagok_profile::tables::{MAX_BYTES_IN_ALL, MAX_RESULTS_IN_ONE};
use chagok_testing::players::by_hand;
use chagok_testing::support::*;

/// A Wednesday.
pub const TODAY: i64 = 104;

pub fn open_cup() -> Json {
    cup(json!({ "entries": "" }))
}

pub fn daily_result(day: i64, name: &str, block_ms: u32) -> String {
    signed(&by_hand(Setup::new(rules("modern"), Mode::Daily, daily::seed(day)), block_ms), name)
}

pub fn browser() -> Rc<Disk> {
    let disk = Rc::<Disk>::default();
    disk.date.set(TODAY * DAY_MS);
    disk
}

pub fn paste(tab: &mut Tab, codes: &[&String]) -> String {
    tab.click("add-results");
    let codes = codes.iter().map(|&code| code.clone()).collect();
    for news in [ChatNews::Begun, ChatNews::Codes(codes), ChatNews::Ended { damaged: 0 }] {
        tab.send(Message::Chat(news));
    }
    tab.text("chat-report")
}

/// Returns each row's place, name and note.
pub fn lines(tab: &Tab) -> Vec<String> {
    [tab.list("table"), tab.list("week")].concat().into_iter().map(|cells| cells[..3].join(" ").trim().into()).collect()
}

fn standings(tab: &mut Tab) -> Vec<String> {
    tab.effects.clear();
    tab.send(Message::Standings { ticket: 1 });
    let rows = tab.effects.iter().find_map(|effect| match effect {
        Effect::Host(HostRequest::Standings { rows, .. }) => Some(rows),
        _ => None,
    });
    rows.unwrap().iter().map(|row| row.name.clone()).collect()
}

fn remove(tab: &mut Tab, code: &str) {
    tab.open("standings");
    tab.click_on("ask-to-remove", code);
    tab.click("remove-standing");
}

#[test]
fn a_chat_is_counted_as_new_known_unreadable_or_of_another_game() {
    let [mina, sam] = [entry("Mina", 500), entry("Sam", 600)];
    let mut helped = Run::new(setup_of(open_cup()));
    helped.input(Input::Step(Drop));
    helped.input(Input::GiveUp);
    let mut tab = Tab::on(&browser(), open_cup());
    assert_eq!(paste(&mut tab, &[&sam]), "1 new, 0 already known, 0 unreadable.");
    let report = paste(&mut tab, &[&sam, &mina, &signed(&helped, "Helped"), &daily_result(TODAY, "Jo", 9000)]);
    assert_eq!(report, "1 new, 1 already known, 1 unreadable. One is of another game.");
    assert_eq!(standings(&mut tab.reload()), ["Mina", "Sam"]);
}

#[test]
fn a_chat_s_check_and_its_counts_are_told_also_if_the_drawer_has_been_closed() {
    let mut tab = Tab::on(&browser(), open_cup());
    paste(&mut tab, &[&entry("Sam", 600)]);
    tab.click("close-drawer");
    assert_eq!(tab.text("notice"), "");

    tab.click("add-results");
    tab.send(Message::Chat(ChatNews::Begun));
    tab.click("close-drawer");
    assert_eq!(tab.text("notice"), "Checking the results. Keep this page open.");
    tab.click("close");
    assert_eq!((tab.panel(), tab.text("notice")), (None, "Checking the results. Keep this page open.".into()));
    tab.send(Message::Chat(ChatNews::Codes(vec![entry("Mina", 500), daily_result(TODAY, "Jo", 9000)])));
    tab.send(Message::Chat(ChatNews::Ended { damaged: 0 }));
    assert_eq!(tab.text("notice"), "1 new, 0 already known, 0 unreadable. One is of another game.");
}

#[test]
fn a_chat_that_is_cut_short_by_a_closed_tab_is_completed_by_adding_it_again() {
    let codes = Vec::from_iter((0..3).map(|back| daily_result(TODAY - back, "Mina", 9000)));
    let mut tab = Tab::on(&browser(), json!({}));
    tab.open("daily");
    tab.click("add-results");
    tab.is_slow = true;
    for news in [ChatNews::Begun, ChatNews::Codes(codes.clone()), ChatNews::Ended { damaged: 0 }] {
        tab.send(Message::Chat(news));
    }
    assert_eq!(tab.text("chat-report"), "Checking the results. Keep this page open.");
    assert_eq!(tab.text("codes-left"), "3 to go.");
    while tab.text("codes-left") != "2 to go." {
        assert!(tab.hear_next_answer());
    }

    let mut tab = tab.crash();
    tab.open("daily");
    assert_eq!(paste(&mut tab, &Vec::from_iter(&codes)), "2 new, 1 already known, 0 unreadable.");
    assert_eq!(tab.text("codes-left"), "");
}

#[test]
fn a_contest_that_reads_comments_collects_nothing() {
    let disk = browser();
    let mut tab = Tab::on(&disk, cup(json!({})));
    tab.send(Message::ResultLink(entry("Mina", 500)));
    assert_eq!(standings(&mut tab), [""; 0]);
    assert_eq!(disk.ids("chagok:table:"), [""; 0]);

    let mut tab = Tab::on(&disk, open_cup());
    tab.send(Message::ResultLink(entry("Mina", 500)));
    assert_eq!(standings(&mut tab), ["Mina"]);
}

#[test]
fn a_copy_counts_for_whoever_was_seen_first_on_any_device() {
    let [mina, thief] = [entry("Mina", 500), entry("Aaron", 500)];
    let (early, late) = (browser(), browser());
    late.date.set(late.date.get() + 1000);
    let (mut first, mut second) = (Tab::on(&early, open_cup()), Tab::on(&late, open_cup()));
    paste(&mut first, &[&mina, &thief]);
    paste(&mut second, &[&thief]);
    assert_eq!((standings(&mut first), standings(&mut second)), (vec!["Mina".into()], vec!["Aaron".into()]));
    let backups = [first.export(), second.export()];
    for (tab, backup) in [&mut second, &mut first].into_iter().zip(backups) {
        tab.open_file(backup);
        assert_eq!(standings(tab), ["Mina"]);
    }
}

#[test]
fn no_paste_link_tab_or_backup_brings_back_a_removed_row() {
    let [best, worse, sam] = [entry("Mina", 500), entry("MINA", 700), entry("Sam", 600)];
    let disk = browser();
    let (mut tab, mut other_tab) = (Tab::on(&disk, open_cup()), Tab::on(&disk, open_cup()));
    paste(&mut tab, &[&best, &worse]);
    other_tab.send(Message::StorageChanged);
    let old_backup = tab.export();
    remove(&mut tab, &best);
    paste(&mut other_tab, &[&sam]);

    let mut tab = tab.reload();
    assert_eq!(
        paste(&mut tab, &[&best, &worse]),
        "0 new, 2 already known, 0 unreadable. 2 stay out, since you removed them."
    );
    tab.send(Message::ResultLink(best));
    tab.open_file(&old_backup);
    assert_eq!(standings(&mut tab), ["Sam"]);

    let mut elsewhere = Tab::on(&browser(), open_cup());
    elsewhere.open_file(old_backup);
    elsewhere.open_file(tab.export());
    assert_eq!(standings(&mut elsewhere), ["Sam"]);
}

#[test]
fn a_write_that_fails_is_told_and_tried_again() {
    let disk = browser();
    let mut tab = Tab::on(&disk, json!({}));
    disk.failure.set(Some(Failure::Full));
    tab.send(Message::ResultLink(daily_result(TODAY, "Mina", 9000)));
    assert!(tab.text("notice").starts_with("Storage is blocked or full"));
    disk.failure.set(None);
    tab.wait(3000);
    assert_eq!(standings(&mut tab.crash()), ["Mina"]);
}

#[test]
fn past_a_limit_results_are_refused_by_name() {
    let game = by_hand(setup_of(open_cup()), 500);
    let codes = Vec::from_iter((0..MAX_RESULTS_IN_ONE + 2).map(|name| signed(&game, &name.to_string())));
    let report = paste(&mut Tab::on(&browser(), open_cup()), &Vec::from_iter(&codes));
    assert!(report.starts_with("1000 new, 0 already known, 0 unreadable. Results with no room: 2."), "{report}");

    let disk = browser();
    let key = format!("chagok:table:daily-1-modern:1:0:{MAX_BYTES_IN_ALL}");
    disk.records.borrow_mut().insert(key, value(&json!("")));
    let mut tab = Tab::on(&disk, open_cup());
    tab.send(Message::ResultLink(entry("Mina", 500)));
    assert!(tab.text("notice").starts_with("Results with no room: 1."));
}

#[test]
fn a_day_s_table_has_the_rivals_among_the_friends_and_offers_the_next_to_beat() {
    let disk = browser();
    let mut tab = Tab::on(&disk, json!({ "replay": daily_result(TODAY, "Mina", 900) }));
    tab.open("daily");
    assert_eq!(tab.text("race-next"), "Race Thimble");
    let rivals = Vec::from_iter(tab.rows("table").into_iter().filter(|row| row.kind == "rival"));
    assert_eq!(rivals.len(), 5);
    assert!(rivals.iter().all(|row| row.cells[0].is_empty()));
    assert!(lines(&tab).contains(&"1 Mina".into()));

    tab.click_on("watch-standing", "3");
    tab.call(Call::Seek(u32::MAX));
    let irons = rivals.iter().find(|row| row.key == "3").unwrap();
    assert_eq!(tab.state()["score"].to_string(), irons.cells[3].replace(',', ""));
    let rivals_game = tab.app.share_code().unwrap();
    tab.click("close-replay");
    assert_eq!(paste(&mut tab, &[&rivals_game]), "0 new, 0 already known, 1 unreadable.");

    tab.click("race-next");
    finish(&mut tab, 1500);
    tab.open("daily");
    let rows = tab.rows("table");
    let own = rows.iter().position(|row| row.is_marked).unwrap();
    assert_eq!(rows[own].cells[..2], ["2", "You"]);
    assert_eq!(tab.text("race-next"), format!("Race {}", rows[own - 1].cells[1]));
}

#[test]
fn the_offer_to_race_a_nameless_friend_names_nobody() {
    let mut tab = Tab::on(&browser(), json!({ "replay": daily_result(TODAY, "", 9000) }));
    tab.open("daily");
    assert_eq!(lines(&tab).last().unwrap(), "1 Anonymous");
    assert_eq!(tab.text("race-next"), "Race it");
}

#[test]
fn escape_leads_from_a_row_s_card_or_its_paused_replay_back_to_the_table() {
    let mut tab = Tab::on(&browser(), json!({}));
    tab.open("daily");
    for (command, keys) in [("open-standing", "Escape"), ("watch-standing", "Escape Escape")] {
        tab.click_on(command, "3");
        assert!(tab.screen().watch().is_some());
        tab.tap(keys);
        assert_eq!(tab.panel(), Some("daily"), "{command}");
        assert!(tab.screen().watch().is_none());
    }
}

#[test]
fn a_daily_that_is_shared_again_with_a_name_takes_that_name() {
    let mut tab = Tab::on(&browser(), json!({}));
    for name in ["", "Bo", "Thief"] {
        tab.send(Message::ResultLink(daily_result(TODAY, name, 9000)));
    }
    assert_eq!(standings(&mut tab), ["Bo"]);
}

#[test]
fn a_week_adds_up_each_name_s_best_from_monday() {
    let days = [(TODAY - 3, "Sunday"), (TODAY - 2, "mina"), (TODAY - 1, "Sam"), (TODAY, "Mina")];
    let mut codes = Vec::from(days.map(|(day, name)| daily_result(day, name, 3000)));
    codes.push(daily_result(TODAY, "Mina", 9000));
    let mut tab = Tab::on(&browser(), json!({}));
    tab.open_daily_tab("week");
    assert!(paste(&mut tab, &Vec::from_iter(&codes)).starts_with("5 new"));
    assert_eq!(lines(&tab), ["1 Mina 2 days", "2 Sam 1 day"]);
    let score =
        |day| by_hand(Setup::new(rules("modern"), Mode::Daily, daily::seed(day)), 3000).game().state().tally.score;
    assert_eq!(tab.list("week")[0][3].replace(',', ""), (score(TODAY - 2) + score(TODAY)).to_string());
}

#[test]
fn a_row_of_the_quilt_is_a_week_of_the_table() {
    let mut tab = Tab::on(&browser(), json!({}));
    tab.open_quilt();
    assert_eq!(tab.list("weekdays").concat().concat(), "MTWTFSS");
    // The month is April 1970, which began on a Wednesday.
    assert!(tab.view().properties.contains(&(Property::FirstWeekday, "3".into())));
}

#[test]
fn a_result_that_does_not_fit_in_a_reply_is_not_copied_unasked() {
    let mastodon = "https://example.social/api/v1/statuses/1/context";
    for (source, address, fits) in [
        (json!({ "entries-limit": "60" }), "https://example.org/cup", false),
        (json!({ "entries-limit": "60", "entries-url": mastodon }), "https://example.org/cup", true),
        (json!({ "entries-limit": "60", "entries-url": mastodon }), "", false),
    ] {
        let around = Surroundings { page_address: address.into(), ..Surroundings::of(Host::Embed) };
        let mut tab = Tab::within(around, &browser(), cup(source));
        tab.click("play");
        finish(&mut tab, 400);
        tab.edit("name", "Jo");
        tab.click("confirm-name");
        tab.click("share");
        let is_copied = tab.effects.iter().any(|effect| matches!(effect, Effect::Host(HostRequest::Deliver(..))));
        assert_eq!((is_copied, tab.text("share-note").contains("a reply here holds 60")), (fits, !fits));
    }
}

#[test]
fn a_backup_with_tables_of_version_1_opens_whole() {
    let mut tab = Tab::on(&browser(), open_cup());
    tab.open_file(project_file("tests/fixtures/v7/backup-with-tables.json"));
    assert_eq!(standings(&mut tab), ["하나"]);
    assert_eq!(
        paste(&mut tab, &[&project_file("tests/fixtures/v7/removed-result.txt").trim().into()]),
        "0 new, 1 already known, 0 unreadable. One stays out, since you removed it."
    );
    tab.configure(json!({}));
    assert_eq!(standings(&mut tab), ["Mina"]);
}

#[test]
fn escape_goes_back_one_step_at_a_time() {
    let mut tab = Tab::on(&browser(), json!({}));
    tab.open_daily_tab("week");
    for command in ["add-results", "daily-ranks"] {
        tab.click(command);
        tab.tap("Escape");
        assert!(tab.shows("shows-week") && !tab.shows("has-drawer"), "{command}");
    }
    tab.tap("Escape");
    assert_eq!(tab.panel(), None);
}

#[test]
fn the_table_that_a_link_leads_to_closes_on_the_start_screen() {
    for (page, code, table) in
        [(json!({}), daily_result(TODAY - 1, "Mina", 900), "daily"), (open_cup(), entry("Mina", 500), "standings")]
    {
        let mut tab = Tab::on(&browser(), page);
        tab.send(Message::ResultLink(code));
        tab.click_on("open", table);
        assert!(lines(&tab).contains(&"1 Mina".into()), "{table}");
        tab.tap("Escape");
        assert!(tab.panel().is_none() && tab.screen().is_start(), "{table}");
    }
}

#[test]
fn a_new_best_that_loses_its_race_says_both() {
    let mut tab = Tab::on(&browser(), open_cup());
    tab.click("play");
    finish(&mut tab, 1200);
    tab.send(Message::ResultLink(entry("Mina", 400)));
    tab.click("race");
    finish(&mut tab, 800);
    assert_eq!(tab.text("result-title"), "New best!");
    assert!(tab.text("result-note").ends_with("slower than Mina") && tab.shows("lost-race"));
}
