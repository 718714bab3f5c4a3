//! Decides which keys are the game's at this moment. Any other is left to the page.

use super::event::{Key, Source, Target};
use super::guard::Judgement;
use super::{controls, sides};
use crate::app::host::context::Context;
use crate::app::panels::Panel;
use crate::app::play::screen::Screen;
use crate::app::play::stage::Stage;
use crate::app::play::{Pause, Play};
use crate::app::view::names::Command;
use chagok_profile::bindings::{Bindings, Control, binding_name, is_button};
use chagok_profile::profile::Profile;

pub enum KeyUse {
    LeftToPage,
    /// It may also stand for a button on screen.
    Taken(Option<Command>),
}

/// A pad's button comes here too, as a key with another source.
pub fn key_down(key: &Key, source: Source, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) -> KeyUse {
    let name = binding_name(&key.code);
    if key.meta || name == "Meta" {
        // macOS sends no keyup for a key that is released while Meta is down.
        stage.release_keys();
        return KeyUse::LeftToPage;
    }
    if name == "Tab" {
        stage.stop_listening();
        if stage.screen().is_playing() {
            stage.pause(Pause::Asked, profile, cx);
        }
        return KeyUse::LeftToPage;
    }
    if let Some(Panel::Controls(panel)) = stage.panel_mut()
        && panel.is_listening()
    {
        if !key.repeat && !name.is_empty() {
            panel.hear(&key.code, &mut profile.settings, cx);
        }
        return KeyUse::Taken(None);
    }
    if is_shortcut(key, profile.settings.bindings()) || stage.is_refused() {
        return KeyUse::LeftToPage;
    }

    let keyset = stage.keyset_on_show();
    let tried = profile.settings.bindings_of(keyset).control_of(&key.code);
    if key.target == Target::Trial
        && let (Some(trial), Some(action)) = (stage.trial_mut(), tried.and_then(Control::action))
    {
        if !key.repeat {
            trial.press(action, profile.settings.handling_of(keyset));
        }
        return KeyUse::Taken(None);
    }

    let (side, mut control) = sides::binding_of(&key.code, &source, stage, &profile.settings);
    // On a result the player may begin to type a name, wherever the focus is.
    if key.types_a_letter() && matches!(stage.panel(), Some(Panel::Result(_))) {
        if key.target != Target::Text {
            stage.guard_mut().note_stray_letter(cx.now);
            return KeyUse::Taken(None);
        }
        control = control.filter(|control| control.action().is_some());
    }

    let is_held = stage.hands().is_down(&source);
    let control = match (stage.guard_mut().judge_key(key, control, is_held, cx.now), control) {
        (Judgement::Swallow, _) => return KeyUse::Taken(None),
        (Judgement::Restart, _) => Control::Restart,
        (Judgement::Pass, _) if name == "Escape" && stage.panel().is_some() => {
            return KeyUse::Taken(Some(Command::Close));
        }
        (Judgement::Pass, Some(control)) if is_wanted(control, key, stage.screen(), stage.panel()) => control,
        (Judgement::Pass, _) => return KeyUse::LeftToPage,
    };
    // The game repeats a held key itself. Only stepping through a replay follows the system's repeat.
    let steps_replay = stage.screen().watch().is_some() && matches!(control, Control::Left | Control::Right);
    if key.repeat && !steps_replay {
        return KeyUse::Taken(None);
    }
    KeyUse::Taken(controls::press(source, side, control, stage, profile, cx))
}

/// A modifier that the player has bound is a key like any other.
fn is_shortcut(key: &Key, bindings: &Bindings) -> bool {
    (key.control && bindings.control_of("Control").is_none()) || (key.alt && bindings.control_of("Alt").is_none())
}

fn is_wanted(control: Control, key: &Key, screen: &Screen, panel: Option<&Panel>) -> bool {
    let own_play = screen.play().filter(|play| play.is_players());
    if screen.takes_game_keys() {
        let is_counting = own_play.is_some_and(Play::is_counting);
        return control != Control::Play && !(control == Control::Restart && is_counting);
    }
    if belongs_to_widget(key) {
        return false;
    }
    let is_in_panel = panel.is_some_and(|panel| !panel.offers_a_game());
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

fn belongs_to_widget(key: &Key) -> bool {
    let presses = matches!(binding_name(&key.code), "Enter" | "Space");
    match key.target {
        Target::Board | Target::Trial => false,
        Target::Text => true,
        Target::Button => presses,
        Target::Field => presses || key.code.starts_with("Arrow"),
    }
}
