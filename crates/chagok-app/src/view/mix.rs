//! The mix says how loud the sound should be.

use crate::on_show::OnShow;
use crate::page::surroundings::Host;
use chagok_profile::setting::{Number, Switch};
use chagok_profile::settings::Settings;

/// The volumes are in percent.
pub struct Mix {
    pub effects: u32,
    pub music: u32,
    pub level: u32,
    pub is_running: bool,
}

impl Mix {
    /// The tune plays only while the player does, and in someone else's page only if asked to.
    pub fn new(OnShow { screen, game, .. }: OnShow, host: Host, settings: &Settings) -> Self {
        let volume = |setting| if settings.is_on(Switch::Muted) { 0 } else { settings.number(setting) };
        let music = volume(if host == Host::Page { Number::Music } else { Number::EmbedMusic });
        Self {
            effects: volume(Number::Effects),
            music: if screen.is_playing() { music } else { 0 },
            level: game.state().tally.level,
            is_running: screen.is_running(),
        }
    }
}
