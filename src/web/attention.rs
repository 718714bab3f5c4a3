//! Pauses and saves when the player looks away, and when another game on the page starts.

use super::dom::{self, Subscription, document, window};
use super::page::{Page, emit};
use super::saves;
use crate::app::App;
use crate::json::Value;
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit, Node};

const CLAIM: &str = "chagok:claim";
/// With less of it in view than this, the game counts as scrolled away.
const LEAST_IN_VIEW: f64 = 0.2;

pub fn listen(page: &Rc<Page>) {
    page.on(&page.root, "focusout", |page, event| {
        let next = dom::get(event, "relatedTarget");
        if !page.root.contains(next.dyn_ref::<Node>()) {
            look_away(page, event);
        }
    });
    page.on(&window(), "blur", |page, event| {
        if event.target().is_some_and(|target| !target.has_type::<Node>()) {
            look_away(page, event);
        }
    });
    page.on(&document(), "visibilitychange", |page, _| {
        let visible = dom::get(&document(), "visibilityState") != "hidden" && !document().hidden();
        page.update(|app| app.set_tab_visible(visible));
    });
    page.on(&window(), "pagehide", |page, _| saves::leave(page));
    page.on(&window(), "pageshow", |page, _| saves::save(page));
    page.on(&document(), CLAIM, |page, event| {
        if dom::get(event, "detail") != JsValue::from(&page.element) {
            look_away(page, event);
        }
    });
    // Two tabs that write at the same moment each merge what the other wrote.
    page.on(&window(), "storage", |page, event| {
        if dom::get(event, "key").as_string().is_some_and(|key| key.starts_with("chagok:ranks")) {
            page.update(|app| app.merge_ranks(&Value::Null));
        }
    });

    let callback = page.callback(|page, entries| {
        for entry in entries.unchecked_ref::<Array>().iter() {
            let in_view = entry.unchecked_ref::<IntersectionObserverEntry>().intersection_ratio() >= LEAST_IN_VIEW;
            page.update(|app| app.set_on_screen(in_view));
        }
    });
    let options = IntersectionObserverInit::new();
    options.set_threshold(&LEAST_IN_VIEW.into());
    if let Ok(observer) = IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options) {
        observer.observe(&page.root);
        page.subscriptions.borrow_mut().push(Subscription::to_observer(observer.into(), callback));
    }
}

pub fn claim(page: &Page) {
    emit(&document(), CLAIM, &page.element);
}

fn look_away(page: &Rc<Page>, _: &Event) {
    page.update(App::lose_attention);
}
