//! How a handle reaches the runtime, without knowing it.

use super::clock;
use super::dom::{self, Callback, Subscription};
use crate::app::clock::Instant;
use crate::app::message::Message;
use crate::json::Value;
use std::rc::Weak;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

pub trait Inbox {
    /// Returns the reply.
    fn take(&self, at: Instant, message: Message) -> Value;
    fn look(&self, sight: Sight);
    /// While the markup changes, an event is an echo of that change.
    fn is_rearranging(&self) -> bool;
}

/// What concerns the canvases alone.
#[derive(Clone, Copy)]
pub enum Sight {
    Resized,
    ContextRestored,
    /// Whether the element is near the viewport.
    Near(bool),
}

#[derive(Clone)]
pub struct Sender {
    pub root: HtmlElement,
    pub inbox: Weak<dyn Inbox>,
}

pub type Handler = Box<dyn Fn(&Sender, &Event)>;

impl Sender {
    pub fn send(&self, message: Message) -> Value {
        self.send_at(clock::now(), message)
    }

    pub fn send_at(&self, at: Instant, message: Message) -> Value {
        self.inbox.upgrade().map(|inbox| inbox.take(at, message)).unwrap_or_default()
    }

    pub fn look(&self, sight: Sight) {
        self.inbox.upgrade().inspect(|inbox| inbox.look(sight));
    }

    pub fn callback(&self, handle: Handler) -> Callback {
        let sender = self.clone();
        Closure::new(move |event: JsValue| {
            if sender.inbox.upgrade().is_some_and(|inbox| !inbox.is_rearranging()) {
                handle(&sender, event.unchecked_ref());
            }
        })
    }

    pub fn on(&self, target: &EventTarget, event: &'static str, handle: fn(&Self, &Event)) -> Subscription {
        Subscription::to_event(target, event, self.callback(Box::new(handle)))
    }

    /// For the game's own markup.
    pub fn hear(&self, event: &'static str, handle: Handler) -> Subscription {
        Subscription::to_event(&self.root, event, self.callback(handle))
    }

    /// The element's own, which are not the script's once it has moved into an iframe.
    pub fn document_and_window(&self) -> (EventTarget, EventTarget) {
        let document = dom::get(&self.root, "ownerDocument");
        let window = Some(dom::get(&document, "defaultView")).filter(JsValue::is_truthy).unwrap_or(document.clone());
        (document.unchecked_into(), window.unchecked_into())
    }

    /// Whether the screen shows a flag of the view.
    pub fn shows(&self, flag: &str) -> bool {
        dom::attribute(&self.root, "data-flags").split(' ').any(|shown| shown == flag)
    }
}
