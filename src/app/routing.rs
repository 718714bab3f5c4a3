//! Hands each key, click and edit to the part that it is for.

use super::App;
use super::attributes::number;
use super::clock::Instant;
use super::effect::{Delivery, Effect, Favour};
use super::go::{Go, Leaving};
use super::input::bindings::{Control, binding_name};
use super::input::gesture::{Gesture, Touch};
use super::input::guard::{Hands, Verdict};
use super::input::held::Held;
use super::input::keys::{self, MenuButton};
use super::message::{Click, Edit, Finger, Key, Target};
use super::names::{Command, Entry, Field, Number, Panel, Switch};
use super::overlay::controls::Controls;
use super::overlay::share::Shared;
use super::overlay::{Overlay, Question, options};
use super::profile::rule_files;
use super::screen::Screen;
use super::screen::play::{Why, speech};
use crate::engine::input::{Action, Input};
use crate::engine::mode::Mode;
use crate::engine::replay::{Mark, Run};
use crate::engine::setup::RIVALS;
use crate::named::Named;

/// A long game is thrown away only by holding the restart key.
const RESTART_HOLD_MS: Instant = 600;

impl App {
    pub(super) fn key_down(&mut self, key: &Key) -> bool {
        let (name, bindings) = (binding_name(&key.code), &self.profile.settings.bindings);
        if key.meta || name == "Meta" {
            // macOS sends no keyup for a key that is released while Meta is down.
            self.held = Held::default();
            if let Some(play) = self.screen.play_mut() {
                play.run.release_keys();
            }
            return false;
        }
        if name == "Tab" {
            self.stop_listening();
            if self.screen.is_playing() {
                self.pause(Why::Asked);
            }
            return false;
        }
        if let Some(Overlay::Controls(controls @ Controls::Listening(_))) = &mut self.overlay {
            if !key.repeat && !name.is_empty() {
                controls.hear(&key.code, &mut self.profile.settings, &mut self.world);
            }
            return true;
        }
        let is_shortcut =
            key.control && bindings.control_of("Control").is_none() || key.alt && bindings.control_of("Alt").is_none();
        if is_shortcut || self.is_refused() {
            return false;
        }
        let control = bindings.control_of(&key.code);
        if let (Target::Trial, Some(trial), Some(action)) =
            (key.target, &mut self.trial, control.and_then(Control::action))
        {
            if !key.repeat {
                trial.press(action, self.profile.settings.handling());
            }
            return true;
        }
        let control = match self.guard.judge_key(key, control, self.held.has(&key.code), self.world.now) {
            Verdict::Swallow => return true,
            Verdict::Control(control) => Some(control),
            Verdict::Pass if name == "Escape" && self.overlay.is_some() => {
                self.go(Go::Back);
                return true;
            }
            Verdict::Pass => control
                .filter(|&control| keys::wants(control, key, &self.screen, self.overlay.as_ref().map(Overlay::panel))),
        };
        let scrubs = self.screen.watch().is_some() && matches!(control, Some(Control::Left | Control::Right));
        if let Some(control) = control.filter(|_| !key.repeat || scrubs) {
            self.press(&key.code, control, Hands::Keys);
        }
        control.is_some()
    }

    pub(super) fn pad_down(&mut self, button: u32) {
        let key = Key::plain(&format!("Pad{button}"));
        let is_heard =
            self.screen.takes_game_keys() || matches!(self.overlay, Some(Overlay::Controls(Controls::Listening(_))));
        let control = self.profile.settings.bindings.control_of(&key.code);
        match keys::in_menus(button).filter(|_| !is_heard) {
            None if button == keys::STICK_UP => {}
            None => drop(self.key_down(&key)),
            // The button that turns is also the one that presses Play.
            Some(_) if matches!(self.guard.judge_key(&key, control, false, self.world.now), Verdict::Swallow) => {}
            Some(MenuButton::Navigate(navigation)) => self.world.cause(Effect::Navigate(navigation)),
            Some(MenuButton::Back) => self.go(Go::Back),
            Some(MenuButton::Start) => self.press(&key.code, Control::Play, Hands::Keys),
        }
    }

    pub(super) fn thumb(&mut self, source: &str, control: Control) {
        if self.screen.takes_game_keys() {
            self.press(source, control, Hands::Fingers);
        }
    }

    /// Returns whether it held anything.
    pub(super) fn release(&mut self, source: &str) -> bool {
        if let (Some(trial), Some(action)) =
            (&mut self.trial, self.profile.settings.bindings.control_of(source).and_then(Control::action))
        {
            trial.game.input(Input::Release(action));
            return true;
        }
        let Some((control, is_free)) = self.held.release(source) else { return false };
        if is_free && control == Control::Restart && self.held.restart_at.take().is_some() {
            self.world.call_out("message.hold-to-restart");
        }
        if let (Some(action), Some(play)) =
            (control.action(), self.screen.play_mut().filter(|play| is_free && play.is_playing()))
        {
            play.input(Input::Release(action), &mut self.world);
        }
        true
    }

