//! What the buttons and fields of the markup do.

use super::attributes::number;
use super::bindings::Control;
use super::ranks::{list_id, list_parts};
use super::settings::{Spec, spec};
use super::{App, Effect, Panel, Stage};
use crate::engine::input::{Action, Input};
use crate::engine::setup::Mode;
use crate::json::Value;
use crate::named::Named;

named! {
    /// The values of `data-do`.
    pub enum Command {
        Open = "open",
        Close = "close",
        Dismiss = "dismiss",
        Play = "play",
        NewGame = "new-game",
        Pause = "pause",
        GiveUp = "give-up",
        Restart = "restart",
        Mute = "mute",
        Undo = "undo",
        Hint = "hint",
        ConfirmName = "confirm-name",
        AskToClear = "ask-to-clear",
        ClearRanks = "clear-ranks",
        Bind = "bind",
        Unbind = "unbind",
        ResetControls = "reset-controls",
        WatchStored = "watch-stored",
        WatchThis = "watch-this",
        CloseReplay = "close-replay",
        Step = "step",
        PlayOn = "play-on",
        Race = "race",
        Share = "share",
        ShareFumen = "share-fumen",
        TurnPage = "turn-page",
        Puzzle = "puzzle",
        ShowMe = "show-me",
        TryAgain = "try-again",
    }
}

fn rounded(text: &str) -> Option<u32> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    Some(number(whole)?.saturating_add(u32::from(decimals >= "5")))
}

impl App {
    /// `row` is the key of the list row that the button is in, and `value` is the button's own.
    pub fn command(&mut self, command: Command, row: &str, value: &str) {
        let index = |text| number(text).unwrap_or(0) as usize;
        self.binding = None;
        if matches!(self.panel, Some(Panel::GameMenu | Panel::HelpMenu)) && command != Command::Open {
            self.panel = None;
        }
        match command {
            Command::Open => match Panel::parse(value) {
                Some(panel) if self.panel != Some(panel) => self.open(panel),
                _ => self.close_panel(),
            },
            Command::Close => self.close_panel(),
            Command::Dismiss => self.notice = None,
            Command::Play => self.play_again(),
            Command::NewGame => self.show_start(),
            Command::Pause => self.toggle_pause(),
            Command::GiveUp => drop(self.input(Input::GiveUp)),
            Command::Restart => self.restart(),
            Command::Mute => self.set("muted", (!self.settings.flag("muted")).into()),
            Command::Undo => drop(self.act(Action::Undo)),
            Command::Hint => drop(self.hint()),
            Command::ConfirmName => {
                if let Some(outcome) = self.outcome_mut() {
                    outcome.typed_name = None;
                }
            }
            Command::AskToClear => self.asks_to_clear = !self.asks_to_clear,
            Command::ClearRanks => {
                self.ranks.sync(&mut self.store);
                self.ranks.list_mut(&self.list, "").clear();
                self.asks_to_clear = false;
                self.store_ranks();
            }
            Command::Bind => (self.binding, self.notice) = (Control::parse(row), None),
            Command::Unbind => {
                if let Some(control) = Control::parse(row) {
                    let key = self.keys_of(control).get(index(value)).map(|&key| String::from(key));
                    self.unbind(control, &key.unwrap_or_default());
                }
            }
            Command::ResetControls => self.reset_controls(),
            Command::WatchStored => self.effects.push(Effect::OpenReplay(row.into())),
            Command::WatchThis => self.watch_code(&self.replay_code().unwrap_or_default()),
            Command::CloseReplay => self.close_replay(),
            Command::Step => self.step_block(value == "forward"),
            Command::PlayOn | Command::Race => {
                let Stage::Watch(watch) = &self.stage else { return };
                let races = command == Command::Race;
                let replay = if races { watch.playback.replay.clone() } else { watch.playback.so_far() };
                self.shelve();
                if races { self.race(replay) } else { self.play_on(replay) }
            }
            Command::Share => self.share_replay(),
            Command::ShareFumen => self.share_fumen(),
            Command::TurnPage => {
                let pages = self.lobby.attributes.pages.len().max(1);
                self.lobby.fumen_page =
                    (self.lobby.fumen_page + if value == "forward" { 1 } else { pages - 1 }) % pages;
                self.show_start();
            }
            Command::Puzzle => self.open_puzzle(index(row)),
            Command::ShowMe => self.show_solution(),
            Command::TryAgain => self.try_again(index(row)),
        }
    }

