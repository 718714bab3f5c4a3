//! Keys, by `code`, so that neither the layout nor an input method changes what they do.

use super::clock;
use super::dom::{self, Subscription, closest};
use super::sender::Sender;
use crate::app::message::{Key, Message, Target};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let key_up = |sender: &Sender, event: &Event| {
        offer(sender, event, Message::Release(event.unchecked_ref::<KeyboardEvent>().code()))
    };
    vec![sender.on(&sender.root, "keydown", key_down), sender.on(&sender.root, "keyup", key_up)]
}

fn key_down(sender: &Sender, event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    let (code, target) = (press.code(), target_of(event));
    if target == Target::Text {
        // The host's shortcuts cannot see that a field in a shadow tree has the focus.
        event.stop_propagation();
        if dom::is_composing(event) {
            return;
        }
    }
    if (code == "ArrowDown" || code == "ArrowUp")
        && let Some(menu) = closest(event, ".menu")
    {
        dom::step_focus(&menu, code == "ArrowDown");
        return keep(event);
    }
    let (repeat, control, alt, meta) = (press.repeat(), press.ctrl_key(), press.alt_key(), press.meta_key());
    let capital = matches!(press.key().as_bytes(), [b'A'..=b'Z']) && !press.get_modifier_state("CapsLock");
    offer(sender, event, Message::KeyDown(Key { code, repeat, control, alt, meta, capital, target }));
}

fn offer(sender: &Sender, event: &Event, message: Message) {
    if sender.send_at(clock::time_of(event), message).is_true() {
        keep(event);
    }
}

fn keep(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn target_of(event: &Event) -> Target {
    let Some(widget) = closest(event, "input, textarea, select, button, a, summary, .trial") else {
        return Target::Board;
    };
    let kinds = [
        // On a replay's slider the arrows step by blocks, as they do on its board.
        ("[name=position]", Target::Board),
        ("[type=text], textarea, select", Target::Text),
        (".trial", Target::Trial),
        ("input", Target::Field),
    ];
    kinds.into_iter().find(|(selector, _)| dom::matches(&widget, selector)).map_or(Target::Button, |(_, target)| target)
}
