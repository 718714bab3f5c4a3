//! Listens for changes of focus, visibility and connectivity, for other tabs' writes, and for other games starting.

use crate::dom;
use crate::sender::{CLAIM, Sender};
use crate::subscription::Subscription;
use chagok_app::message::{Attention, Message};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, Event, FocusEvent, IntersectionObserverInit, StorageEvent, VisibilityState};

/// Visible fraction below which the game counts as scrolled away.
const MIN_IN_VIEW: f64 = 0.2;

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let document = sender.document();
    let window = sender.window();
    let in_view = IntersectionObserverInit::new();
    in_view.set_threshold(&MIN_IN_VIEW.into());
    vec![
        sender.on_root("focusout", |sender, event| {
            let next = event.unchecked_ref::<FocusEvent>().related_target();
            lost_if(!sender.root().contains(next.as_ref().map(JsCast::unchecked_ref)), sender);
        }),
        sender.on(&window, "blur", |sender, event| lost_if(event.target() == event.current_target(), sender)),
        sender.on(&document, "fullscreenchange", |sender, _| {
            lost_if(!dom::matches(sender.root(), ":fullscreen"), sender)
        }),
        sender.on(&document, CLAIM, |sender, event| {
            lost_if(event.unchecked_ref::<CustomEvent>().detail() != JsValue::from(sender.root()), sender);
        }),
        sender.on(&document, "visibilitychange", |sender, _| {
            tell(Attention::TabVisible(sender.document().visibility_state() != VisibilityState::Hidden), sender);
        }),
        sender.on(&window, "pagehide", |sender, _| tell(Attention::PageClosing, sender)),
        sender.on(&window, "pageshow", |sender, _| tell(Attention::Returned, sender)),
        sender.on(&window, "online", |sender, _| tell(Attention::Online, sender)),
        sender.on(&window, "storage", follow_storage),
        sender.on_intersection(&in_view, |sender, entry| {
            tell(Attention::InView(entry.intersection_ratio() >= MIN_IN_VIEW), sender);
        }),
    ]
}

/// Tells the other games on the page to pause.
pub fn pause_other_games(sender: &Sender) {
    dom::emit(&sender.document(), CLAIM, sender.root());
}

/// Tells the app when another tab has written a shared document, so that simultaneous writes get merged.
fn follow_storage(sender: &Sender, event: &Event) {
    let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
    if ["chagok:settings", "chagok:progress", "chagok:ranks", "chagok:tables"].iter().any(|name| key.starts_with(name))
    {
        sender.send(Message::StorageChanged);
    }
}

fn lost_if(is_lost: bool, sender: &Sender) {
    if is_lost {
        tell(Attention::Lost, sender);
    }
}

fn tell(attention: Attention, sender: &Sender) {
    sender.send(Message::Attention(attention));
}
