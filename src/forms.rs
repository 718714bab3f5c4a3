//! Turns button clicks and field edits into messages, including those made with Enter or a gamepad.

use crate::clock;
use crate::dom::{self, OrThrow, attribute, closest};
use crate::sender::Sender;
use crate::subscription::Subscription;
use chagok_app::input::event::{Click, Edit, Pointer, Touch};
use chagok_app::markup::commands::ScreenCommand;
use chagok_app::message::Message;
use chagok_app::page::effect::MenuMove;
use chagok_page::values::number;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement, InputEvent, KeyboardEvent, MouseEvent};

#[wasm_bindgen]
extern "C" {
    /// An input element, for two methods that web-sys lacks.
    type SteppedInput;
    #[wasm_bindgen(method, catch, js_name = stepUp)]
    fn step_up(this: &SteppedInput) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = stepDown)]
    fn step_down(this: &SteppedInput) -> Result<(), JsValue>;
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    vec![
        sender.on_root("click", click),
        keep_focus_in_double_click(sender),
        sender.on_root("input", |sender, event| {
            if !event.unchecked_ref::<InputEvent>().is_composing() {
                edit(sender, event, Edit::Typing);
            }
        }),
        sender.on_root("compositionend", |sender, event| edit(sender, event, Edit::Typing)),
        sender.on_root("change", |sender, event| edit(sender, event, Edit::Committed)),
        // What is typed into a number's field replaces the number.
        sender.on_root("focusin", |_, event| {
            if let Some(field) = closest(event, "[type=number], [inputmode=decimal]") {
                field.unchecked_ref::<HtmlInputElement>().select();
            }
        }),
        // Attached after the keyboard's listener, so that the app can handle the key first.
        sender.on_root("keydown", enter),
    ]
}

/// Stops the second press of a double click on a button from focusing or selecting whatever has taken its place.
fn keep_focus_in_double_click(sender: &Sender) -> Subscription {
    let began_on_button = Cell::new(false);
    sender.on_root("mousedown", move |_, event| {
        if event.unchecked_ref::<MouseEvent>().detail() <= 1 {
            began_on_button.set(closest(event, "[data-do]").is_some());
        } else if began_on_button.get() {
            event.prevent_default();
        }
    })
}

/// Carries out a gamepad's move in a menu or panel.
pub fn navigate(sender: &Sender, navigation: MenuMove) {
    let root = sender.root();
    let control = dom::focused(root).filter(|focused| dom::matches(focused, "button, a, input, select, summary"));
    dom::set_attribute(root, "data-gamepad", Some(""));
    match (navigation, control) {
        (MenuMove::Step { forward }, _) => dom::step_focus(root, forward),
        (MenuMove::Adjust { up }, Some(field)) if adjust(&field, up) => report(sender, &field, Edit::Committed),
        (MenuMove::Adjust { up }, _) => dom::step_focus(root, up),
        (MenuMove::Press, Some(control)) => match enter_command(&control) {
            Some(command) => sender.send(Message::Click(Click::named(&command))),
            None => control.click(),
        },
        (MenuMove::Press, None) => match dom::find(root, ".panel:not([hidden])") {
            Some(panel) => press_main_button(root, &panel),
            None => sender.send(Message::Click(Click::of(ScreenCommand::Play))),
        },
    }
}

/// Clicks the panel's main Play button or, if it has none, moves the focus to a control.
fn press_main_button(root: &HtmlElement, panel: &HtmlElement) {
    match dom::tab_stops(panel, "[data-do^=play].primary").first() {
        Some(button) => button.click(),
        None => dom::step_focus(root, true),
    }
}

fn enter(sender: &Sender, event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    let confirms =
        press.code().ends_with("Enter") && !press.repeat() && !event.default_prevented() && !dom::is_composing(press);
    if confirms && let Some(field) = closest(event, "input, select") {
        report(sender, &field, Edit::Committed);
        if let Some(command) = enter_command(&field) {
            sender.send(Message::Click(Click::named(&command)));
            event.prevent_default();
        }
    }
}

fn enter_command(field: &HtmlElement) -> Option<String> {
    field.get_attribute("data-enter")
}

fn edit(sender: &Sender, event: &Event, edit: Edit) {
    if let Some(field) = closest(event, "[name]") {
        report(sender, &field, edit);
    }
}

fn report(sender: &Sender, field: &HtmlElement, edit: Edit) {
    // A select and a textarea have a `value` too.
    let field: &HtmlInputElement = field.unchecked_ref();
    let text = if attribute(field, "type") == "checkbox" { field.checked().to_string() } else { field.value() };
    let field = attribute(field, "name");
    if !field.is_empty() {
        sender.send(Message::Edit { field, text, edit });
    }
}

fn click(sender: &Sender, event: &Event) {
    let Some(button) = closest(event, "[data-do]") else {
        sender.send(Message::ClickElsewhere);
        return;
    };
    // A tap, and any click in Safari, does not focus a button.
    if dom::focused(sender.root()).is_none() {
        dom::focus_in_place(sender.root());
    }
    let mouse: &MouseEvent = event.unchecked_ref();
    let touch = Touch { x: mouse.client_x(), y: mouse.client_y(), at: clock::now() };
    sender.send(Message::Click(Click {
        command: attribute(&button, "data-do"),
        row: closest(event, "[data-key]").map(|row| attribute(&row, "data-key")).unwrap_or_default(),
        value: attribute(&button, "value"),
        pointer: (mouse.detail() > 0).then_some(Pointer { touch, clicks_in_a_row: mouse.detail() }),
    }));
}

/// Steps a select or a numeric field up or down. Returns false for any other control.
fn adjust(field: &HtmlElement, up: bool) -> bool {
    if dom::matches(field, "select") {
        let select: &HtmlSelectElement = field.unchecked_ref();
        let index = select.selected_index() + if up { 1 } else { -1 };
        select.set_selected_index(index.min(select.length() as i32 - 1).max(0));
        return true;
    }
    if dom::matches(field, "[inputmode=decimal]") {
        let input: &HtmlInputElement = field.unchecked_ref();
        let whole = input.value().split('.').next().and_then(number).unwrap_or(0);
        input.set_value(&whole.saturating_add_signed(if up { 1 } else { -1 }).to_string());
        return true;
    }
    let can_step = dom::matches(field, "[type=number], [type=range]");
    if can_step {
        let input: &SteppedInput = field.unchecked_ref();
        if up { input.step_up() } else { input.step_down() }.or_throw();
    }
    can_step
}
