//! Keys go by their `code`, so that neither the layout nor an input method changes what they do.

use super::clock;
use super::dom::{self, closest};
use super::sender::Sender;
use super::subscription::Subscription;
use crate::app::input::event::{Key, Source, Target};
use crate::app::message::{Message, Reply};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    vec![sender.on_root("keydown", key_down), sender.on_root("keyup", key_up)]
}

fn key_down(sender: &Sender, event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    let code = press.code();
    let target = target_of(event);
    if target == Target::Text {
        // The host's shortcuts cannot see that a field in a shadow tree has the focus.
        event.stop_propagation();
        if dom::is_composing(press) {
            return;
        }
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

fn key_up(sender: &Sender, event: &Event) {
    offer(sender, event, Message::Release(Source::Key(event.unchecked_ref::<KeyboardEvent>().code())));
}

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
    let Some(widget) = closest(event, "input, textarea, select, button, a, summary, .trial, .panel-body:empty") else {
        return Target::Board;
    };
    let kinds = [
        // On a replay's slider the arrows step by blocks, as they do on its board.
        ("[name=position]", Target::Board),
        ("[type=text], textarea, select", Target::Text),
        // The player may be typing a name into a result whose markup is still on its way.
        (".panel-body:empty", Target::Text),
        (".trial", Target::Trial),
        ("input", Target::Field),
    ];
    kinds.into_iter().find(|(selector, _)| dom::matches(&widget, selector)).map_or(Target::Button, |(_, target)| target)
}
