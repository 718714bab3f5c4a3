//! Small DOM helpers over web-sys. The markup is ours, so elements that it must contain are cast without checking.

use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, EventTarget, FocusOptions, HtmlElement, ShadowRoot, Window,
};

/// Selects the scrolling part of the sheet, which all panels share.
pub const PANEL_BODY: &str = ".panel-body";

pub trait OrThrow<T> {
    /// Rethrows an exception that none of our calls should cause. The element reports it and reloads its last save.
    fn or_throw(self) -> T;
}

impl<T> OrThrow<T> for Result<T, JsValue> {
    fn or_throw(self) -> T {
        self.unwrap_or_else(|error| wasm_bindgen::throw_val(error))
    }
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn find(parent: &Element, selector: &str) -> Option<HtmlElement> {
    parent.query_selector(selector).or_throw().map(JsCast::unchecked_into)
}

pub fn find_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let nodes = parent.query_selector_all(selector).or_throw();
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

/// Returns the event's target, or its nearest ancestor, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.unchecked_into::<Element>().closest(selector).or_throw().map(JsCast::unchecked_into)
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).or_throw()
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// Sets an attribute if it differs. `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value).or_throw(),
            None => element.remove_attribute(name).or_throw(),
        }
    }
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).or_throw();
}

/// Restarts a CSS animation, by switching `data-beat` between two identical ones.
pub fn restart_animation(element: &Element) {
    set_attribute(element, "data-beat", Some(if attribute(element, "data-beat") == "a" { "b" } else { "a" }));
}

/// Clears an element's animation, which would otherwise replay whenever the element was shown again.
pub fn end_animation(element: &Element) {
    set_attribute(element, "data-beat", None);
}

/// Returns the focused element in the shadow tree that holds `root`, or `None` if `root` has been detached.
pub fn focused(root: &Element) -> Option<HtmlElement> {
    root.get_root_node().unchecked_into::<ShadowRoot>().active_element().map(JsCast::unchecked_into)
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).or_throw();
}

/// Returns whether the focus may go to an element. A row's button without text, such as an unbound key's, is not shown.
pub fn is_reachable(element: &HtmlElement) -> bool {
    element.closest("[hidden], [inert], :disabled, [data-cell]:empty").or_throw().is_none()
}

pub const CONTROLS: &str = ":is(button, input, select, textarea, a, summary):not([tabindex='-1'])";

/// Returns the tab stops in `scope`: the matching elements that can take the focus.
pub fn tab_stops(scope: &HtmlElement, selector: &str) -> Vec<HtmlElement> {
    let mut stops = find_all(scope, selector);
    stops.retain(|stop| is_reachable(stop) && stop.offset_width() > 0);
    stops
}

/// Moves the focus to the next or the previous control inside `scope`, going round at the ends.
pub fn step_focus(scope: &HtmlElement, forward: bool) {
    let controls = tab_stops(scope, CONTROLS);
    let focused = focused(scope);
    let next = match controls.iter().position(|control| Some(control) == focused.as_ref()) {
        Some(index) if forward => (index + 1) % controls.len(),
        Some(index) => (index + controls.len() - 1) % controls.len(),
        // From the board or a panel's body, skip the menu bar at the top, and start with the controls below it.
        None if forward => controls.iter().position(|control| !matches(control, ".bar *")).unwrap_or(0),
        None => 0,
    };
    if let Some(control) = controls.get(next) {
        control.focus().or_throw();
    }
}

pub fn emit(target: &EventTarget, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    target.dispatch_event(&CustomEvent::new_with_event_init_dict(name, &init).or_throw()).or_throw();
}

/// Returns whether a key went to an input method. Safari shows that only by the key code.
pub fn is_composing(press: &web_sys::KeyboardEvent) -> bool {
    const INPUT_METHOD_KEY_CODE: u32 = 229;
    press.is_composing() || press.key_code() == INPUT_METHOD_KEY_CODE
}

/// Logs a failure that does not stop the game.
pub fn warn(error: &JsValue) {
    web_sys::console::warn_2(&"Chagok:".into(), error);
}
