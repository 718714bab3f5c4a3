//! Synthesises notes with Web Audio.

use chagok_app::sound::{Note, Voice};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioNode, OscillatorType, PeriodicWave};

/// Amplitudes of a plucked string's harmonics.
const STRING_HARMONICS: [f32; 7] = [0.0, 1.0, 0.55, 0.4, 0.12, 0.16, 0.06];
/// MIDI number of an oscillator's default pitch, A4. Notes are detuned from it.
const A_440: f32 = 69.0;
const BEND_SECONDS: f64 = 0.008;

pub struct Synth {
    context: AudioContext,
    /// The limiter that all sound passes through, so that overlapping sounds cannot clip.
    output: AudioNode,
    strings: PeriodicWave,
}

impl Synth {
    pub fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-8.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.0);
        // The compressor adds make-up gain automatically, and this node removes it again.
        let trim = context.create_gain()?;
        trim.gain().set_value(0.7);
        limiter.connect_with_audio_node(&trim)?.connect_with_audio_node(&context.destination())?;
        let strings =
            context.create_periodic_wave(&mut [0.0; STRING_HARMONICS.len()], &mut STRING_HARMONICS.clone())?;
        Ok(Self { context, output: limiter.into(), strings })
    }

    pub fn context(&self) -> &AudioContext {
        &self.context
    }

    pub fn output(&self) -> &AudioNode {
        &self.output
    }

    pub fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    /// Schedules notes from the time `from` on the audio clock. `volume` is in percent.
    pub fn play(&self, notes: &[Note], output: &AudioNode, from: f64, volume: u32) -> Result<(), JsValue> {
        // Notes scheduled on a suspended context would all sound at once when it resumes. A new context is the
        // exception, since it is about to start.
        if self.is_running() || (self.context.current_time() == 0.0 && page_has_been_used()) {
            for note in notes {
                self.play_note(note, output, from, volume)?;
            }
        }
        Ok(())
    }

    fn play_note(&self, note: &Note, output: &AudioNode, from: f64, volume: u32) -> Result<(), JsValue> {
        let start = from + f64::from(note.start_ms) / 1000.0;
        let end = start + f64::from(note.length_ms) / 1000.0;

        let oscillator = self.context.create_oscillator()?;
        let detune = oscillator.detune();
        let cents = (f32::from(note.pitch) - A_440) * 100.0;
        let bend_from = |offset: f32| {
            detune.set_value(cents + offset);
            detune.set_target_at_time(cents, start, BEND_SECONDS)
        };
        match note.voice {
            Voice::Wood => {
                bend_from(500.0)?;
            }
            Voice::String => {
                bend_from(-45.0)?;
                oscillator.set_periodic_wave(&self.strings);
            }
            Voice::Round => {
                detune.set_value(cents);
                oscillator.set_type(OscillatorType::Triangle);
            }
        }

        // No fade-in is needed: each wave starts at zero, so full gain gives a knock or a pluck and no click.
        let envelope = self.context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value_at_time(f32::from(note.loudness) * volume as f32 / 10_000.0, start)?;
        gain.exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)
    }
}

#[wasm_bindgen]
extern "C" {
    /// Bound here because web-sys has `navigator.userActivation` only as an unstable API.
    type Navigator;
    type UserActivation;
    #[wasm_bindgen(method, getter, js_name = userActivation)]
    fn user_activation(this: &Navigator) -> Option<UserActivation>;
    #[wasm_bindgen(method, getter, js_name = hasBeenActive)]
    fn has_been_active(this: &UserActivation) -> bool;
}

fn page_has_been_used() -> bool {
    let navigator: Navigator = crate::dom::window().navigator().unchecked_into();
    navigator.user_activation().is_none_or(|activation| activation.has_been_active())
}
