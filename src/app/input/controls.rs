//! Works a control, whichever key, button or thumb has pressed it.

use super::event::Source;
use super::guard::PlayedBy;
use super::moves;
use crate::app::host::context::Context;
use crate::app::learn::lessons;
use crate::app::play::speech;
use crate::app::play::stage::Stage;
use crate::app::view::names::Command;
use chagok_engine::input::{Action, Input};
use chagok_engine::side::Side;
use chagok_profile::bindings::Control;
use chagok_profile::keyset::Keyset;
use chagok_profile::profile::Profile;
use chagok_profile::setting::{Number, Switch};

/// Returns the command of a control that does what a button on screen does.
pub fn press(
    source: Source,
    side: Side,
    control: Control,
    stage: &mut Stage,
    profile: &mut Profile,
    cx: &mut Context,
) -> Option<Command> {
    release(&source, stage, profile, cx);
    stage.hands_mut().press(source.clone(), side, control);
    if stage.screen().is_playing() {
        let played_by = if matches!(source, Source::Thumb(_)) { PlayedBy::Fingers } else { PlayedBy::Keys };
        stage.guard_mut().note_play(played_by);
    }
    let is_watching = stage.screen().watch().is_some();
    match control {
        Control::Left | Control::Right if is_watching => stage.watch_mut()?.step_block(control == Control::Right),
        Control::Drop | Control::Play if is_watching => return Some(Command::Pause),
        Control::Pause => return Some(Command::Pause),
        Control::Play => return Some(Command::Play),
        Control::Restart if stage.screen().has_long_game() => stage.hands_mut().begin_restart(cx.now),
        Control::Restart => return Some(Command::Restart),
        Control::Mute => return Some(Command::Mute),
        Control::Hint => return Some(Command::Hint),
        Control::ReadStack => cx.outbox.announce(speech::of_stack(stage.screen().play()?.game(), &cx.texts)),
        Control::ReadQueue => cx.outbox.announce(speech::of_queue(stage.screen().play()?.game(), &cx.texts)),
        _ => move_block(&source, side, control.action()?, stage, profile, cx),
    }
    None
}

/// Returns whether the source held anything.
pub fn release(source: &Source, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) -> bool {
    let keyset = stage.keyset_on_show();
    if let Some(trial) = stage.trial_mut()
        && let Source::Key(code) = source
        && let Some(action) = profile.settings.bindings_of(keyset).control_of(code).and_then(Control::action)
    {
        return trial.release(action);
    }
    let Some((side, control)) = stage.hands_mut().release(source) else { return false };
    if stage.hands().holds(side, control) {
        return true;
    }
    if control == Control::Restart && stage.hands_mut().cancel_restart() {
        cx.outbox.call_out(cx.texts.get("message.hold-to-restart"));
    }
    if let Some(action) = control.action()
        && stage.screen().is_playing()
    {
        stage.change_play(profile, cx, |play, cx| play.input_of(side, Input::Release(action), cx));
    }
    true
}

fn move_block(source: &Source, side: Side, action: Action, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) {
    let guard_ms = profile.settings.number_of(Keyset::of(side), Number::DropGuard);
    if action == Action::Drop && stage.stops_drop(source, side, guard_ms, cx.now) {
        return;
    }
    if stage.screen().is_playing() || action == Action::Undo {
        let is_spoken = profile.settings.is_on(Switch::Spoken);
        let held = stage.hands().actions();
        if let Some(play) = stage.screen().play() {
            lessons::note(action, play, cx.surroundings.in_hand, &mut profile.progress);
        }
        stage.change_play(profile, cx, |play, cx| {
            if matches!(source, Source::Thumb(_)) {
                moves::clear_the_wall(play, side, action, cx);
            }
            if moves::press(play, side, action, is_spoken, cx) && action == Action::Hold {
                moves::turn_on_entry(play, side, &held, cx);
            }
        });
    }
}
