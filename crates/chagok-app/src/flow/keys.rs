//! Decides what a key or a gamepad button means in the current state.
//! Keys that the game does not use are left to the page.

use super::App;
use crate::input::event::{Click, Key, PadButton, Source, Target};
use crate::input::guard::Judgement;
use crate::markup::commands::ScreenCommand;
use crate::page::effect::{Effect, MenuMove};
use crate::panels::controls::Controls;
use crate::panels::panel::OpenPanel;
use crate::panels::result::ResultPanel;
use crate::panels::two_players::TwoPlayers;
use crate::screen::Screen;
use crate::stage::Stage;
use crate::tables::drawer::Drawer;
use crate::words::keys::KeyNames;
use chagok_engine::side::Side;
use chagok_play::phase::Pause;
use chagok_play::play::Play;
use chagok_profile::bindings::{Bindings, Control, binding_name, is_button};
use chagok_profile::keyset::Keyset;
use chagok_profile::settings::Settings;

/// What a gamepad's button does outside play.
enum MenuButton {
    Move(MenuMove),
    Back,
    Start,
}

impl App {
    /// Returns whether the game consumed the key. Gamepad buttons come here too, as keys with another source.
    pub(super) fn key_down(&mut self, key: &Key, source: Source) -> bool {
        let name = binding_name(&key.code);
        if key.meta || name == "Meta" {
            // macOS sends no keyup for a key that is released while Meta is down.
            self.stage.release_keys();
            return false;
        }
        if name == "Tab" {
            self.stage.stop_listening();
            if self.stage.screen().is_playing() {
                self.stage.pause(Pause::Asked);
            }
            return false;
        }
        if self.bind_key(key) {
            return true;
        }
        if is_shortcut(key, self.profile.settings.bindings()) || self.stage.is_refused() {
            return false;
        }
        self.try_key(key) || self.use_key(key, source)
    }

    pub(super) fn pad_down(&mut self, pressed: PadButton) {
        let is_choosing_sides = self.stage.shows::<TwoPlayers>();
        if is_choosing_sides || self.stage.screen().has_two_players() {
            let has_taken_a_side = self.stage.pads_mut().offer(pressed.pad);
            if has_taken_a_side && !self.stage.screen().is_running() {
                return;
            }
        }
        let (key, source, now) = (Key::plain(&pressed.code()), Source::Button(pressed), self.stage.now());
        let is_being_bound = self.stage.panel_as().is_some_and(Controls::is_listening);
        let is_in_menus = !self.stage.screen().takes_game_keys() && !is_being_bound;
        let Some(menu_button) = in_menus(pressed.button).filter(|_| is_in_menus) else {
            self.key_down(&key, source);
            return;
        };

        // The button that rotates the block also presses Play, so guard against presses left over from the game.
        let (side, control) = binding_of(&key.code, &source, &self.stage, &self.profile.settings);
        if self.stage.guard_mut().judge_key(&key, control, false, now) == Judgement::Swallow {
            return;
        }
        match menu_button {
            MenuButton::Move(step) => self.outbox.push_effect(Effect::MoveInMenu(step)),
            MenuButton::Back => self.click(&Click::of(ScreenCommand::Close)),
            MenuButton::Start if self.stage.screen().is_start() && self.stage.panel().is_some() => {
                self.outbox.push_effect(Effect::MoveInMenu(MenuMove::Press));
            }
            MenuButton::Start => self.press(source, side, Control::Play),
        }
    }

    /// Passes the key to the Controls panel if that is waiting for one to bind. Returns whether it was.
    fn bind_key(&mut self, key: &Key) -> bool {
        let Some(panel) = self.stage.panel_as_mut::<Controls>() else { return false };
        let is_listening = panel.is_listening();
        if is_listening && !key.repeat && !key.code.is_empty() {
            let names = KeyNames::new(&self.texts, &self.surroundings);
            panel.bind_key(&key.code, &mut self.profile.settings, names, &mut self.outbox);
        }
        is_listening
    }

    /// Passes the key to the test board in Controls. Returns whether the board took it.
    fn try_key(&mut self, key: &Key) -> bool {
        let (keyset, settings) = (self.stage.keyset_on_show(), &self.profile.settings);
        let Some(test_board) = self.stage.test_board_mut().filter(|_| key.target == Target::TestBoard) else {
            return false;
        };
        let Some(action) = settings.bindings_of(keyset).control_of(&key.code).and_then(Control::action) else {
            return false;
        };
        if !key.repeat {
            test_board.press(action, settings.handling_of(keyset));
        }
        true
    }

