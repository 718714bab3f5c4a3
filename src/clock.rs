//! The page's clock, and a single timeout for the next deadline. The game has no frame loop.

use chagok_base::clock::Instant;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Bound here because it takes one call into JavaScript, where web-sys takes three.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub fn now() -> Instant {
    performance_now() as Instant
}

/// Returns when an event really happened. A busy page handles it late, and must not mistake a tap for a held key.
pub fn time_of(event: &web_sys::Event) -> Instant {
    // An event from an iframe has another time origin, so an implausible timestamp is replaced by the present.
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
