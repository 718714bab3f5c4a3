//! Keeps the focus on something visible, and never takes it from the host page unasked.

use super::dom::{self, find, find_all};
use super::page::Page;
use crate::app::{App, Host};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

pub fn current(page: &Page) -> Option<HtmlElement> {
    page.element.shadow_root()?.active_element().map(JsCast::unchecked_into)
}

/// Runs a change of the markup that says whether anything moved, and passes that on.
pub fn keeping(page: &Page, app: &App, change: &mut dyn FnMut() -> bool) -> bool {
    let (focused, target_before) = (current(page), page.markup.borrow().shown.focus);
    let rearranged = change();
    let Some(focused) = focused.filter(|_| rearranged) else { return rearranged };
    // In a frame, an element stays the active one after the reader has gone back to the article.
    let is_ours = app.host == Host::Page || dom::document().has_focus().unwrap_or(false);
    let displaced = !is_reachable(&focused) || current(page).is_none();
    if is_ours && (displaced || app.is_playing() || page.markup.borrow().shown.focus != target_before) {
        take(page);
    }
    rearranged
}

pub fn take(page: &Page) {
    let selector = page.markup.borrow().shown.focus;
    let Some(target) = find_all(&page.root, selector).into_iter().find(is_reachable) else { return };
    if let Some(body) = find(&page.root, ".panel-body").filter(|body| *body == target) {
        body.set_scroll_top(0);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = target.focus_with_options(&options);
    if target.matches("input, textarea").unwrap_or(false) {
        let _ = dom::call(&target, "select", &[]);
    }
}

/// Moves to the next or the previous control inside `scope`, going round at the ends.
pub fn step(page: &Page, scope: &HtmlElement, forward: bool) {
    let mut controls = find_all(scope, ":is(button, input, select, textarea, a):not([tabindex='-1'])");
    controls.retain(is_reachable);
    let (focused, count) = (current(page), controls.len().max(1));
    let place = controls.iter().position(|control| Some(control) == focused.as_ref());
    let next = match place {
        Some(place) => (place + if forward { 1 } else { count - 1 }) % count,
        // From the board or a panel's body, begin with what is inside it.
        None => controls
            .iter()
            .position(|control| control.closest(".bar").is_ok_and(|bar| bar.is_none()))
            .filter(|_| forward)
            .unwrap_or(0),
    };
    if let Some(control) = controls.get(next) {
        let _ = control.focus();
    }
}

fn is_reachable(element: &HtmlElement) -> bool {
    element.closest("[hidden], [inert], :disabled, [data-cell]:empty").is_ok_and(|barrier| barrier.is_none())
}
