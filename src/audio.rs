//! Plays the sound effects and the music, and suspends the audio device while no game runs.
//!
//! An audio failure must not stop the game, so it is only logged to the console.

use crate::clock;
use crate::dom;
use crate::subscription::Subscription;
use crate::synth::Synth;
use chagok_app::sound::{self, Sound};
use chagok_app::view::mix::Mix;
use chagok_base::clock::Instant;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioScheduledSourceNode, GainNode};

/// How far ahead each bar of music is scheduled.
const LEAD_MS: Instant = 300;
/// Shortest gap between repeats of one sound. A key at repeat rate 0 makes many moves at once, which should sound as
/// one.
const SAME_SOUND_GAP_MS: Instant = 25;
/// Wait before suspending, long enough for the longest sound to end.
const REST_AFTER_SECONDS: f64 = 3.0;
/// A bar that is due later than this shows that the two clocks have drifted apart.
const MOST_SECONDS_AHEAD: f64 = 1.0;
const FIRST_BAR_AFTER_SECONDS: f64 = 0.05;

#[derive(Default)]
pub struct Audio {
    synth: Option<Synth>,
    /// Whether there has been a user gesture, which browsers require before any sound.
    may_open: bool,
    tune: Option<Tune>,
    /// Set while no game runs: the listener that suspends the context, whose thread would otherwise keep working.
    suspender: Option<Subscription>,
    /// The next bar to schedule, from which the tune continues after a pause.
    next_bar: usize,
    recent: Vec<(Sound, Instant)>,
}

struct Tune {
    bus: GainNode,
    /// Start of the next bar on the audio clock, in seconds.
    next_start: f64,
    /// The same moment on the page's clock.
    next_start_ms: Instant,
}

impl Audio {
    pub fn note_gesture(&mut self) {
        self.may_open = true;
        if self.suspender.is_none() {
            self.wake();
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
        if let Some(synth) = &self.synth {
            or_warn(synth.play(&sound.notes(), synth.output(), synth.context().current_time(), volume));
        }
    }

    /// Starts, continues or stops the tune. Returns whether it had to open the audio device.
    pub fn follow(&mut self, mix: &Mix) -> bool {
        // Opening the audio device takes a while, so it happens as a game starts and not at its first move.
        let opens = self.synth.is_none() && self.may_open && mix.is_running && mix.music + mix.effects > 0;
        if opens {
            // If opening fails, the next try waits for another gesture.
            self.may_open = false;
            self.synth = or_warn(Synth::open());
        }
        if mix.is_running {
            if self.suspender.take().is_some() {
                self.wake();
            }
        } else if self.suspender.is_none() {
            self.suspender = self.synth.as_ref().and_then(|synth| or_warn(rest_soon(synth.context())));
        }
        if mix.music == 0 || or_warn(self.continue_tune(mix)).is_none() {
            self.tune = None;
        }
        opens
    }

    fn wake(&self) {
        if let Some(synth) = self.synth.as_ref().filter(|synth| !synth.is_running()) {
            warn_if_refused(synth.context().resume());
        }
    }

    fn continue_tune(&mut self, mix: &Mix) -> Result<(), JsValue> {
        let Some(synth) = &self.synth else { return Ok(()) };
        let now = clock::now();
        let tune = match &mut self.tune {
            Some(tune) => tune,
            None => {
                let bus = synth.context().create_gain()?;
                bus.connect_with_audio_node(synth.output())?;
                self.tune.insert(Tune { bus, next_start: 0.0, next_start_ms: now })
            }
        };
        if now < tune.next_start_ms - LEAD_MS {
            return Ok(());
        }
        // The two clocks drift, and the audio clock stands still while it is suspended.
        let audio_now = synth.context().current_time();
        let ahead = Some(tune.next_start - audio_now).filter(|ahead| (0.0..MOST_SECONDS_AHEAD).contains(ahead));
        let ahead = ahead.unwrap_or(FIRST_BAR_AFTER_SECONDS);
        let length_ms = sound::bar_ms(mix.level);
        synth.play(&sound::bar(self.next_bar, mix.level), &tune.bus, audio_now + ahead, mix.music)?;
        tune.next_start = audio_now + ahead + f64::from(length_ms) / 1000.0;
        tune.next_start_ms = now + (ahead * 1000.0) as Instant + Instant::from(length_ms);
        self.next_bar = (self.next_bar + 1) % sound::BARS;
        Ok(())
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        if let Some(synth) = &self.synth {
            warn_if_refused(synth.context().close());
        }
    }
}

impl Drop for Tune {
    fn drop(&mut self) {
        or_warn(self.bus.disconnect());
    }
}

/// Suspends the context after `REST_AFTER_SECONDS`. A silent source measures the wait, so no timer is needed.
fn rest_soon(context: &AudioContext) -> Result<Subscription, JsValue> {
    let silence = context.create_constant_source()?;
    silence.offset().set_value(0.0);
    silence.connect_with_audio_node(&context.destination())?;
    let source: &AudioScheduledSourceNode = &silence;
    source.start()?;
    source.stop_with_when(context.current_time() + REST_AFTER_SECONDS)?;
    let context = context.clone();
    Ok(Subscription::to_event(source, "ended", Closure::new(move |_| warn_if_refused(context.suspend()))))
}

fn or_warn<T>(outcome: Result<T, JsValue>) -> Option<T> {
    outcome.inspect_err(dom::warn).ok()
}

thread_local! {
    static WARN: Closure<dyn FnMut(JsValue)> = Closure::new(|error| dom::warn(&error));
}

/// Logs a rejected promise, which would otherwise be an uncaught error in the host page.
fn warn_if_refused(request: Result<Promise, JsValue>) {
    if let Some(promise) = or_warn(request) {
        WARN.with(|warn| drop(promise.catch(warn)));
    }
}
