//! Drives `update` with random messages, reloads and storage failures, and checks after each that nothing is lost.

use super::promises::{Before, Trials, check_backup};
use crate::harness::*;
use crate::names::{COMMANDS, FIELDS, PANELS};
use chagok_app::live_game::LiveGame;
use chagok_app::page::effect::ElementEvent;
use chagok_base::device::DAY_MS;
use chagok_base::json;
use chagok_engine::replay::{Replay, Run};
use chagok_profile::ranks::Ranks;
use chagok_profile::replica::Document;
use chagok_profile::request::Failure;
use chagok_profile::saved_game::{Journal, SavedGame};
use chagok_testing::generators::check;
use chagok_testing::support::*;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;
use std::collections::BTreeSet;

pub const RULE_FILE_NAME: &str = "Mine";

#[derive(Clone, Debug)]
pub enum Step {
    Down(&'static str),
    Tap(&'static str),
    /// On the row of this number, in whichever list is on show.
    Click(&'static str, usize),
    Open(&'static str),
    Edit(&'static str, &'static str),
    Call(Call),
    Attention(Attention),
    Configure(usize),
    OpenReplay,
    PlayOnAndGiveUp,
    OpenRules,
    ClearShownRanks,
    TypeName,
    FollowHints,
    NextDay,
    Wait(i64),
    /// Whether localStorage is full, and how IndexedDB fails. With both failing, nothing could be kept.
    Storage(bool, Option<Failure>),
    Slow(bool),
    Reload,
}

fn pages() -> Vec<Json> {
    thread_local!(static CODE: String = finished_code(json!({ "rules": "modern", "mode": "ultra" })));
    vec![
        json!({}),
        json!({ "rules": "modern" }),
        json!({ "rules": "console", "mode": "sprint" }),
        json!({ "rules": "modern", "demo": "" }),
        json!({ "fumen": "v115@vhB3JJUsB" }),
        json!({ "goal": "lines:1", "queue": "IO" }),
        json!({ "level": "x" }),
        json!({ "replay": "Cut" }),
        json!({ "replay": CODE.with(String::clone) }),
        json!({ "rules": "modern", "mode": "versus" }),
        json!({ "mode": "daily" }),
        json!({ "contest": "Cup", "rules": "modern" }),
        json!({ "rival": "friend" }),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let keys =
        "ArrowLeft ArrowRight ArrowDown ArrowUp Space KeyZ KeyC KeyA KeyU KeyH KeyP Enter KeyB KeyN Escape KeyR Tab";
    let keys = select(keys.split(' ').collect::<Vec<_>>());
    let fields = Vec::from_iter(FIELDS.iter().copied());
    let values =
        vec!["0", "1", "11", "true", "modern", "console", "practice", "dig", "daily", "sprint", "versus", "retro"];
    let calls = vec![
        Call::Start,
        Call::Pause,
        Call::Resume,
        Call::Resume,
        Call::Hint,
        Call::Act(Drop),
        Call::Act(Undo),
        Call::Seek(90),
    ];
    let attentions =
        vec![Attention::Lost, Attention::InView(true), Attention::InView(false), Attention::TabVisible(true)];
    let failures = vec![
        (false, None),
        (false, None),
        (true, None),
        (false, Some(Failure::Full)),
        (false, Some(Failure::Unavailable)),
    ];
    let rare = vec![Step::OpenRules, Step::ClearShownRanks, Step::TypeName, Step::FollowHints, Step::NextDay];
    prop_oneof![
        4 => select(rare),
        3 => Just(Step::Click("play", 0)),
        1 => Just(Step::PlayOnAndGiveUp),
        2 => keys.clone().prop_map(Step::Down),
        8 => keys.prop_map(Step::Tap),
        8 => select(vec!["Enter", "Enter Space Space", "Space Space Space Space Space Space"]).prop_map(Step::Tap),
        10 => (select(Vec::from_iter(COMMANDS.iter().copied())), 0..3usize).prop_map(|(command, row)| Step::Click(command, row)),
        3 => select(Vec::from_iter(PANELS.iter().copied())).prop_map(Step::Open),
        2 => (select(fields), select(values)).prop_map(|(field, value)| Step::Edit(field, value)),
        3 => select(calls).prop_map(Step::Call),
        1 => select(attentions).prop_map(Step::Attention),
        1 => (0..pages().len()).prop_map(Step::Configure),
        1 => Just(Step::OpenReplay),
        5 => select(vec![1, 700, 2100, 30_000]).prop_map(Step::Wait),
        1 => select(failures).prop_map(|(full, failure)| Step::Storage(full, failure)),
        1 => any::<bool>().prop_map(Step::Slow),
        2 => Just(Step::Reload),
    ]
}

fn take(mut tab: Tab, step: &Step) -> Tab {
    match *step {
        Step::Down(key) => drop(tab.down(key)),
        Step::Tap(keys) => tab.tap(keys),
        Step::Click(command, row) => {
            let key = tab.view().lists.last().and_then(|(_, rows)| Some(rows.get(row)?.key.clone()));
            tab.click_on(command, &key.unwrap_or(["0", "forward", "2"][row].into()));
        }
        Step::Open(panel) => tab.open(panel),
        Step::Edit(field, value) => tab.edit(field, value),
        Step::Call(call) => drop(tab.call(call)),
        Step::Attention(attention) => drop(tab.send(Message::Attention(attention))),
        Step::Configure(page) => tab.configure(pages()[page].clone()),
        Step::OpenReplay => tab.open_file(pages()[8]["replay"].as_str().unwrap()),
        Step::PlayOnAndGiveUp => {
            tab = take(tab, &Step::OpenReplay);
            tab.click("play-on");
            tab.call(Call::Resume);
            tab.wait(2100);
            tab.click("give-up");
        }
        Step::OpenRules => tab.open_file(json!({ "extends": "console", "name": RULE_FILE_NAME }).to_string()),
        Step::ClearShownRanks => {
            tab.click("ask-to-clear");
            tab.click("clear-ranks");
        }
        Step::TypeName => tab.tap("KeyM KeyA KeyR KeyI KeyA"),
        Step::FollowHints => {
            while tab.screen().is_playing() && tab.shows("match") && blocks(tab.game()) < 300 {
                tab.wait(150);
                tab.follow_hint();
            }
        }
        Step::NextDay => tab.disk.date.set(tab.disk.date.get() + DAY_MS),
        Step::Wait(ms) => tab.wait(ms),
        Step::Storage(full, failure) => {
            tab.hear_answers();
            tab.disk.full.set(full);
            tab.disk.failure.set(failure);
        }
        Step::Slow(is_slow) => tab.is_slow = is_slow,
        Step::Reload => return tab.reload(),
    }
    tab
}

pub fn ranks_on(disk: &Disk) -> Ranks {
    let records = disk.records.borrow();
    let mirrors = records.iter().filter(|(key, _)| key.starts_with(Ranks::MIRROR)).filter_map(|(_, copy)| copy.text());
    let mut ranks = Ranks::default();
    for copy in disk.items.borrow().get("chagok:ranks").map(String::as_str).into_iter().chain(mirrors) {
        ranks.merge(Ranks::read(json::parse(copy).unwrap()).unwrap());
    }
    ranks
}

pub fn saved_on(disk: &Disk) -> Vec<SavedGame> {
    let (items, records) = (disk.items.borrow(), disk.records.borrow());
    let join = |key: &String| {
        let journal = items.get(key).map(|text| json::parse(text).unwrap());
        SavedGame::join(records.get(key).cloned().and_then(SavedGame::read), journal.and_then(Journal::read))
    };
    items.keys().chain(records.keys()).filter(|key| key.starts_with("chagok:game:")).filter_map(join).collect()
}

/// The game that must not vanish: its id, whether it is long, and its blocks.
fn at_stake(tab: &Tab) -> Option<(String, bool, u32)> {
    let LiveGame { play, slot } = tab.screen().in_progress()?;
    if play.is_over() || play.game().setup.objective.is_some() {
        return None;
    }
    Some((slot.game_id.clone(), play.is_long(), blocks(play.game()))).filter(|(_, _, blocks)| *blocks > 0)
}

/// Whether a step may be the player's or the page's word that a game is to end.
fn may_end(step: &Step, is_long: bool, holds_restart: bool) -> bool {
    match *step {
        Step::Click("confirm" | "give-up", _) | Step::Call(Call::Start) => true,
        Step::Click("new-game" | "restart", _) | Step::Tap("KeyR") | Step::Down("KeyR") => !is_long,
        Step::TypeName => !is_long,
        // A held restart key ends it while time passes.
        Step::Wait(_) => holds_restart,
        _ => false,
    }
}

fn leaves_choices_alone(step: &Step, tab: &Tab) -> bool {
    let has_begun = tab.effects.iter().any(|effect| matches!(effect, Effect::PauseOtherGames));
    let chooses = matches!(step, Step::Edit(..) | Step::Configure(_) | Step::Reload | Step::Click("remove-rules", _));
    !has_begun && !chooses
}

fn has_a_way_out(tab: &mut Tab) {
    tab.is_slow = false;
    tab.hear_answers();
    if tab.shows("refused") {
        tab.configure(json!({}));
    }
    for _ in 0..3 {
        tab.click("close");
    }
    tab.click("close-replay");
    tab.click("new-game");
    tab.click("keep");
    assert!(tab.state()["phase"] == "ready" && tab.panel().is_none());
    tab.click("play");
    tab.wait(2100);
    assert!(tab.shows("playing") || tab.shows("over"));
}

#[test]
fn nothing_is_lost_whatever_happens() {
    let (stakes, ranked) = (Cell::new(0), Cell::new(0));
    let trials = Trials::default();
    check(6, (0..pages().len(), prop::collection::vec(step(), 1..120)), |(page, steps)| {
        let mut tab = Tab::new(pages()[page].clone());
        let mut holds_restart = false;
        let mut has_new_rules = false;
        // Only the Ranks panel can clear a list, and chance alone seldom has it open.
        let lead_up = |step: &Step| matches!(step, Step::ClearShownRanks).then_some(&Step::Open("ranks"));
        for step in steps.iter().flat_map(|step| lead_up(step).into_iter().chain([step])) {
            let (before, ranks_before, replays_before) =
                (at_stake(&tab), ranks_on(&tab.disk), tab.disk.ids("chagok:replay:"));
            tab.effects.clear();
            holds_restart |= matches!(step, Step::Down("KeyR"));
            let promised = Before::of(&tab);
            tab = take(tab, step);
            promised.check(step, &tab, has_new_rules, &trials);
            has_new_rules = matches!(step, Step::OpenRules) || (has_new_rules && leaves_choices_alone(step, &tab));
            drop((tab.view(), tab.app.scene()));
            let ranks = ranks_on(&tab.disk);

            if let Some((id, is_long, blocks_before)) = before {
                stakes.set(stakes.get() + 1);
                let is_on_board =
                    tab.screen().in_progress().or(tab.screen().on_board()).is_some_and(|live| live.slot.game_id == id);
                let has_ended = tab.effects.iter().any(|effect| matches!(effect, Effect::Emit(ElementEvent::Over, _)));
                let is_kept = saved_on(&tab.disk)
                    .iter()
                    .any(|game| game.id == id && blocks(game.run().unwrap().game()) >= blocks_before);
                assert!(
                    is_on_board || is_kept || has_ended || ranks.has_game(&id) || may_end(step, is_long, holds_restart),
                    "{step:?} lost a game"
                );
            }

            let ids: Vec<_> = ranks.entries().map(|entry| &entry.id).collect();
            assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "a game ranks twice");
            ranked.set(ranked.get() + usize::from(ranks != ranks_before));
            let replays = tab.disk.ids("chagok:replay:");
            assert!(
                replays_before.iter().all(|id| replays.contains(id) || !ranks.has_game(id)),
                "a ranked replay went"
            );

            if let Some(code) = tab.screen().replay_code().filter(|_| tab.screen().watch().is_none()) {
                assert_eq!(Run::resume(Replay::from_code(&code).unwrap()).game(), tab.game());
            }
        }
        has_a_way_out(&mut tab);
        check_backup(tab, &trials);
    });
    assert_eq!(trials.tried().len(), 7, "{trials:?}");
    assert!(
        stakes.get() > 1000 && ranked.get() > 50,
        "{stakes:?} steps had a game at stake, and {ranked:?} ranked one"
    );
}
