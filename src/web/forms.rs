//! Clicks on buttons, and changes of fields.

use super::dom::{self, attribute, closest};
use super::page::Page;
use super::{archive, focus, fullscreen, transfer};
use crate::app::App;
use crate::app::commands::Command;
use crate::named::Named;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

pub fn listen(page: &Rc<Page>) {
    page.on(&page.root, "click", click);
    page.on(&page.root, "input", |page, event| {
        if !dom::get(event, "isComposing").is_truthy() {
            edit(page, event, false);
        }
    });
    page.on(&page.root, "compositionend", |page, event| edit(page, event, false));
    page.on(&page.root, "change", |page, event| edit(page, event, true));
}

pub fn edit(page: &Rc<Page>, event: &Event, committed: bool) {
    if let Some(field) = closest(event, "[name]") {
        report(page, &field, committed);
    }
}

pub fn report(page: &Rc<Page>, field: &HtmlElement, committed: bool) {
    let field: &HtmlInputElement = field.unchecked_ref();
    let value = if attribute(field, "type") == "checkbox" { field.checked().to_string() } else { field.value() };
    if committed {
        page.markup.borrow_mut().forget_fields();
    }
    page.update(|app| app.change(&attribute(field, "name"), &value, committed));
}

fn click(page: &Rc<Page>, event: &Event) {
    page.audio.borrow_mut().wake();
    let Some(button) = closest(event, "[data-do]") else {
        page.update(App::close_menu);
        return;
    };
    if page.read(App::is_still_tapping) {
        return;
    }
    let row = closest(event, "[data-key]").map(|row| attribute(&row, "data-key")).unwrap_or_default();
    // A tap, and any click in Safari, does not focus a button.
    if focus::current(page).is_none() {
        focus::take(page);
    }
    press(page, &attribute(&button, "data-do"), &row, &attribute(&button, "value"));
    if page.read(App::is_playing) {
        focus::take(page);
    }
}

pub fn press(page: &Rc<Page>, name: &str, row: &str, value: &str) {
    match name {
        "fill-screen" => fullscreen::toggle(page),
        "pick-file" => transfer::pick_file(page),
        "copy" => transfer::copy(page),
        "save" => transfer::save(page),
        "export" => archive::export(page),
        "watch-code" => {
            let code = dom::find(&page.root, "[name=code]").and_then(|field| dom::get(&field, "value").as_string());
            page.update(|app| app.watch_code(&code.unwrap_or_default()));
        }
        _ => {
            if let Some(command) = Command::parse(name) {
                page.update(|app| app.command(command, row, value));
            }
        }
    }
}
