//! Small helpers over web-sys. The markup is ours, so what it must contain is cast unchecked.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, CustomEvent, CustomEventInit, Document, Element, Event, EventTarget, HtmlElement, Window,
};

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

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// What has the focus in the shadow tree that holds `root`.
pub fn focused(root: &Element) -> Option<HtmlElement> {
    Some(get(&root.get_root_node(), "activeElement")).filter(JsValue::is_truthy).map(JsCast::unchecked_into)
}

/// Whether a key went to an input method.
pub fn is_composing(event: &Event) -> bool {
    get(event, "isComposing").is_truthy() || get(event, "keyCode") == 229
}

pub fn is_reachable(element: &HtmlElement) -> bool {
    element.closest("[hidden], [inert], :disabled, [data-cell]:empty").is_ok_and(|barrier| barrier.is_none())
}

/// Moves the focus to the next or the previous control inside `scope`, going round at the ends.
pub fn step_focus(scope: &HtmlElement, forward: bool) {
    let mut controls = find_all(scope, ":is(button, input, select, textarea, a, summary):not([tabindex='-1'])");
    controls.retain(|control| is_reachable(control) && control.offset_width() > 0);
    let (focused, count) = (focused(scope), controls.len().max(1));
    let next = match controls.iter().position(|control| Some(control) == focused.as_ref()) {
        Some(place) => (place + if forward { 1 } else { count - 1 }) % count,
        // From the board or a panel's body, begin with what is inside it.
        None => controls.iter().position(|control| !matches(control, ".bar *")).filter(|_| forward).unwrap_or(0),
    };
    if let Some(control) = controls.get(next) {
        let _ = control.focus();
    }
}

pub fn emit(target: &EventTarget, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        let _ = target.dispatch_event(&event);
    }
}

/// It may be called again while it runs, as when a click causes another.
pub type Callback = Closure<dyn Fn(JsValue)>;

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
