//! What a key, a gamepad button or a thumb button does at this moment.

use super::bindings::{Control, binding_name};
use super::play::is_long;
use super::{App, Effect, Instant, Panel, Stage};
use crate::engine::input::{Action, Input};

/// A long game is thrown away only by holding the restart key.
const RESTART_HOLD_MS: Instant = 600;

/// What has the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Board,
    /// A button or a link, to which Enter and Space belong.
    Button,
    /// A field that takes no letters.
    Field,
    Text,
}

#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub code: &'a str,
    /// The system's own repeat.
    pub repeat: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
    pub target: Target,
}

#[derive(Default)]
pub struct Keys {
    /// Each with the code of the key, button or finger that holds it.
    pub held: Vec<(String, Control)>,
    /// The keys that the last game was played with.
    pub used: Vec<String>,
    /// Nothing has been typed since the game ended.
    pub untouched: bool,
    pub restart_at: Option<Instant>,
    pub last_count: Instant,
}

impl Keys {
    pub fn release_all(&mut self) {
        self.held.clear();
        self.restart_at = None;
    }
}

impl App {
    /// Returns whether the key is the game's. Any other is left to the page.
    pub fn key_down(&mut self, key: Key) -> bool {
        let name = binding_name(key.code);
        if key.meta || name == "Meta" {
            // macOS sends no keyup for a key that is released while Meta is down.
            self.release_keys();
            return false;
        }
        if name == "Tab" {
            self.binding = None;
            if self.is_playing() {
                self.pause();
            }
            return false;
        }
        if let Some(control) = self.binding {
            if !key.repeat && !name.is_empty() {
                self.binding = None;
                if name != "Escape" || control == Control::Pause {
                    self.bind(control, name);
                }
            }
            return true;
        }
        if key.control && self.control_of("Control").is_none() || key.alt && self.control_of("Alt").is_none() {
            return false;
        }
        if self.is_left_over(key) {
            return true;
        }
        self.keys.untouched = false;
        if name == "Escape" && self.panel.is_some() {
            self.close_panel();
            return true;
        }
        let Some(control) = self.control_of(name).filter(|&control| self.wants(control, key)) else { return false };
        if !key.repeat {
            self.press(key.code, control);
        }
        true
    }

    /// `source` names what pressed it, for `release`.
    pub fn press(&mut self, source: &str, control: Control) {
        self.release(source);
        self.keys.held.push((source.into(), control));
        if self.is_playing() {
            if !self.keys.used.iter().any(|used| used == source) && !source.starts_with("touch") {
                self.keys.used.push(source.into());
            }
            self.keys.untouched = true;
        }
        let watching = matches!(self.stage, Stage::Watch(_));
        match control {
            Control::Left | Control::Right if watching => self.step_block(control == Control::Right),
            Control::Drop if watching => self.toggle_pause(),
            Control::Pause => self.toggle_pause(),
            Control::Play => self.proceed(),
            Control::Restart if self.is_long_game() => self.keys.restart_at = Some(self.now + RESTART_HOLD_MS),
            Control::Restart => self.restart(),
            Control::Mute => self.set("muted", (!self.settings.flag("muted")).into()),
            Control::Hint => drop(self.hint()),
            Control::ReadStack => self.read_stack(),
            Control::ReadQueue => self.read_queue(),
            _ => {
                if let Some(action) = control.action().filter(|&action| self.is_playing() || action == Action::Undo) {
                    self.skip_hidden_rows(action);
                    self.input(Input::Press(action));
                }
            }
        }
    }

    /// Returns whether it held anything.
    pub fn release(&mut self, source: &str) -> bool {
        let Some(index) = self.keys.held.iter().position(|(holder, _)| holder == source) else { return false };
        let (_, control) = self.keys.held.remove(index);
        if self.keys.held.iter().all(|(_, other)| *other != control) {
            if control == Control::Restart {
                if self.keys.restart_at.take().is_some() {
                    self.effects.push(Effect::Callout(self.texts.get("message.hold-to-restart").into()));
                }
            } else if let Some(action) = control.action().filter(|action| action.repeats() && self.is_playing()) {
                self.input(Input::Release(action));
            }
        }
        true
    }

    /// The obvious next thing: resume what is paused, or else play.
    pub fn proceed(&mut self) {
        if matches!(self.stage, Stage::Watch(_)) || self.has_game_in_progress() {
            self.toggle_pause();
        } else if !self.is_left_over_button() {
            self.play_again();
        }
    }

    /// Whether gamepad buttons should move the focus rather than the block.
    pub fn is_in_menus(&self) -> bool {
        self.binding.is_none() && !self.takes_game_keys()
    }

    pub(super) fn charge_held_keys(&mut self) {
        for (_, control) in self.keys.held.clone() {
            if let Some(action) = control.action().filter(|action| action.repeats()) {
                self.input(Input::Charge(action));
            }
        }
    }

    pub(super) fn restart_if_held(&mut self) {
        if self.keys.restart_at.take_if(|at| *at <= self.now).is_some() {
            self.restart();
        }
    }

    pub(super) fn play_again(&mut self) {
        match self.next_puzzle().filter(|_| self.game().won()) {
            Some(next) => self.open_puzzle(next),
            None if self.play().is_some_and(|play| play.rival.is_some() || play.puzzle.is_some()) => self.restart(),
            None => self.start_or_count_down(),
        }
    }

    fn takes_game_keys(&self) -> bool {
        self.is_playing() || self.counts_left().is_some()
    }

    fn wants(&self, control: Control, key: Key) -> bool {
        let in_panel = self.panel.is_some_and(|panel| panel != Panel::Result);
        let is_widgets = match key.target {
            Target::Board => false,
            Target::Text => true,
            Target::Button => matches!(binding_name(key.code), "Enter" | "Space"),
            Target::Field => key.code == "Space" || key.code.starts_with("Arrow"),
        };
        match control {
            Control::Play | Control::Restart if self.counts_left().is_some() => false,
            Control::Play if self.is_playing() => false,
            _ if self.takes_game_keys() => true,
            _ if is_widgets || self.error.is_some() => false,
            Control::Mute => true,
            Control::Pause => !matches!(self.stage, Stage::Start) && (!in_panel || key.code.starts_with("Pad")),
            _ if in_panel => false,
            Control::Play => true,
            Control::Left | Control::Right | Control::Drop => matches!(self.stage, Stage::Watch(_)),
            Control::Undo => self.is_players_game() && self.game().can_undo(),
            Control::Restart | Control::ReadStack | Control::ReadQueue => self.play().is_some() && !self.is_demo(),
            _ => false,
        }
    }

    fn is_long_game(&self) -> bool {
        self.has_game_in_progress() && self.game().setup.goal.is_none() && is_long(self.game())
    }

    fn release_keys(&mut self) {
        self.keys.release_all();
        if self.is_playing() {
            self.input(Input::ReleaseAll);
        }
    }

    /// A puzzle does not show the empty rows in the middle, so Down passes them at once.
    pub(super) fn skip_hidden_rows(&mut self, action: Action) {
        if action == Action::Down && !self.settings.flag("spoken") {
            for _ in 0..super::picture::hidden_rows_below_block(self.game()) {
                self.input(Input::Step(Action::Fall));
            }
        }
    }
}
