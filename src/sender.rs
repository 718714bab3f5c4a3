//! A handle reaches the runtime through a sender, without knowing it.

use crate::clock;
use crate::dom::{OrThrow, window};
use crate::subscription::{Callback, Source, Subscription};
use chagok_app::message::{Message, Reply};
use chagok_base::clock::Instant;
use js_sys::Array;
use std::rc::Weak;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Event, EventTarget, HtmlElement, IntersectionObserver, IntersectionObserverEntry,
    IntersectionObserverInit, Window,
};

/// Every game on the page hears this event when one of them begins to run.
pub const CLAIM: &str = "chagok:claim";

pub trait Inbox {
    fn take(&self, at: Instant, message: Message) -> Reply;
    fn look(&self, sight: Sight);
    /// While the markup changes, an event is only an echo of that change.
    fn is_rearranging(&self) -> bool;
    fn shown(&self) -> Shown;
}

/// These concern only how the game is presented, so the app never hears of them.
#[derive(Clone, Copy)]
pub enum Sight {
    Resized,
    ContextRestored,
    /// This says whether the element is near the viewport.
    Near(bool),
    PanelsFetched,
}

/// A listener may need to know this much of what is on screen.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub is_playing: bool,
    /// This is in CSS pixels. There is none before the board has been drawn.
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

    /// Returns the element's own document, which is not the script's once it has moved into an iframe.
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

    pub fn look(&self, sight: Sight) {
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
        Subscription::to_observer(Source::Intersection(observer), callback)
    }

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