    /// Presses the control bound to the key. Returns whether the key was used, or swallowed as accidental.
    fn use_key(&mut self, key: &Key, source: Source) -> bool {
        let (now, stage) = (self.stage.now(), &mut self.stage);
        let (side, mut control) = binding_of(&key.code, &source, stage, &self.profile.settings);
        // On the result panel the player may start typing a name, wherever the focus is.
        if key.types_a_letter() && stage.shows::<ResultPanel>() {
            if key.target != Target::Text {
                stage.guard_mut().note_stray_letter(now);
                return true;
            }
            control = control.filter(|control| control.action().is_some());
        }

        let is_held = stage.held().is_down(&source);
        let control = match (stage.guard_mut().judge_key(key, control, is_held, now), control) {
            (Judgement::Swallow, _) => return true,
            (Judgement::Restart, _) => Control::Restart,
            (Judgement::Pass, _) if key.code == "Escape" && self.tables.drawer.is_open() => {
                self.tables.drawer = Drawer::Done;
                return true;
            }
            (Judgement::Pass, _) if key.code == "Escape" && (stage.panel().is_some() || stage.can_return_to_list()) => {
                self.click(&Click::of(ScreenCommand::Close));
                return true;
            }
            (Judgement::Pass, Some(control)) if is_wanted(control, key, stage.screen(), stage.panel()) => control,
            (Judgement::Pass, _) => return false,
        };
        // The game does its own auto-repeat. Only stepping through a replay uses the system's key repeat.
        let steps_replay = stage.screen().watch().is_some() && matches!(control, Control::Left | Control::Right);
        if !key.repeat || steps_replay {
            self.press(source, side, control);
        }
        true
    }
}

/// Returns the side that a key or a button belongs to, and the control that it is bound to.
fn binding_of(code: &str, source: &Source, stage: &Stage, settings: &Settings) -> (Side, Option<Control>) {
    let alone = settings.bindings().control_of(code);
    let screen = stage.screen();
    // Two-player bindings last just past the end of a match, so that the right player's late drop does not press Play.
    if !screen.has_two_players() || !(screen.is_running() || stage.guard().is_in_aftermath()) {
        return (Side::First, alone);
    }
    for side in Side::BOTH {
        let is_others_pad =
            matches!(source, Source::Button(pressed) if stage.pads().side_of(pressed.pad) != Some(side));
        if !is_others_pad && let Some(control) = settings.bindings_of(Keyset::of(side)).control_of(code) {
            return (side, Some(control));
        }
    }
    (Side::First, alone.filter(|control| matches!(control, Control::Pause | Control::Mute)))
}

/// Whether the key is a browser shortcut. A modifier that the player has bound counts as an ordinary key.
fn is_shortcut(key: &Key, bindings: &Bindings) -> bool {
    (key.control && bindings.control_of("Control").is_none()) || (key.alt && bindings.control_of("Alt").is_none())
}

/// Whether the control applies to the current screen and panel.
fn is_wanted(control: Control, key: &Key, screen: &Screen, panel: Option<&OpenPanel>) -> bool {
    let own_play = screen.play().filter(|play| play.is_person_driving());
    if screen.takes_game_keys() {
        let is_counting = own_play.is_some_and(Play::is_counting);
        return control != Control::Play && !(control == Control::Restart && is_counting);
    }
    if panel.is_none() && own_play.is_some_and(Play::waits_for_key) && control.action().is_some() {
        return true;
    }
    if belongs_to_widget(key) {
        return false;
    }
    let is_in_panel = panel.is_some_and(|panel| !panel.offers_a_game);
    match control {
        Control::Mute => true,
        Control::Pause => !screen.is_start() && (!is_in_panel || is_button(&key.code)),
        _ if is_in_panel => false,
        Control::Play => true,
        Control::Left | Control::Right | Control::Drop => screen.watch().is_some(),
        Control::Undo => own_play.is_some_and(|play| play.game().can_undo()),
        Control::Restart | Control::ReadStack | Control::ReadQueue => screen.play().is_some() && !screen.is_demo(),
        _ => false,
    }
}

/// Whether the focused button or field needs this key itself.
fn belongs_to_widget(key: &Key) -> bool {
    let presses = matches!(binding_name(&key.code), "Enter" | "Space");
    match key.target {
        Target::Board | Target::TestBoard => false,
        Target::Text => true,
        Target::Button => presses,
        Target::Field => presses || key.code.starts_with("Arrow"),
    }
}

fn in_menus(button: u32) -> Option<MenuButton> {
    Some(match button {
        PadButton::A => MenuButton::Move(MenuMove::Press),
        PadButton::B => MenuButton::Back,
        PadButton::START => MenuButton::Start,
        PadButton::UP | PadButton::STICK_UP => MenuButton::Move(MenuMove::Step { forward: false }),
        PadButton::DOWN => MenuButton::Move(MenuMove::Step { forward: true }),
        PadButton::LEFT => MenuButton::Move(MenuMove::Adjust { up: false }),
        PadButton::RIGHT => MenuButton::Move(MenuMove::Adjust { up: true }),
        _ => return None,
    })
}
