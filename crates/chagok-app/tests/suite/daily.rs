//! The Daily goes by the player's own calendar, and its streak outlasts a change of the clock.

use super::harness::*;
use chagok_bot::rival::Rival;
use chagok_engine::setup::RIVALS;
use chagok_play::medal::Medal;
use chagok_testing::support::*;

const HOUR_MS: i64 = 3_600_000;
const SEOUL: i64 = 9;
const SYDNEY: i64 = 11;
const DENVER: i64 = -7;

fn go_to(disk: &Disk, zone: i64, day: i64, hour: i64) {
    disk.hours_ahead_of_utc.set(zone);
    disk.date.set((day * 24 + hour - zone) * HOUR_MS);
}

fn begin_todays(disk: &Rc<Disk>, attributes: Json) -> Tab {
    let mut tab = Tab::on(disk, attributes);
    tab.open_quilt();
    tab.click("play-daily");
    tab.wait(2100);
    tab
}

fn finish(tab: &mut Tab) {
    while tab.state()["phase"] == "playing" {
        tab.wait(20);
        tab.tap("Space");
    }
}

fn play_at(disk: &Rc<Disk>, zone: i64, day: i64, hour: i64) {
    go_to(disk, zone, day, hour);
    finish(&mut begin_todays(disk, json!({})));
}

/// Removes the progress and its mirror, so that only the ranks tell of the Dailies, as in the first releases.
fn leave_only_ranks(disk: &Disk) {
    disk.items.borrow_mut().remove("chagok:progress");
    disk.records.borrow_mut().retain(|key, _| !key.contains("progress"));
}

fn clear_the_day_s_rank(tab: &mut Tab) {
    tab.click("daily-ranks");
    assert_eq!(tab.list("ranks").len(), 1);
    tab.click("ask-to-clear");
    tab.click("clear-ranks");
    assert_eq!(tab.list("ranks").len(), 0);
}

/// Checks the quilt's month, and that today's patch can be watched.
fn expect_patches(tab: &mut Tab, month: &[Vec<String>]) {
    tab.open_quilt();
    assert_eq!(tab.list("month"), month);
    tab.click("watch-day");
    assert!(tab.shows("watching"));
}

fn door(disk: &Rc<Disk>) -> String {
    Tab::on(disk, json!({})).text("daily-door")
}

#[test]
fn the_same_date_deals_the_same_blocks_everywhere_and_on_any_page() {
    let seed_at = |zone, day, hour, attributes| {
        let disk = Rc::default();
        go_to(&disk, zone, day, hour);
        let tab = begin_todays(&disk, attributes);
        assert!(tab.game().is_ranked() && tab.state()["rules"] == "modern");
        tab.game().setup.seed
    };
    let seoul = seed_at(SEOUL, 100, 0, json!({}));
    let odd_page = json!({ "rules": "retro", "seed": "x", "queue": "IO", "gravity": "off", "level": "9" });
    assert_eq!(seoul, seed_at(DENVER, 100, 23, odd_page));
    assert_ne!(seoul, seed_at(SEOUL, 99, 23, json!({})));
}

#[test]
fn playing_again_after_a_reload_and_midnight_gives_the_new_day_whatever_the_seed() {
    let disk = Rc::default();
    go_to(&disk, SEOUL, 100, 23);
    let mut tab = begin_todays(&disk, json!({ "seed": "x" }));
    tab.tap("Space");
    let mut tab = tab.reload();
    go_to(&disk, SEOUL, 101, 0);
    tab.click("pause");
    finish(&mut tab);
    tab.click("play");
    tab.wait(2100);
    finish(&mut tab);
    assert_eq!(door(&disk), "2 days running");
}

#[test]
fn a_missed_day_breaks_the_streak_and_a_flight_does_not() {
    let disk = Rc::default();
    play_at(&disk, DENVER, 90, 23);
    play_at(&disk, DENVER, 92, 0);
    assert_eq!(door(&disk), "Played today");

    play_at(&disk, DENVER, 93, 20);
    go_to(&disk, SYDNEY, 95, 8);
    assert_eq!(door(&disk), "2 days running", "the 94th passed in the air");
    play_at(&disk, SYDNEY, 95, 9);
    play_at(&disk, SYDNEY, 96, 6);
    go_to(&disk, DENVER, 95, 23);
    assert_eq!(door(&disk), "4 days running", "the 96th lies ahead again");
    go_to(&disk, DENVER, 98, 1);
    assert_eq!(door(&disk), "New today");
}

#[test]
fn a_daily_that_is_left_unfinished_counts_for_the_streak_from_its_first_block() {
    for (keys, expected) in [("Space", "3 days running"), ("ArrowLeft", "Played today")] {
        let disk = Rc::default();
        play_at(&disk, 0, 98, 12);
        go_to(&disk, 0, 99, 12);
        let mut tab = begin_todays(&disk, json!({ "seed": "another page" }));
        tab.tap(keys);
        drop(tab.crash());
        play_at(&disk, 0, 100, 12);
        assert_eq!(door(&disk), expected);
    }
}

