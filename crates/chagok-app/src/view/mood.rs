//! The volumes and game state that the audio player needs.

use crate::on_show::OnShow;
use crate::page::surroundings::Host;
use chagok_profile::setting::{Number, Switch};
use chagok_profile::settings::Settings;

/// Audio parameters. `effects` and `music` are volumes in percent.
pub struct Mix {
    pub effects: u32,
    pub music: u32,
    /// The game's level, which sets the music's tempo.
    pub level: u32,
    pub is_running: bool,
}

impl Mix {
    /// Builds the mix. Music plays only during play, and an embed has its own music volume.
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
