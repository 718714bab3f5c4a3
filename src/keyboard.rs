//! Turns key events into messages, and handles Tab in panels and arrows in menus.
//!
//! Keys are identified by `code`, so neither the layout nor an input method changes what they do.

use crate::clock;
use crate::dom::{self, OrThrow, closest};
use crate::sender::Sender;
use crate::subscription::Subscription;
use chagok_app::input::event::{Key, Source, Target};
use chagok_app::message::{Message, Reply};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let mut subscriptions = vec![sender.on_root("keydown", key_down), sender.on_root("keyup", key_up)];
    let last_in_field = Rc::new(RefCell::new(String::new()));
    for name in ["keydown", "keypress", "keyup"] {
        let last_in_field = last_in_field.clone();
        subscriptions.push(sender.on_root(name, move |sender, event| {
            // No field has the focus in play, so this spares each key two searches of the markup.
            if !sender.shown().is_playing || !last_in_field.borrow().is_empty() {
                keep_within_field(event, &last_in_field);
            }
        }));
    }
    subscriptions
}

/// Stops keys typed in a field from reaching the host page, whose shortcuts cannot see that a field in a shadow tree
/// has the focus.
fn keep_within_field(event: &Event, last_in_field: &RefCell<String>) {
    let code = event.unchecked_ref::<KeyboardEvent>().code();
    if matches!(target_of(event), Target::Text | Target::Field) {
        event.stop_propagation();
        last_in_field.replace(code);
    } else if last_in_field.take() == code {
        // Enter can move the focus out of the field before its keyup arrives.
        event.stop_propagation();
    }
}

fn key_down(sender: &Sender, event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    let code = code_of(press);
    let target = target_of(event);
    if target == Target::Text && dom::is_composing(press) {
        return;
    }
    if code == "Tab" && wrap_focus_in_panel(sender.root(), !press.shift_key()) {
        keep_from_page(event);
    }
    if (code == "ArrowDown" || code == "ArrowUp")
        && let Some(menu) = closest(event, ".menu")
    {
        dom::step_focus(&menu, code == "ArrowDown");
        keep_from_page(event);
        return;
    }
    let key = Key {
        code,
        repeat: press.repeat(),
        control: press.ctrl_key(),
        alt: press.alt_key(),
        meta: press.meta_key(),
        capital: matches!(press.key().as_bytes(), [b'A'..=b'Z']) && !press.get_modifier_state("CapsLock"),
        target,
    };
    offer(sender, event, Message::KeyDown(key));
}

/// Wraps the focus from an open panel's last control to its first, or back. Returns whether it did.
fn wrap_focus_in_panel(root: &HtmlElement, forward: bool) -> bool {
    if dom::find(root, ".panel:not([hidden])").is_none() {
        return false;
    }
    let stops = dom::tab_stops(root, &format!(":is(.sheet, .notice) :is({}, [tabindex='0'])", dom::CONTROLS));
    let (start, end) = if forward { (stops.first(), stops.last()) } else { (stops.last(), stops.first()) };
    let stays_inside = dom::focused(root).is_some_and(|focused| stops.contains(&focused) && end != Some(&focused));
    if !stays_inside && let Some(start) = start {
        start.focus().or_throw();
    }
    !stays_inside
}

/// Under a Japanese input method, the right Shift comes with no code.
fn code_of(press: &KeyboardEvent) -> String {
    let code = press.code();
    if code.is_empty() && press.key() == "Shift" { "ShiftRight".into() } else { code }
}

fn key_up(sender: &Sender, event: &Event) {
    offer(sender, event, Message::Release(Source::Key(code_of(event.unchecked_ref()))));
}

/// Sends a key to the app, and hides it from the host page if the app uses it.
fn offer(sender: &Sender, event: &Event, message: Message) {
    if sender.send_at(clock::time_of(event), message) == Reply::Taken {
        keep_from_page(event);
    }
}

fn keep_from_page(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn target_of(event: &Event) -> Target {
    let Some(widget) = closest(event, "input, textarea, select, button, a, summary, .test-board, .panel-body:empty")
    else {
        return Target::Board;
    };
    let kinds = [
        // On a replay's slider the arrows step by blocks, as they do on its board.
        ("[name=position]", Target::Board),
        ("[type=text], [type=number], textarea, select", Target::Text),
        // The player may already be typing a name for a result panel whose markup has not arrived.
        (".panel-body:empty", Target::Text),
        (".test-board", Target::TestBoard),
        ("input", Target::Field),
    ];
    kinds.into_iter().find(|(selector, _)| dom::matches(&widget, selector)).map_or(Target::Button, |(_, target)| target)
}
