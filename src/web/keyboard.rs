//! Keys, by `code`, so that neither the layout nor an input method changes what they do.

use super::dom::{self, attribute, closest};
use super::page::Page;
use super::{clock, focus, forms};
use crate::app::keys::{Key, Target};
use crate::json;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn listen(page: &Rc<Page>) {
    page.on(&page.root, "keydown", key_down);
    page.on(&page.root, "keyup", |page, event| {
        let code = event.unchecked_ref::<KeyboardEvent>().code();
        if page.update_at(clock::time_of(event), |app| app.release(&code)) == Some(true) {
            keep(event);
        }
    });
    page.after(dom::call(&dom::get(&dom::window().navigator(), "keyboard"), "getLayoutMap", &[]), |page, layout| {
        if let Some(labels) = layout.and_then(|layout| js_sys::Object::from_entries(&layout).ok()) {
            page.update(|app| app.surroundings.key_labels = json::from_js(&labels));
        }
    });
}

fn key_down(page: &Rc<Page>, event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    let (code, target) = (press.code(), target_of(event));
    page.audio.borrow_mut().wake();
    if target == Target::Text {
        // The host's shortcuts cannot see that a field in a shadow tree has the focus.
        event.stop_propagation();
        if press.is_composing() || press.key_code() == 229 {
            return;
        }
    }
    let is_enter = code.ends_with("Enter");
    if is_enter && matches!(target, Target::Text | Target::Field) && !press.repeat() {
        forms::edit(page, event, true);
        if let Some(field) = closest(event, "[data-enter]") {
            forms::press(page, &attribute(&field, "data-enter"), "", "");
            return keep(event);
        }
    }
    if let Some(menu) = closest(event, ".menu").filter(|_| code == "ArrowDown" || code == "ArrowUp") {
        focus::step(page, &menu, code == "ArrowDown");
        return keep(event);
    }
    let key = Key {
        code: &code,
        repeat: press.repeat(),
        control: press.ctrl_key(),
        alt: press.alt_key(),
        meta: press.meta_key(),
        target,
    };
    if page.update_at(clock::time_of(event), |app| app.key_down(key)) == Some(true) {
        keep(event);
    }
}

fn keep(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn target_of(event: &Event) -> Target {
    let kinds = [
        ("[type=text], textarea", Target::Text),
        ("input", Target::Field),
        ("select", Target::Text),
        ("button, a", Target::Button),
    ];
    kinds
        .into_iter()
        .find(|(selector, _)| closest(event, selector).is_some())
        .map_or(Target::Board, |(_, target)| target)
}
