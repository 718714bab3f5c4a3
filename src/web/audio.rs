//! Synthesises notes with Web Audio. Without it, or while it is suspended, the game is silent.

use super::dom::Subscription;
use super::{clock, dom};
use crate::app::clock::Instant;
use crate::app::sound::{self, Note, Sound, Voice};
use crate::app::view::Mix;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioNode, GainNode, OscillatorType, PeriodicWave};

/// A bar is scheduled this long before it begins.
const LEAD_MS: Instant = 300;
/// A key at repeat rate 0 makes many moves at once, and they sound as one.
const SAME_SOUND_GAP_MS: Instant = 25;
/// The longest sound has rung out by then.
const REST_AFTER_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct Audio {
    context: Option<AudioContext>,
    /// Everything passes through a limiter, so that no pile of sounds can clip.
    output: Option<AudioNode>,
    strings: Option<PeriodicWave>,
    has_had_gesture: bool,
    tune: Option<Tune>,
    /// While no game runs: it suspends the context, whose thread would otherwise work on in silence.
    rest: Option<Subscription>,
    /// The tune goes on from here after a pause.
    next_bar: usize,
    recent: Vec<(Sound, Instant)>,
}

struct Tune {
    bus: GainNode,
    /// When the next bar begins, on the audio clock and on the page's.
    next_start: f64,
    next_start_ms: Instant,
}

impl Drop for Tune {
    fn drop(&mut self) {
        let _ = self.bus.disconnect();
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        if let Some(context) = &self.context {
            quietly(dom::call(context, "close", &[]));
        }
    }
}

impl Audio {
    /// Browsers allow sound only from a gesture on.
    pub fn wake(&mut self) {
        self.has_had_gesture = true;
        let is_stopped = |context: &&AudioContext| context.state() != AudioContextState::Running && self.rest.is_none();
        if let Some(context) = self.context.as_ref().filter(is_stopped) {
            quietly(dom::call(context, "resume", &[]));
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.tune.as_ref().map(|tune| tune.next_start_ms - LEAD_MS)
    }

    pub fn play(&mut self, sound: Sound, volume: u32) {
        let now = clock::now();
        self.recent.retain(|(_, at)| now - at < SAME_SOUND_GAP_MS);
        if volume == 0 || self.recent.iter().any(|(other, _)| *other == sound) {
            return;
        }
        self.recent.push((sound, now));
        if let (Some(context), Some(output)) = (&self.context, &self.output) {
            schedule(context, &self.strings, output, &sound.notes(), context.current_time(), volume);
        }
    }

    /// Starts, continues or stops the tune. Returns whether it had to open the audio device.
    pub fn follow(&mut self, mix: &Mix) -> bool {
        let volume = mix.music;
        // Opening the audio device takes a while, so it happens as a game starts and not at its first move.
        let opens = self.context.is_none()
            && mix.is_running
            && volume + mix.effects > 0
            && std::mem::take(&mut self.has_had_gesture);
        if opens {
            let _ = self.open();
        }
        if !mix.is_running && self.rest.is_none() {
            self.rest = self.context.as_ref().and_then(|context| rest_soon(context).ok());
        } else if mix.is_running && self.rest.take().is_some() {
            self.wake();
        }
        if volume == 0 || self.continue_tune(volume, mix.level).is_none() {
            self.tune = None;
        }
        opens
    }

    fn open(&mut self) -> Result<(), JsValue> {
        let context = self.context.insert(AudioContext::new()?);
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-8.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.0);
        // The limiter makes up for its own threshold with gain, which this takes off again.
        let trim = context.create_gain()?;
        trim.gain().set_value(0.7);
        limiter.connect_with_audio_node(&trim)?.connect_with_audio_node(&context.destination())?;
        self.output = Some(limiter.into());
        self.strings = context.create_periodic_wave(&mut [0.0; 7], &mut [0.0, 1.0, 0.55, 0.4, 0.12, 0.16, 0.06]).ok();
        Ok(())
    }

