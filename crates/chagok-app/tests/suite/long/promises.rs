//! What must hold across any one step of the machine, beside that no game is lost.

use super::machine::{RULE_FILE_NAME, Step, ranks_on, saved_on};
use crate::harness::*;
use chagok_play::origin::Origin;
use chagok_testing::support::*;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// Counts how often each promise was put to the test.
#[derive(Debug, Default)]
pub struct Trials(RefCell<BTreeMap<&'static str, u32>>);

impl Trials {
    fn note(&self, promise: &'static str) {
        *self.0.borrow_mut().entry(promise).or_default() += 1;
    }

    pub fn tried(&self) -> Vec<&'static str> {
        self.0.borrow().keys().copied().collect()
    }
}

pub struct Before {
    ranked_ids: BTreeSet<String>,
    shown_ids: BTreeSet<String>,
    game_id: Option<String>,
    /// The start screen offered these rules, this mode and this level.
    offer: Option<Json>,
    /// That panel has a Play of its own.
    is_on_two_players: bool,
    is_on_result: bool,
    is_over_branch: bool,
    settings: Option<String>,
    wins: Vec<u32>,
}

impl Before {
    pub fn of(tab: &Tab) -> Self {
        let play = tab.screen().play();
        let is_on_result = tab.panel() == Some("result");
        Self {
            ranked_ids: ranked_ids(tab),
            shown_ids: tab.rows("ranks").into_iter().map(|row| row.key).collect(),
            game_id: game_id(tab),
            offer: (tab.screen().is_start() && tab.shows("loaded")).then(|| choices(tab)),
            is_on_two_players: tab.panel() == Some("two-players"),
            is_on_result,
            is_over_branch: is_on_result && play.is_some_and(|play| matches!(play.origin(), Origin::Branch(_))),
            settings: settings(tab),
            wins: wins(tab),
        }
    }

    /// `has_new_rules` says that a rule file was opened, and that nothing has been chosen or begun since.
    pub fn check(&self, step: &Step, tab: &Tab, has_new_rules: bool, trials: &Trials) {
        let has_begun_another = game_id(tab).is_some() && game_id(tab) != self.game_id;
        match step {
            Step::ClearShownRanks if ranked_ids(tab) != self.ranked_ids => {
                trials.note("erasing");
                assert!(self.ranked_ids.difference(&ranked_ids(tab)).all(|id| self.shown_ids.contains(id)));
                assert!(tab.shows("can-put-back"), "it cannot be undone");
            }
            Step::TypeName if self.is_on_result => {
                trials.note("stray letters");
                assert_eq!((game_id(tab), settings(tab)), (self.game_id.clone(), self.settings.clone()));
            }
            Step::Click("play", _) if has_begun_another => self.check_new_game(tab, has_new_rules, trials),
            Step::FollowHints if tab.game().won() && tab.game().setup.mode == Mode::Versus => {
                trials.note("helped wins");
                assert_eq!(wins(tab), self.wins, "a win with help was counted");
            }
            _ => {}
        }
    }

    fn check_new_game(&self, tab: &Tab, has_new_rules: bool, trials: &Trials) {
        let is_from_lobby = tab.screen().play().is_some_and(|play| play.origin().is_lobby());
        if self.is_on_two_players {
            assert!(tab.screen().has_two_players());
        } else if let Some(offer) = &self.offer {
            trials.note("the offered game");
            assert_eq!(choices(tab), *offer);
        } else if has_new_rules && is_from_lobby {
            trials.note("new rules");
            assert_eq!(tab.game().rules().name, RULE_FILE_NAME);
        } else if self.is_over_branch {
            trials.note("after a branch");
            assert!(is_from_lobby);
        }
    }
}

pub fn check_backup(tab: Tab, trials: &Trials) {
    tab.disk.failure.set(None);
    let mut tab = tab.reload();
    let ranked = ranked_ids(&tab);
    let backup = tab.export();
    for game in saved_on(&tab.disk).iter().filter(|game| !ranked.contains(&game.id)) {
        trials.note("backups");
        assert!(backup.contains(&game.id), "the backup lacks a saved game");
    }
}

fn ranked_ids(tab: &Tab) -> BTreeSet<String> {
    ranks_on(&tab.disk).entries().map(|entry| entry.id.clone()).collect()
}

fn game_id(tab: &Tab) -> Option<String> {
    tab.screen().on_board().filter(|live| live.play.is_person_driving()).map(|live| live.slot.game_id.clone())
}

fn choices(tab: &Tab) -> Json {
    let setup = &tab.game().setup;
    json!([setup.rules.id, setup.mode.name(), setup.level])
}

fn settings(tab: &Tab) -> Option<String> {
    tab.disk.items.borrow().get("chagok:settings").cloned()
}

fn wins(tab: &Tab) -> Vec<u32> {
    (1..=5).map(|rival| tab.disk.progress().wins_against(rival)).collect()
}
