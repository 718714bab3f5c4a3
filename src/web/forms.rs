//! Clicks on buttons and changes of fields, also by Enter or a gamepad.

use super::clock;
use super::dom::{self, Subscription, attribute, closest};
use super::sender::Sender;
use crate::app::effect::Navigation;
use crate::app::input::gesture::Touch;
use crate::app::message::{Click, Edit, Message};
use crate::app::names::{Command, Field};
use crate::named::Named;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement, KeyboardEvent, MouseEvent};

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    vec![
        sender.on(&sender.root, "click", click),
        sender.on(&sender.root, "input", |sender, event| {
            if !dom::get(event, "isComposing").is_truthy() {
                edit(sender, event, Edit::Typing);
            }
        }),
        sender.on(&sender.root, "compositionend", |sender, event| edit(sender, event, Edit::Typing)),
        sender.on(&sender.root, "change", |sender, event| edit(sender, event, Edit::Committed)),
        // After the keyboard's listener, so that the app has had its say on the key.
        sender.on(&sender.root, "keydown", |sender, event| {
            let press: &KeyboardEvent = event.unchecked_ref();
            let confirms = press.code().ends_with("Enter")
                && !press.repeat()
                && !event.default_prevented()
                && !dom::is_composing(event);
            if confirms && let Some(field) = closest(event, "input, select") {
                report(sender, &field, Edit::Committed);
                if confirm(sender, &field) {
                    event.prevent_default();
                }
            }
        }),
    ]
}

pub fn navigate(sender: &Sender, navigation: Navigation) {
    let control =
        dom::focused(&sender.root).filter(|focused| dom::matches(focused, "button, a, input, select, summary"));
    dom::set_attribute(&sender.root, "data-gamepad", Some(""));
    match (navigation, control) {
        (Navigation::Adjust { up }, Some(field)) if adjust(&field, up) => report(sender, &field, Edit::Committed),
        (Navigation::Adjust { up: forward } | Navigation::Step { forward }, _) => {
            dom::step_focus(&sender.root, forward)
        }
        (Navigation::Press, Some(control)) if confirm(sender, &control) => {}
        (Navigation::Press, Some(control)) => control.click(),
        (Navigation::Press, None) => drop(sender.send(Message::Click(Click::of(Command::Play)))),
    }
}

/// Returns whether the field has something that Enter does.
fn confirm(sender: &Sender, field: &HtmlElement) -> bool {
    Command::parse(&attribute(field, "data-enter"))
        .map(|command| sender.send(Message::Click(Click::of(command))))
        .is_some()
}

fn edit(sender: &Sender, event: &Event, edit: Edit) {
    if let Some(field) = closest(event, "[name]") {
        report(sender, &field, edit);
    }
}

fn report(sender: &Sender, field: &HtmlElement, edit: Edit) {
    let field: &HtmlInputElement = field.unchecked_ref();
    let value = if attribute(field, "type") == "checkbox" { field.checked().to_string() } else { field.value() };
    if let Some(name) = Field::parse(&attribute(field, "name")) {
        sender.send(Message::Edit(name, value, edit));
    }
}

fn click(sender: &Sender, event: &Event) {
    let button = closest(event, "[data-do]");
    let Some((command, button)) =
        button.and_then(|button| Some((Command::parse(&attribute(&button, "data-do"))?, button)))
    else {
        return drop(sender.send(Message::ClickElsewhere));
    };
    // A tap, and any click in Safari, does not focus a button.
    if dom::focused(&sender.root).is_none() {
        let _ = dom::call(&sender.root, "focus", &[&crate::json::to_js(&object! { "preventScroll": true })]);
    }
    let mouse: &MouseEvent = event.unchecked_ref();
    let touch = Touch { x: mouse.client_x(), y: mouse.client_y(), at: clock::now() };
    sender.send(Message::Click(Click {
        command,
        row: closest(event, "[data-key]").map(|row| attribute(&row, "data-key")).unwrap_or_default(),
        value: attribute(&button, "value"),
        pointer: (mouse.detail() > 0).then_some((touch, mouse.detail())),
    }));
}

/// Returns whether the field is one that left and right change.
fn adjust(field: &HtmlElement, up: bool) -> bool {
    if dom::matches(field, "select") {
        let select: &HtmlSelectElement = field.unchecked_ref();
        select.set_selected_index(
            (select.selected_index() + if up { 1 } else { -1 }).min(select.length() as i32 - 1).max(0),
        );
        return true;
    }
    dom::call(field, if up { "stepUp" } else { "stepDown" }, &[]).is_ok()
}