    fn continue_tune(&mut self, volume: u32, level: u32) -> Option<()> {
        let (context, now) = (self.context.as_ref()?, clock::now());
        if self.tune.is_none() {
            let bus = context.create_gain().ok()?;
            bus.connect_with_audio_node(self.output.as_ref()?).ok()?;
            self.tune = Some(Tune { bus, next_start: 0.0, next_start_ms: now });
        }
        let tune = self.tune.as_mut()?;
        if now >= tune.next_start_ms - LEAD_MS {
            // The two clocks drift, and the audio clock stands still while it is suspended.
            let ahead = tune.next_start - context.current_time();
            let ahead = if (0.0..1.0).contains(&ahead) { ahead } else { 0.05 };
            let (start, length) = (context.current_time() + ahead, sound::bar_ms(level));
            schedule(context, &self.strings, &tune.bus, &sound::bar(self.next_bar, level), start, volume);
            tune.next_start = start + f64::from(length) / 1000.0;
            tune.next_start_ms = now + (ahead * 1000.0) as Instant + Instant::from(length);
            self.next_bar = (self.next_bar + 1) % sound::BARS;
        }
        Some(())
    }
}

/// A silent source counts the time, so that no timer has to.
fn rest_soon(context: &AudioContext) -> Result<Subscription, JsValue> {
    let (silence, resting) = (context.create_constant_source()?, context.clone());
    silence.offset().set_value(0.0);
    silence.connect_with_audio_node(&context.destination())?;
    dom::call(&silence, "start", &[])?;
    dom::call(&silence, "stop", &[&(context.current_time() + REST_AFTER_SECONDS).into()])?;
    Ok(Subscription::to_event(&silence, "ended", Closure::new(move |_| quietly(dom::call(&resting, "suspend", &[])))))
}

fn schedule(
    context: &AudioContext,
    strings: &Option<PeriodicWave>,
    output: &AudioNode,
    notes: &[Note],
    from: f64,
    volume: u32,
) {
    // Notes given to a stopped clock would all sound at once when it starts again. A new one is about to start.
    if context.state() == AudioContextState::Running || context.current_time() == 0.0 && is_activated() {
        let _ = notes.iter().try_for_each(|note| sound_note(context, strings, output, note, from, volume));
    }
}

fn is_activated() -> bool {
    dom::get(&dom::get(&dom::window().navigator(), "userActivation"), "hasBeenActive") != JsValue::FALSE
}

fn sound_note(
    context: &AudioContext,
    strings: &Option<PeriodicWave>,
    output: &AudioNode,
    note: &Note,
    from: f64,
    volume: u32,
) -> Result<(), JsValue> {
    let start = from + f64::from(note.start_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let (cents, detune) = ((f32::from(note.pitch) - 69.0) * 100.0, oscillator.detune());
    let bend = match note.voice {
        Voice::Wood => 500.0,
        Voice::String => -45.0,
        Voice::Round => 0.0,
    };
    detune.set_value(cents + bend);
    if note.voice != Voice::Round {
        detune.set_target_at_time(cents, start, 0.008)?;
    }
    match &strings {
        Some(wave) if note.voice == Voice::String => oscillator.set_periodic_wave(wave),
        _ if note.voice == Voice::Round => oscillator.set_type(OscillatorType::Triangle),
        _ => {}
    }
    let gain = envelope.gain();
    // Each wave starts from nothing, so a full start is the knock or the pluck, and no click.
    gain.set_value_at_time(f32::from(note.loudness) * volume as f32 / 10_000.0, start)?;
    gain.exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

/// A refusal to resume or close is not worth an error in the host's console.
fn quietly(promise: Result<JsValue, JsValue>) {
    let _ = promise.and_then(|promise| dom::call(&promise, "catch", &[&dom::get(&dom::window(), "Boolean")]));
}