    pub(super) fn finger(&mut self, finger: Finger, touch: Touch) {
        let Some(play) = self.screen.play_mut().filter(|play| play.is_playing()) else {
            if matches!(finger, Finger::Down(_) | Finger::Tap) {
                self.guard.note_tap(self.world.now);
            }
            return;
        };
        let (blocks, actions) = match (finger, &mut self.held.gesture) {
            (Finger::Down(cell), gesture) => {
                return *gesture = Some(Gesture::new(touch, cell, play.game().progress().tally.blocks));
            }
            (Finger::Move, Some(gesture)) => (gesture.blocks, gesture.drag(touch)),
            (Finger::Up, Some(gesture)) => (gesture.blocks, gesture.lift(touch)),
            _ => return,
        };
        self.guard.note_play(Hands::Fingers);
        for action in actions {
            // A drag never locks a block.
            let would_lock = action == Action::Down && play.game().falling().is_none_or(|falling| falling.resting);
            if play.is_playing() && play.game().progress().tally.blocks == blocks && !would_lock {
                play.swipe(action, self.profile.settings.is_on(Switch::Spoken), &mut self.world);
            }
        }
    }

    pub(super) fn click(&mut self, click: &Click) {
        if self.guard.admits(click, self.world.now) {
            self.guard.stand_down();
            self.command(click);
        }
    }

    pub(super) fn edit(&mut self, field: Field, value: &str, edit: Edit) {
        self.guard.stand_down();
        let (own, settings, now) = (self.own_id(), &mut self.profile.settings, self.world.now);
        match (field, &mut self.overlay, &mut self.screen) {
            (Field::Entry(Entry::Rules), ..) => self.lobby.choose_rules(value, settings, &mut self.world),
            (Field::Entry(Entry::Speed), _, Screen::Watching { watch, .. }) => {
                watch.set_speed(number(value).unwrap_or(100), now)
            }
            (Field::Entry(Entry::Position), _, Screen::Watching { watch, .. }) => {
                watch.go_to(Mark::at(number(value).unwrap_or(0)), now)
            }
            (Field::Entry(Entry::Code), Some(Overlay::Replays { code, .. }), _) => *code = value.into(),
            (Field::Entry(entry), Some(Overlay::Result(table) | Overlay::Ranks(table) | Overlay::Daily(table)), _) => {
                table.edit(entry, value, &own, &mut self.profile, &mut self.world);
            }
            _ => options::edit(field, value, edit, &self.lobby.preview.rules().levels, settings, &mut self.world),
        }
        self.follow_settings();
    }

    pub(super) fn stop_listening(&mut self) {
        if let Some(Overlay::Controls(controls @ Controls::Listening(_))) = &mut self.overlay {
            *controls = Controls::Showing;
        }
    }

    /// `source` names what pressed it, for `release`.
    fn press(&mut self, source: &str, control: Control, hands: Hands) {
        self.release(source);
        self.held.press(source, control);
        if self.screen.is_playing() {
            self.guard.note_play(hands);
        }
        let (has_long_game, guard_ms) = (self.has_long_game(), self.profile.settings.number(Number::DropGuard));
        let command = match (control, &mut self.screen) {
            (Control::Left | Control::Right, Screen::Watching { watch, .. }) => {
                return watch.step_block(control == Control::Right);
            }
            (Control::Drop | Control::Play, Screen::Watching { .. }) | (Control::Pause, _) => Command::Pause,
            (Control::Play, _) => Command::Play,
            (Control::Restart, _) if has_long_game => {
                return self.held.restart_at = Some(self.world.now + RESTART_HOLD_MS);
            }
            (Control::Restart, _) => Command::Restart,
            (Control::Mute, _) => Command::Mute,
            (Control::Hint, _) => Command::Hint,
            (Control::ReadStack, _) => return self.world.announce(&speech::of_stack(self.game(), &self.world.texts)),
            (Control::ReadQueue, _) => return self.world.announce(&speech::of_queue(self.game(), &self.world.texts)),
            (_, Screen::Playing(play)) => {
                if control == Control::Drop && play.drop_guard.stops(source, &self.held, guard_ms, self.world.now) {
                    return;
                }
                if let Some(action) = control.action().filter(|&action| play.is_playing() || action == Action::Undo) {
                    play.press(action, self.profile.settings.is_on(Switch::Spoken), &mut self.world);
                }
                return;
            }
            _ => return,
        };
        self.command(&Click::of(command));
    }

