//! Applies presses and releases of controls, whether they come from a key, a gamepad or a finger.

use super::App;
use crate::input::event::{Click, Finger, Source, Touch};
use crate::input::guard::PlayedBy;
use crate::keeping;
use crate::markup::commands::ScreenCommand;
use crate::words::speech;
use chagok_engine::input::{Action, Input};
use chagok_engine::side::Side;
use chagok_play::play::Play;
use chagok_profile::bindings::Control;
use chagok_profile::keyset::Keyset;
use chagok_profile::setting::{Number, Switch};

impl App {
    pub(super) fn press(&mut self, source: Source, side: Side, control: Control) {
        self.release(&source);
        if control.action().is_some() && self.stage.screen().play().is_some_and(Play::waits_for_key) {
            self.click(&Click::of(ScreenCommand::Pause));
        }
        self.stage.held_mut().press(source.clone(), side, control);
        if self.stage.screen().is_playing() {
            let played_by = if matches!(source, Source::Thumb(_)) { PlayedBy::Fingers } else { PlayedBy::Keys };
            self.stage.guard_mut().note_play(played_by);
        }
        if let Some(command) = self.work_control(&source, side, control) {
            self.click(&Click::of(command));
        }
    }

    /// Releases the control that the source holds. Returns whether it held one.
    pub(super) fn release(&mut self, source: &Source) -> bool {
        let bindings = self.profile.settings.bindings_of(self.stage.keyset_on_show());
        if let Some(test_board) = self.stage.test_board_mut()
            && let Source::Key(code) = source
            && let Some(action) = bindings.control_of(code).and_then(Control::action)
        {
            return test_board.release(action);
        }
        let Some((side, control)) = self.stage.held_mut().release(source) else { return false };
        if self.stage.held().holds(side, control) {
            return true;
        }
        if control == Control::Restart && self.stage.held_mut().cancel_restart() {
            self.outbox.call_out(self.texts.get("message.hold-to-restart"));
        }
        if let (Some(action), Some(play)) = (control.action(), self.stage.play_mut().filter(|play| play.is_playing())) {
            play.input(side, Input::Release(action));
        }
        true
    }

    /// Applies a touch gesture to the board. `half` is the half of the screen where the finger came down.
    pub(super) fn follow_finger(&mut self, half: Side, finger: Finger, touch: Touch) {
        let (now, settings) = (self.stage.now(), &self.profile.settings);
        let comes_down = matches!(finger, Finger::DownOnBoard { .. } | Finger::DownElsewhere);
        let Some(play) = self.stage.screen().play().filter(|play| play.is_playing()) else {
            if comes_down {
                self.stage.guard_mut().note_tap(now);
            }
            return;
        };
        let side = if play.has_two_players() { half } else { Side::First };
        let block_number = play.game_of(side).state().tally.blocks;
        let finger = with_sensitivity(finger, settings.number(Number::Drag));
        let actions = self.stage.held_mut().follow_finger(side, finger, touch, block_number);
        if !comes_down {
            self.stage.guard_mut().note_play(PlayedBy::Fingers);
        }

        let Some(play) = self.stage.play_mut() else { return };
        for &action in &actions {
            keeping::note_lessons(action, play, self.surroundings.input_device, &mut self.profile.progress);
        }
        play.swipe(side, &actions, !settings.is_on(Switch::Spoken));
    }

    /// Performs a control, or returns the command to run if the control mirrors an on-screen button.
    fn work_control(&mut self, source: &Source, side: Side, control: Control) -> Option<ScreenCommand> {
        let (screen, now) = (self.stage.screen(), self.stage.now());
        let is_watching = screen.watch().is_some();
        match control {
            Control::Left | Control::Right if is_watching => {
                self.stage.watch_mut()?.step_block(control == Control::Right)
            }
            Control::Drop | Control::Play if is_watching => return Some(ScreenCommand::Pause),
            Control::Pause => return Some(ScreenCommand::Pause),
            Control::Play => return Some(ScreenCommand::Play),
            Control::Restart if screen.has_long_game() => self.stage.held_mut().begin_restart(now),
            Control::Restart => return Some(ScreenCommand::Restart),
            Control::Mute => return Some(ScreenCommand::Mute),
            Control::Hint => return Some(ScreenCommand::Hint),
            Control::ReadStack => self.outbox.announce(speech::of_stack(screen.play()?.game(), &self.texts)),
            Control::ReadQueue => self.outbox.announce(speech::of_queue(screen.play()?.game(), &self.texts)),
            _ => self.move_block(source, side, control.action()?),
        }
        None
    }

    fn move_block(&mut self, source: &Source, side: Side, action: Action) {
        let settings = &self.profile.settings;
        let guard_ms = settings.number_of(Keyset::of(side), Number::DropGuard);
        if action == Action::Drop && self.stage.stops_drop(source, side, guard_ms) {
            return;
        }
        let held = self.stage.held().actions();
        let Some(play) = self.stage.play_mut().filter(|play| play.is_playing() || action == Action::Undo) else {
            return;
        };
        keeping::note_lessons(action, play, self.surroundings.input_device, &mut self.profile.progress);
        if matches!(source, Source::Thumb(_)) {
            play.clear_the_wall(side, action);
        }
        if play.press(side, action, !settings.is_on(Switch::Spoken)) && action == Action::Hold {
            play.rotate_on_entry(side, &held);
        }
    }
}

/// Scales a drag by the sensitivity setting. At 100 percent the block keeps pace with the finger.
fn with_sensitivity(finger: Finger, percent: u32) -> Finger {
    match finger {
        Finger::DownOnBoard { cell_size } => Finger::DownOnBoard { cell_size: cell_size * 100 / percent as i32 },
        other => other,
    }
}
