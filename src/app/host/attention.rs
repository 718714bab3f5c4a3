//! Pauses the game when the player looks away, and picks things up when they or the network come back.

use super::context::Context;
use super::effect::{Effect, HostRequest, Part};
use super::outbox::Topic;
use crate::app::message::Attention;
use crate::app::play::Pause;
use crate::app::play::stage::Stage;
use crate::app::view::names::PanelName;
use chagok_profile::profile::Profile;
use chagok_profile::setting::Choice;
use chagok_profile::settings::Settings;

pub fn follow(attention: Attention, stage: &mut Stage, profile: &mut Profile, cx: &mut Context) {
    match attention {
        Attention::Lost => {
            stage.close_menu(profile, cx);
            stage.stop_listening();
            // A demo needs no attention, so it goes on.
            if !stage.screen().is_demo() {
                stage.pause(Pause::Unseen, profile, cx);
            }
        }
        Attention::InView(is_in_view) => {
            // A script may start a game that has never been in view, and that one runs.
            if cx.surroundings.in_view && !is_in_view {
                stage.pause(Pause::Unseen, profile, cx);
            }
            cx.surroundings.in_view = is_in_view;
            stage.wake_demo(profile, cx);
        }
        Attention::TabVisible(is_visible) => {
            if !is_visible {
                stage.pause(Pause::Unseen, profile, cx);
            }
            profile.sync_fully();
            cx.surroundings.tab_visible = is_visible;
            stage.wake_demo(profile, cx);
        }
        Attention::Leaving => {
            cx.surroundings.is_closing = true;
            stage.pause(Pause::Unseen, profile, cx);
            stage.save_again(profile);
            stage.write_tail(&profile.saves, cx.device.date());
        }
        Attention::Returned => {
            cx.surroundings.is_closing = false;
            stage.wake_demo(profile, cx);
        }
        Attention::Online => load_again(stage, &profile.settings, cx),
        Attention::Turned if stage.screen().is_playing() => cx.outbox.cause(Effect::Reveal),
        Attention::Turned => {}
    }
}

/// Asks again for whatever may have failed to load.
pub fn load_again(stage: &Stage, settings: &Settings, cx: &mut Context) {
    cx.outbox.withdraw(Topic::LoadFailed);
    cx.outbox.ask(HostRequest::RefetchRules);
    cx.ask_for_language(settings.choice(Choice::Lang));
    if let Some(panel) = stage.panel() {
        cx.outbox.ask(HostRequest::Load(Part::Panels));
        if panel.name() == PanelName::Puzzles {
            cx.outbox.ask(HostRequest::Load(Part::Puzzles));
        }
    }
}
