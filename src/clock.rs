//! Arms one timeout for the next deadline. There is no frame loop.

use chagok_base::clock::Instant;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// This is one call, where web-sys takes three.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub fn now() -> Instant {
    performance_now() as Instant
}

/// Says when an event happened. A busy page hears of it later, and must not take a tap for a held key.
pub fn time_of(event: &web_sys::Event) -> Instant {
    // In an iframe's document an event counts from another origin, which makes it seem long ago.
    let at = event.time_stamp() as Instant;
    let now = now();
    if (0..1000).contains(&(now - at)) { at } else { now }
}

#[derive(Default)]
pub struct Alarm {
    armed: Option<(Instant, Timeout)>,
}

impl Alarm {
    pub fn set(&mut self, deadline: Option<Instant>, ring: Box<dyn FnOnce()>) {
        if self.armed.as_ref().map(|(at, _)| *at) != deadline {
            self.armed = deadline.map(|at| (at, Timeout::new((at - now()).max(0) as u32, ring)));
        }
    }

    pub fn clear(&mut self) {
        self.armed = None;
    }
}