#[test]
fn a_day_of_an_earlier_release_keeps_its_patch_and_the_streak_when_its_ranks_are_cleared() {
    let disk = Rc::<Disk>::default();
    play_at(&disk, 0, 99, 12);
    play_at(&disk, 0, 100, 12);
    leave_only_ranks(&disk);
    let mut tab = Tab::on(&disk, json!({}));
    tab.open_quilt();
    let month = tab.list("month");
    clear_the_day_s_rank(&mut tab);

    let mut tab = tab.reload();
    assert_eq!(tab.text("daily-door"), "2 days running");
    expect_patches(&mut tab, &month);
}

#[test]
fn a_saved_daily_says_when_it_is_not_todays() {
    let disk = Rc::default();
    go_to(&disk, 0, 99, 12);
    let mut tab = begin_todays(&disk, json!({}));
    tab.tap("Space");
    let tab = tab.reload();
    assert!(tab.text("notice").starts_with("Your game was saved."));
    go_to(&disk, 0, 100, 12);
    assert_eq!(tab.reload().text("notice"), "This saved game is the Daily of 4-10. It does not count for today.");
}

#[test]
fn a_cleared_day_under_other_rules_keeps_its_patch_and_stays_out_of_the_modern_table() {
    let disk = Rc::<Disk>::default();
    go_to(&disk, 0, 100, 12);
    let mut tab = Tab::on(&disk, json!({}));
    tab.open_quilt();
    tab.edit("chosenRules", "console");
    tab.click("play-daily");
    tab.wait(2100);
    finish(&mut tab);
    let mut tab = tab.reload();
    tab.open_quilt();
    let month = tab.list("month");
    tab.edit("chosenRules", "console");
    clear_the_day_s_rank(&mut tab);

    let mut tab = tab.reload();
    tab.open("daily");
    assert!(!tab.shows("has-people") && !tab.shows("shows-medal"));
    expect_patches(&mut tab.reload(), &month);
}

#[test]
fn a_streak_that_went_by_utc_goes_on_in_seoul() {
    let disk = Rc::<Disk>::default();
    // These were the mornings of the 99th and the 100th there.
    play_at(&disk, 0, 98, 23);
    play_at(&disk, 0, 99, 23);
    leave_only_ranks(&disk);
    go_to(&disk, SEOUL, 101, 8);
    assert_eq!(door(&disk), "2 days running");
    play_at(&disk, SEOUL, 101, 8);
    assert_eq!(door(&disk), "3 days running");
}

#[test]
fn a_day_in_screen_reader_mode_counts_for_the_streak_and_does_not_rank() {
    let disk = Rc::default();
    play_at(&disk, 0, 99, 12);
    Tab::on(&disk, json!({})).edit("spoken", "true");
    go_to(&disk, 0, 100, 12);
    let mut tab = begin_todays(&disk, json!({}));
    finish(&mut tab);
    assert_eq!((tab.ranks().len(), door(&disk)), (0, "2 days running".into()));
}

#[test]
fn an_earlier_day_gives_a_patch_but_no_rank_and_no_streak() {
    let disk = Rc::default();
    play_at(&disk, 0, 100, 12);
    let mut tab = Tab::on(&disk, json!({}));
    tab.open_quilt();
    tab.click_on("show-day", "99");
    tab.click("play-earlier");
    tab.wait(2100);
    finish(&mut tab);
    let code = tab.code();
    assert_eq!(tab.text("result-note"), "This game does not rank. It was an earlier day's Daily.");
    assert_eq!(door(&disk), "Played today");

    tab.open_quilt();
    tab.wait(1);
    let days_with = |test: fn(&chagok_app::markup::view::Row) -> bool| {
        Vec::from_iter(tab.rows("month").into_iter().filter(test).map(|row| row.key))
    };
    assert_eq!(days_with(|row| !row.kind.is_empty()), ["99", "100"]);
    assert_eq!(days_with(|row| row.is_disabled).len(), 19);
    assert_eq!(tab.app.scene().unwrap().insets.iter().filter(|patch| patch.columns() > 1).count(), 2);
    tab.click("watch-day");
    assert!(tab.shows("watching") && tab.code() == code);
}

#[test]
fn a_result_names_its_medal_and_the_distance_to_the_next() {
    let mut tab = begin_todays(&Rc::default(), json!({}));
    while tab.game().state().tally.score < 2_000 {
        tab.wait(300);
        tab.place_well();
    }
    tab.click("give-up");
    let short = 10_000 - tab.game().state().tally.score;
    assert_eq!(tab.list("medals"), [["Bronze"]]);
    assert_eq!(tab.text("medal-note").replace(',', ""), format!("{short} to silver"));
}

