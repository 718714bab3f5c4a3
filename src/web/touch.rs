//! Fingers: on the thumb buttons, several at once, and on the board.

use super::clock;
use super::dom::{self, Subscription, attribute, closest};
use super::sender::Sender;
use crate::app::input::bindings::Control;
use crate::app::input::gesture::Touch;
use crate::app::message::{Finger, Message};
use crate::named::Named;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

#[derive(Default)]
struct Pointers {
    on_board: Cell<Option<i32>>,
    /// A pointer has worked a thumb button, so the click that follows is the same press.
    has_pressed: Cell<bool>,
}

type Handler = fn(&Pointers, &Sender, &Event);

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let pointers = Rc::new(Pointers::default());
    let handlers: [(_, Handler); 7] = [
        ("pointerdown", Pointers::down),
        ("pointermove", |pointers, sender, event| pointers.follow(sender, event, Finger::Move)),
        ("pointerup", |pointers, sender, event| {
            pointers.follow(sender, event, Finger::Up);
            pointers.release(sender, event);
        }),
        ("pointercancel", Pointers::release),
        ("touchstart", keep_from_system),
        ("contextmenu", keep_from_system),
        ("click", Pointers::click),
    ];
    let hear = |(name, handle): (_, Handler)| {
        let pointers = pointers.clone();
        sender.hear(name, Box::new(move |sender, event| handle(&pointers, sender, event)))
    };
    handlers.into_iter().map(hear).collect()
}

/// iOS zooms on a double tap and selects on a long press unless the touch itself is cancelled.
fn keep_from_system(_: &Pointers, sender: &Sender, event: &Event) {
    if sender.shows("playing") && closest(event, ".stage").is_some() && closest(event, "[data-do]").is_none() {
        event.prevent_default();
    }
}

impl Pointers {
    fn down(&self, sender: &Sender, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if let Some(control) = control_at(event) {
            event.prevent_default();
            self.has_pressed.set(true);
            let _ = closest(event, "[data-control]").map(|button| button.set_pointer_capture(pointer.pointer_id()));
            sender.send_at(clock::time_of(event), Message::Thumb(source(event), control));
        } else if dom::get(pointer, "pointerType") != "mouse" {
            let is_on_board = closest(event, ".play").is_some() && closest(event, "[data-do]").is_none();
            let cell = dom::find(&sender.root, "[part=board]")
                .and_then(|board| attribute(&board, "data-cell-size").parse().ok());
            if is_on_board {
                self.on_board.set(Some(pointer.pointer_id()));
            }
            tell(sender, event, cell.filter(|_| is_on_board).map_or(Finger::Tap, Finger::Down));
            if closest(event, "[data-do=play]").is_some() {
                sender.send(Message::Touched);
            }
        }
    }

    fn follow(&self, sender: &Sender, event: &Event, finger: Finger) {
        if self.on_board.get() == Some(event.unchecked_ref::<PointerEvent>().pointer_id()) {
            tell(sender, event, finger);
        }
    }

    fn release(&self, sender: &Sender, event: &Event) {
        self.on_board.set(self.on_board.get().filter(|&id| id != event.unchecked_ref::<PointerEvent>().pointer_id()));
        sender.send_at(clock::time_of(event), Message::Release(source(event)));
    }

    /// A screen reader presses a button with a click alone.
    fn click(&self, sender: &Sender, event: &Event) {
        let follows_pointer = self.has_pressed.take() && dom::get(event, "detail").is_truthy();
        if let Some(control) = control_at(event).filter(|_| !follows_pointer) {
            sender.send(Message::Thumb("touch".into(), control));
            sender.send(Message::Release("touch".into()));
        }
    }
}

fn control_at(event: &Event) -> Option<Control> {
    Control::parse(&attribute(closest(event, "[data-control]")?.as_ref(), "data-control"))
}

fn source(event: &Event) -> String {
    format!("touch{}", event.unchecked_ref::<PointerEvent>().pointer_id())
}

fn tell(sender: &Sender, event: &Event, finger: Finger) {
    let (pointer, at) = (event.unchecked_ref::<PointerEvent>(), clock::time_of(event));
    sender.send_at(at, Message::Finger(finger, Touch { x: pointer.client_x(), y: pointer.client_y(), at }));
}
