//! The `Sender`, through which the browser handles subscribe to events and message the runtime without depending on it.

use crate::clock;
use crate::dom::{OrThrow, window};
use crate::subscription::{Callback, Emitter, Subscription};
use chagok_app::message::{Message, Reply};
use chagok_base::clock::Instant;
use js_sys::Array;
use std::rc::Weak;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Event, EventTarget, HtmlElement, IntersectionObserver, IntersectionObserverEntry,
    IntersectionObserverInit, Window,
};

/// The DOM event that a game fires as it starts to run, so that the other games on the page pause.
pub const CLAIM: &str = "chagok:claim";

/// The runtime, as a `Sender` sees it.
pub trait Inbox {
    fn take(&self, at: Instant, message: Message) -> Reply;
    fn look(&self, sight: DisplayEvent);
    /// Returns whether the markup is being changed. DOM events at such a time are side effects, and are ignored.
    fn is_rearranging(&self) -> bool;
    fn shown(&self) -> Shown;
}

/// An event that affects only presentation, and so never reaches the app.
#[derive(Clone, Copy)]
pub enum DisplayEvent {
    Resized,
    ContextRestored,
    /// Whether the element is near the viewport.
    Near(bool),
    PanelsFetched,
    WeaverFetched,
}

/// The facts about the screen that listeners need.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub is_playing: bool,
    /// A board cell's size in CSS pixels. `None` until the board has been drawn.
    pub cell_size: Option<i32>,
}

#[derive(Clone)]
pub struct Sender {
    root: HtmlElement,
    inbox: Weak<dyn Inbox>,
}

impl Sender {
    pub fn new(root: HtmlElement, inbox: Weak<dyn Inbox>) -> Self {
        Self { root, inbox }
    }

    pub fn root(&self) -> &HtmlElement {
        &self.root
    }

    /// Returns the element's own document, which differs from the script's once the element has moved into an iframe.
    pub fn document(&self) -> Document {
        self.root.owner_document().unwrap_throw()
    }

    pub fn window(&self) -> Window {
        self.document().default_view().unwrap_or_else(window)
    }

    pub fn send(&self, message: Message) {
        self.send_at(clock::now(), message);
    }

    pub fn send_at(&self, at: Instant, message: Message) -> Reply {
        self.inbox.upgrade().map(|inbox| inbox.take(at, message)).unwrap_or_default()
    }

    pub fn look(&self, sight: DisplayEvent) {
        if let Some(inbox) = self.inbox.upgrade() {
            inbox.look(sight);
        }
    }

    pub fn shown(&self) -> Shown {
        self.inbox.upgrade().map(|inbox| inbox.shown()).unwrap_or_default()
    }

    pub fn on(
        &self,
        target: &EventTarget,
        event: &'static str,
        handle: impl Fn(&Self, &Event) + 'static,
    ) -> Subscription {
        Subscription::to_event(
            target,
            event,
            self.callback(Box::new(move |sender, event| handle(sender, event.unchecked_ref()))),
        )
    }

    pub fn on_root(&self, event: &'static str, handle: impl Fn(&Self, &Event) + 'static) -> Subscription {
        self.on(&self.root, event, handle)
    }

    pub fn on_intersection(
        &self,
        options: &IntersectionObserverInit,
        handle: fn(&Self, &IntersectionObserverEntry),
    ) -> Subscription {
        let callback = self.callback(Box::new(move |sender, entries| {
            for entry in entries.unchecked_ref::<Array>().iter() {
                handle(sender, entry.unchecked_ref());
            }
        }));
        let observer = IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), options).or_throw();
        observer.observe(&self.root);
        Subscription::to_observer(Emitter::Intersection(observer), callback)
    }

    /// Wraps a handler so that it is skipped while the markup is changing, or once the runtime is gone.
    pub fn callback(&self, handle: Handler) -> Callback {
        let sender = self.clone();
        Closure::new(move |argument: JsValue| {
            if sender.inbox.upgrade().is_some_and(|inbox| !inbox.is_rearranging()) {
                handle(&sender, &argument);
            }
        })
    }
}

type Handler = Box<dyn Fn(&Sender, &JsValue)>;
