//! Tells when the player looks away, and when another game on the page starts.

use super::dom::{self, Subscription};
use super::sender::Sender;
use crate::app::message::{Attention, Message};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

const CLAIM: &str = "chagok:claim";
/// With less of it in view than this, the game counts as scrolled away.
const LEAST_IN_VIEW: f64 = 0.2;

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let (document, window) = sender.document_and_window();
    let mut all = vec![
        sender.on(&sender.root, "focusout", |sender, event| {
            let next = dom::get(event, "relatedTarget");
            if !sender.root.contains(next.is_truthy().then(|| next.unchecked_ref())) {
                tell(sender, Attention::Lost);
            }
        }),
        sender.on(&window, "blur", |sender, event| {
            if event.target() == event.current_target() {
                tell(sender, Attention::Lost);
            }
        }),
        sender.on(&document, "fullscreenchange", |sender, _| {
            if !dom::matches(&sender.root, ":fullscreen") {
                tell(sender, Attention::Lost);
            }
        }),
        sender.on(&document, "visibilitychange", |sender, _| {
            tell(
                sender,
                Attention::TabVisible(dom::get(&sender.document_and_window().0, "visibilityState") != "hidden"),
            );
        }),
        sender.on(&window, "pagehide", |sender, _| tell(sender, Attention::Leaving)),
        sender.on(&window, "pageshow", |sender, _| tell(sender, Attention::Returned)),
        sender.on(&window, "online", |sender, _| tell(sender, Attention::Online)),
        sender.on(&document, CLAIM, |sender, event| {
            if dom::get(event, "detail") != JsValue::from(&sender.root) {
                tell(sender, Attention::Lost);
            }
        }),
        // Two tabs that write at the same moment each merge what the other wrote.
        sender.on(&window, "storage", |sender, event| {
            if dom::get(event, "key").as_string().is_some_and(|key| key.starts_with("chagok:ranks")) {
                sender.send(Message::RanksChanged);
            }
        }),
    ];
    let (callback, options) = (sender.callback(Box::new(note_view)), IntersectionObserverInit::new());
    options.set_threshold(&LEAST_IN_VIEW.into());
    if let Ok(observer) = IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options) {
        observer.observe(&sender.root);
        all.push(Subscription::to_observer(observer.into(), callback));
    }
    all
}

pub fn claim(sender: &Sender) {
    dom::emit(&sender.document_and_window().0, CLAIM, &sender.root);
}

fn note_view(sender: &Sender, entries: &Event) {
    for entry in entries.unchecked_ref::<Array>().iter() {
        tell(
            sender,
            Attention::InView(entry.unchecked_ref::<IntersectionObserverEntry>().intersection_ratio() >= LEAST_IN_VIEW),
        );
    }
}

fn tell(sender: &Sender, attention: Attention) {
    sender.send(Message::Attention(attention));
}
