//! An event listener or observer that is removed when dropped.

use crate::dom::OrThrow;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, EventTarget, IntersectionObserver, ResizeObserver};

/// A listener's closure. `Fn`, because it may be re-entered, as when one click causes another.
pub type Callback = Closure<dyn Fn(JsValue)>;

pub struct Subscription {
    emitter: Emitter,
    callback: Callback,
}

pub enum Emitter {
    Event(EventTarget, &'static str),
    Intersection(IntersectionObserver),
    Resize(ResizeObserver),
}

impl Subscription {
    /// Listens in the capture phase, which also receives events that do not bubble.
    pub fn to_event(target: &EventTarget, event: &'static str, callback: Callback) -> Self {
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(true);
        let listener = callback.as_ref().unchecked_ref();
        target.add_event_listener_with_callback_and_add_event_listener_options(event, listener, &options).or_throw();
        Self { emitter: Emitter::Event(target.clone(), event), callback }
    }

    /// Wraps an observer, and keeps alive the callback that it was created with.
    pub fn to_observer(emitter: Emitter, callback: Callback) -> Self {
        Self { emitter, callback }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        match &self.emitter {
            Emitter::Event(target, event) => {
                let listener = self.callback.as_ref().unchecked_ref();
                target.remove_event_listener_with_callback_and_bool(event, listener, true).or_throw();
            }
            Emitter::Intersection(observer) => observer.disconnect(),
            Emitter::Resize(observer) => observer.disconnect(),
        }
    }
}
