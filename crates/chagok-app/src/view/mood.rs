//! [`Mood`]: the settings and the state of the game that `www/feel` follows between cues.

use crate::on_show::OnShow;
use crate::page::surroundings::{Host, Surroundings};
use chagok_play::input_device::InputDevice;
use chagok_profile::setting::{Choice, Number, Switch, Visuals};
use chagok_profile::settings::Settings;
use serde::Serialize;

/// The seconds at the end of a timed game that are counted aloud.
const LAST_SECONDS: u32 = 10;

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mood {
    /// Volume in percent.
    sounds: u32,
    /// Volume in percent.
    music: u32,
    tune: String,
    level: u32,
    pub is_running: bool,
    is_in_danger: bool,
    pub seconds_left: Option<u32>,
    haptics: Option<&'static str>,
    is_calm: bool,
}

impl Mood {
    /// Music plays only during play, and an embed has its own music volume.
    pub fn new(OnShow { screen, game, .. }: OnShow, surroundings: &Surroundings, settings: &Settings) -> Self {
        let volume = |setting| if settings.is_on(Switch::Muted) { 0 } else { settings.number(setting) };
        let music = volume(if surroundings.host == Host::Page { Number::Music } else { Number::EmbedMusic });
        let is_playing = screen.is_playing();
        let seconds_left = game.setup.mode.time_limit().map(|limit| limit.saturating_sub(game.now()).div_ceil(1000));
        let haptics = match surroundings.input_device {
            InputDevice::Fingers => Some("phone"),
            InputDevice::Pad => Some("gamepad"),
            InputDevice::Keys => None,
        };
        Self {
            sounds: volume(Number::Effects),
            music: if is_playing { music } else { 0 },
            tune: settings.choice(Choice::Tune).into(),
            level: game.state().tally.level,
            is_running: screen.is_running(),
            is_in_danger: is_playing && game.is_in_danger() && game.setup.objective.is_none(),
            seconds_left: seconds_left.filter(|&seconds| is_playing && seconds <= LAST_SECONDS),
            haptics: haptics.filter(|_| is_playing && settings.is_on(Switch::Haptics)),
            is_calm: is_calm(settings, surroundings),
        }
    }
}

pub fn is_calm(settings: &Settings, surroundings: &Surroundings) -> bool {
    surroundings.preferences.reduced_motion || settings.chosen(Choice::Visuals) == Some(Visuals::Calm)
}