    /// A field changed. Until the value is `committed` the player may still be typing it.
    pub fn change(&mut self, field: &str, value: &str, committed: bool) {
        let (list_rules, list_mode) = list_parts(&self.list).unwrap_or(("", Mode::Marathon));
        match (field, spec(field)) {
            ("name", _) => self.rename(value),
            ("rules", _) => {
                let custom = self.lobby.custom.clone().filter(|_| value == "custom");
                self.set(field, custom.as_ref().map_or(value, |rules| &rules.source).into());
            }
            ("listRules", _) => (self.list, self.asks_to_clear) = (format!("{value}/{}", list_mode.name()), false),
            ("listMode", _) => (self.list, self.asks_to_clear) = (format!("{list_rules}/{value}"), false),
            ("speed", _) => self.set_speed(number(value).unwrap_or(100)),
            ("position", _) => self.seek(number(value).unwrap_or(0)),
            (_, Spec::Flag(_)) => self.set(field, (value == "true").into()),
            (_, Spec::Choice(names)) => {
                self.set(field, names.iter().find(|&&name| name == value).map_or("", |name| name).into())
            }
            (_, Spec::Number { least, most, .. }) => {
                let most = if field == "level" { self.lobby.preview.rules().levels.highest_start } else { most };
                // Handling copied from other games is in frames, so it comes with decimals.
                match if field == "level" { number(value) } else { rounded(value) } {
                    Some(number) if (least..=most).contains(&number) => self.set(field, number.into()),
                    typed if committed => {
                        self.set(field, typed.unwrap_or(self.settings.number(field)).clamp(least, most).into());
                        self.notify(sentence!("notice.range", self.texts.of("option", &field), least, most));
                    }
                    _ => {}
                }
            }
            (_, Spec::Text) => {}
        }
    }

    /// Changes and stores one setting.
    pub(super) fn set(&mut self, name: &str, value: Value) {
        let mut changes = Value::EMPTY_MAP;
        changes.set(name, value);
        self.set_all(&changes);
    }

    pub(super) fn set_all(&mut self, changes: &Value) {
        let (handling, before) = (self.settings.handling(), self.lobby.preview.setup.clone());
        self.settings.change(&mut self.store, changes);
        self.refresh_preview();
        if self.settings.handling() != handling {
            let handling = Input::Handling(self.settings.handling());
            self.input(handling);
        }
        if self.is_demo() && self.lobby.preview.setup.rules.id != before.rules.id {
            self.start_demo();
        }
    }

    pub fn open(&mut self, panel: Panel) {
        self.pause();
        (self.panel, self.notice, self.asks_to_clear) = (Some(panel), None, false);
        match panel {
            Panel::Ranks | Panel::Result => {
                self.ranks.sync(&mut self.store);
                let mode = Some(self.game().setup.mode).filter(|&mode| mode != Mode::Practice);
                self.list = list_id(self.game().rules(), mode.unwrap_or(Mode::Marathon));
            }
            Panel::Replays => self.effects.push(Effect::ListReplays),
            Panel::Puzzles if self.puzzles.is_empty() => self.effects.push(Effect::LoadPuzzles),
            Panel::Review => self.start_review(),
            _ => {}
        }
    }

    /// Goes back to the panel that this one is reached from.
    pub fn close_panel(&mut self) {
        let has_result = self.play().is_some_and(|play| play.is_over() && play.run.game().setup.goal.is_none());
        self.binding = None;
        match self.panel.take() {
            Some(Panel::Review | Panel::Share) if has_result => self.open(Panel::Result),
            _ => self.set_tab_visible(true),
        }
    }

    /// A click on the board closes a menu, but not a panel.
    pub fn close_menu(&mut self) {
        if matches!(self.panel, Some(Panel::GameMenu | Panel::HelpMenu)) {
            self.close_panel();
        }
    }
}
