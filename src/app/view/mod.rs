//! Free functions from the app's state to plain data: markup, pictures and sound.

pub mod data;
mod figures;
pub mod look;
mod manual;
mod panels;
pub mod picture;
mod ranks;
mod results;
pub mod scene;
mod stage;
mod start;

use super::App;
use super::names::{Choice, Number, Switch};
use super::overlay::Overlay;
use super::world::Host;
use data::{Flag, Text, View};

/// Volumes in percent.
pub struct Mix {
    pub effects: u32,
    pub music: u32,
    pub level: u32,
    pub is_running: bool,
}

pub fn view(app: &App) -> View {
    let (mut view, world) = (View::default(), &app.world);
    let theme = app.profile.settings.choice(Choice::Theme);
    view.flag(Flag::Dark, theme == "dark" || theme.is_empty() && world.around.prefers_dark);
    view.flag(Flag::Noticed, world.notice.is_some());
    view.flag(Flag::CanRetry, world.notice.as_ref().is_some_and(|notice| notice.wording().key == "notice.load"));
    view.text(Text::Notice, &world.notice.as_ref().map(|notice| world.texts.say(notice)).unwrap_or_default());
    match &app.overlay {
        Some(Overlay::Refusal(refusal)) => {
            view.flag(Flag::Refused, true);
            view.flag(
                Flag::CanRetry,
                refusal.wording().cause.as_ref().is_some_and(|cause| cause.wording().key.starts_with("error.fetch")),
            );
        }
        _ => stage::fill(app, &mut view),
    }
    if let Some(overlay) = &app.overlay {
        panels::fill(app, overlay, &mut view);
    }
    view
}

/// The tune plays only while the player does, and in someone else's page only if asked to.
pub fn mix(app: &App) -> Mix {
    let settings = &app.profile.settings;
    let volume = |setting| if settings.is_on(Switch::Muted) { 0 } else { settings.number(setting) };
    let music = volume(if app.world.around.host == Host::Page { Number::Music } else { Number::EmbedMusic });
    Mix {
        effects: volume(Number::Effects),
        music: if app.screen.is_playing() { music } else { 0 },
        level: app.game().progress().tally.level,
        is_running: app.screen.is_running(),
    }
}
