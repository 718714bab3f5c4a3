//! Small helpers over web-sys. The markup is ours, so what it must contain is cast unchecked.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

/// `undefined` when the property is missing or reading it throws.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

/// Calls a method that a browser may lack, or that web-sys offers only as unstable.
pub fn call(object: &JsValue, name: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::apply(get(object, name).unchecked_ref::<Function>(), object, &arguments.iter().collect::<Array>())
}

pub async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await
}

pub fn find(parent: &Element, selector: &str) -> Option<HtmlElement> {
    parent.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

pub fn create(tag: &str) -> Option<HtmlElement> {
    document().create_element(tag).ok().map(JsCast::unchecked_into)
}

/// The event's target, or its nearest ancestor, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.unchecked_into::<Element>().closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.style().set_property(name, value);
}

/// Restarts a CSS animation, by swapping between two that are alike.
pub fn restart_animation(element: &Element) {
    set_attribute(element, "data-beat", Some(if attribute(element, "data-beat") == "a" { "b" } else { "a" }));
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

pub type Callback = Closure<dyn FnMut(JsValue)>;

/// A listener or an observer. Dropping it ends it.
pub struct Subscription {
    source: JsValue,
    /// `None` for an observer.
    event: Option<&'static str>,
    callback: Callback,
}

impl Subscription {
    /// It captures, so it also hears events that do not bubble.
    pub fn to_event(target: &EventTarget, event: &'static str, callback: Callback) -> Self {
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(true);
        let listener = callback.as_ref().unchecked_ref();
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(event, listener, &options);
        Self { source: target.into(), event: Some(event), callback }
    }

    pub fn to_observer(observer: JsValue, callback: Callback) -> Self {
        Self { source: observer, event: None, callback }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = match self.event {
            Some(event) => {
                call(&self.source, "removeEventListener", &[&event.into(), self.callback.as_ref(), &JsValue::TRUE])
            }
            None => call(&self.source, "disconnect", &[]),
        };
    }
}