    fn command(&mut self, click: &Click) {
        let was_running = self.screen.is_running() && !self.screen.is_demo();
        if click.command != Command::Open {
            self.overlay.take_if(|overlay| overlay.is_menu());
        }
        if let Some(go) = self.route(click) {
            self.go(go);
        }
        if !was_running && self.screen.is_running() && !self.screen.is_demo()
            || self.screen.takes_game_keys() && click.pointer.is_some()
        {
            self.world.cause(Effect::Reveal);
        }
    }

    fn route(&mut self, click: &Click) -> Option<Go> {
        let (forward, has_long_game) = (click.value == "forward", self.has_long_game());
        let (settings, world) = (&mut self.profile.settings, &mut self.world);
        match (click.command, &mut self.screen) {
            (Command::Open, _) => {
                let panel = Panel::parse(&click.value)?;
                let is_open = self.overlay.as_ref().is_some_and(|overlay| overlay.panel() == panel);
                return Some(if is_open { Go::Back } else { Go::Open(panel) });
            }
            (Command::Close, _) => return Some(Go::Back),
            (Command::Play, _) => return Some(Go::Play),
            (Command::NewGame, _) => return Some(Go::Start(Leaving::Asked)),
            (Command::Restart, _) if has_long_game => return Some(Go::Start(Leaving::Asked)),
            (Command::Restart, _) => return Some(Go::Restart),
            (Command::Challenge, _) => {
                let rival = number(&click.row).filter(|rival| (1..=RIVALS).contains(rival))?;
                settings.set(Field::Number(Number::Rival), rival.into(), world);
                return Some(Go::Mode(Mode::Versus));
            }
            (Command::ShowMe, _) => return Some(Go::ShowSolution),
            (Command::Dismiss, _) => world.notice = None,
            (Command::Retry, _) => self.retry(),
            (Command::FillScreen, _) => world.cause(Effect::Ask(Favour::FillScreen)),
            (Command::PickFile, _) => world.cause(Effect::Ask(Favour::PickFile)),
            (Command::Mute, _) => {
                settings.set(Field::Switch(Switch::Muted), (!settings.is_on(Switch::Muted)).into(), world)
            }
            (Command::Pause, screen) if screen.is_running() => self.pause(Why::Asked),
            (Command::Pause, _) => self.resume(),
            (Command::RemoveRules, _) => {
                rule_files::remove(self.lobby.preview.rules(), settings, world);
                self.follow_settings();
            }
            (Command::TurnPage, Screen::Start) => {
                self.lobby.turn_page(forward);
                self.lobby.refresh(settings, world);
                world.announce(&self.lobby.comment());
            }
            (Command::GiveUp, Screen::Playing(play)) if play.can_go_on() => drop(play.input(Input::GiveUp, world)),
            (Command::Undo, Screen::Playing(play)) if play.is_players() && play.game().can_undo() => {
                play.input(Input::Step(Action::Undo), world);
            }
            (Command::Hint, Screen::Playing(play)) if has_long_game && play.game().is_ranked() => {
                self.show(Overlay::Question(Question::LoseRank));
            }
            (Command::Hint, Screen::Playing(play)) => drop(play.ask_for_hint(world)),
            (Command::WatchThis, Screen::Playing(play)) => return Some(Go::Watch(play.run.replay())),
            (Command::CloseReplay, Screen::Watching { .. }) => return Some(Go::CloseReplay),
            (Command::Step, Screen::Watching { watch, .. }) => watch.step_block(forward),
            (Command::PlayOn, Screen::Watching { watch, .. }) => return Some(Go::PlayOn(watch.so_far())),
            (Command::Race, Screen::Watching { watch, .. }) => return Some(Go::Race(watch.replay().clone())),
            (Command::Share | Command::ShareFumen, _)
                if self.overlay.as_ref().is_some_and(|overlay| overlay.refusal().is_some()) => {}
            (Command::Share, screen) => {
                let replay = screen
                    .play()
                    .map(|play| play.run.replay())
                    .or(screen.watch().map(|watch| watch.replay().clone()))?;
                let shared = Shared::replay(Run::resume(replay), world);
                world.cause(Effect::Ask(Favour::Compose));
                world
                    .effects
                    .extend(shared.can_be_sent().then(|| Effect::Deliver(Delivery::Sheet, shared.text.clone())));
                self.show(Overlay::Share(shared));
            }
            (Command::ShareFumen, screen) => {
                let shown = screen.blocks_on_show(&self.lobby.preview);
                self.show(Overlay::Share(Shared::fumen(self.game(), shown)));
            }
            _ => return self.overlay.as_mut()?.click(click, &mut self.profile, world),
        }
        None
    }
}