fn median_score_of(rival: u32) -> i64 {
    let mut scores = Vec::from_iter((0..21).map(|seed| {
        let mut game = Game::new(Rc::new(Setup { rival, ..Setup::new(rules("modern"), Mode::Daily, seed) }));
        let mut bot = Rival::default();
        while game.ending().is_none() {
            game.advance(bot.due());
            if let Some(action) = bot.next_move(&game) {
                game.input(Input::Step(action));
            }
        }
        game.state().tally.score
    }));
    scores.sort();
    println!("The median score of rival {rival} is {}.", scores[10]);
    scores[10]
}

mod long {
    use super::*;

    #[test]
    fn each_medal_is_earned_by_a_rival() {
        let scores = [1, 2, 3].map(median_score_of);
        assert_eq!(scores.map(|score| Medal::of(score).unwrap().name), ["bronze", "silver", "gold"]);
        let mut all_scores = scores.into_iter().chain((4..=RIVALS).map(median_score_of));
        assert!(all_scores.any(|score| Medal::after(score).is_none()), "no rival earns the highest medal");
    }
}

#[test]
fn a_daily_that_is_chosen_on_a_page_with_a_seed_is_the_day_s() {
    let disk = Rc::default();
    let mut chosen = Tab::on(&disk, json!({ "rules": "modern", "seed": "42" }));
    chosen.edit("mode", "daily");
    assert_eq!(chosen.game().setup, begin_todays(&disk, json!({})).game().setup);
}

#[test]
fn the_notice_about_a_game_that_was_put_aside_leaves_the_board() {
    let mut tab = Tab::new(json!({ "rules": "modern" }));
    tab.start();
    tab.tap("Space");
    tab.open_quilt();
    tab.click("play-daily");
    assert!(tab.shows("noticed"));
    tab.wait(5000);
    assert!(!tab.shows("noticed"));
}

#[test]
fn a_daily_needs_a_block_to_count() {
    let disk = Rc::default();
    let mut tab = begin_todays(&disk, json!({}));
    tab.click("give-up");
    assert_eq!((tab.ranks().len(), door(&disk)), (0, "New today".into()));
}

#[test]
fn a_daily_that_ends_after_midnight_opens_on_its_own_day_and_leads_back_there() {
    const LAST_OF_JANUARY: i64 = 30;
    let disk = Rc::default();
    go_to(&disk, 0, LAST_OF_JANUARY, 23);
    let mut tab = begin_todays(&disk, json!({}));
    go_to(&disk, 0, LAST_OF_JANUARY + 1, 0);
    finish(&mut tab);
    tab.open_quilt();
    tab.wait(1);
    let sewn =
        |tab: &Tab| Vec::from_iter(tab.rows("month").into_iter().filter(|row| !row.kind.is_empty()).map(|row| row.key));
    assert_eq!(sewn(&tab), ["30"]);
    tab.click("watch-day");
    tab.click("close-replay");
    assert_eq!(sewn(&tab), ["30"]);
}

#[test]
fn the_month_turns_forward_again_over_a_replay_that_has_ended() {
    let mut tab = Tab::new(json!({ "replay": finished_code(json!({})) }));
    tab.click("pause");
    tab.edit("position", &u32::MAX.to_string());
    tab.open_quilt();
    assert_eq!(["replay-ended", "shows-this-month"].map(|flag| tab.shows(flag)), [true, true]);
    tab.click_on("turn-month", "back");
    assert_eq!(["replay-ended", "shows-this-month"].map(|flag| tab.shows(flag)), [true, false]);
}

#[test]
fn a_day_that_is_too_old_is_not_offered() {
    let disk = Rc::default();
    go_to(&disk, 0, 1000, 12);
    let mut tab = Tab::on(&disk, json!({}));
    tab.open_quilt();
    for (day, is_offered) in [("990", true), ("600", false)] {
        while !tab.rows("month").iter().any(|row| row.key == day) {
            tab.click_on("turn-month", "back");
        }
        tab.click_on("show-day", day);
        assert_eq!([tab.shows("is-earlier"), tab.text("result-note").contains("still play")], [is_offered; 2]);
    }
}

#[test]
fn an_idle_start_screen_wakes_at_midnight_for_the_new_door() {
    let disk = Rc::default();
    play_at(&disk, SEOUL, 100, 23);
    let mut tab = Tab::on(&disk, json!({ "mode": "daily" }));
    let seed = tab.game().setup.seed;
    assert_eq!(tab.app.deadline(), Some(HOUR_MS));
    go_to(&disk, SEOUL, 101, 0);
    tab.send(Message::Alarm);
    assert_ne!(tab.game().setup.seed, seed);
}
