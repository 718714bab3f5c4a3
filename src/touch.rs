//! Turns pointer events into messages: any number of fingers on the thumb buttons, and one on each board.

use crate::clock;
use crate::dom::{self, OrThrow, attribute, closest};
use crate::sender::Sender;
use crate::subscription::Subscription;
use chagok_app::input::event::{Finger, Source, Touch};
use chagok_app::message::Message;
use chagok_base::named::Named;
use chagok_engine::side::Side;
use chagok_profile::bindings::Control;
use js_sys::Reflect;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// The source of a screen reader's presses. No real pointer has this id.
const SCREEN_READER: Source = Source::Thumb(-1);

#[derive(Default)]
struct Pointers {
    ids_on_boards: [Cell<Option<i32>>; 2],
    /// Whether a pointer has just pressed a thumb button, so that the click which follows is not a second press.
    has_pressed: Cell<bool>,
}

type Handler = fn(&Pointers, &Sender, &PointerEvent);

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let pointers = Rc::new(Pointers::default());
    let on = |name, handle: Handler| {
        let pointers = pointers.clone();
        sender.on_root(name, move |sender, event| handle(&pointers, sender, event.unchecked_ref()))
    };
    vec![
        on("pointerdown", Pointers::down),
        on("pointermove", |pointers, sender, pointer| pointers.follow(sender, pointer, Finger::Move)),
        on("pointerup", Pointers::up),
        on("pointercancel", Pointers::release),
        on("click", Pointers::click),
        sender.on_root("touchstart", keep_from_system),
        sender.on_root("contextmenu", keep_from_system),
    ]
}

/// Cancels touches on the stage during play. Otherwise iOS zooms on a double tap, and selects on a long press.
fn keep_from_system(sender: &Sender, event: &Event) {
    if sender.shown().is_playing && closest(event, ".stage").is_some() && closest(event, "[data-do]").is_none() {
        event.prevent_default();
    }
}

impl Pointers {
    fn down(&self, sender: &Sender, pointer: &PointerEvent) {
        if let Some(control) = control_at(pointer) {
            self.press_thumb_button(sender, pointer, control);
        } else if !is_mouse(pointer) {
            self.put_finger_down(sender, pointer);
        }
    }

    fn press_thumb_button(&self, sender: &Sender, pointer: &PointerEvent, control: Control) {
        pointer.prevent_default();
        self.has_pressed.set(true);
        // Capturing delivers the release even if the finger slides off. It fails if the pointer has already lifted.
        if let Some(button) = closest(pointer, "[data-control]")
            && let Err(error) = button.set_pointer_capture(pointer.pointer_id())
        {
            dom::warn(&error);
        }
        sender.send_at(clock::time_of(pointer), Message::ThumbDown(Source::Thumb(pointer.pointer_id()), control));
    }

    fn put_finger_down(&self, sender: &Sender, pointer: &PointerEvent) {
        let is_on_board = closest(pointer, ".play").is_some() && closest(pointer, "[data-do]").is_none();
        match sender.shown().cell_size {
            Some(cell_size) if is_on_board => {
                let half = if closest(pointer, ".second-half").is_some() { Side::Second } else { Side::First };
                self.ids_on_boards[half.index()].set(Some(pointer.pointer_id()));
                tell(sender, pointer, half, Finger::DownOnBoard { cell_size });
            }
            _ => tell(sender, pointer, Side::First, Finger::DownElsewhere),
        }
        if closest(pointer, "[data-do=play]").is_some() {
            sender.send(Message::Touched);
        }
    }

    fn follow(&self, sender: &Sender, pointer: &PointerEvent, finger: Finger) {
        if let Some(half) = self.half_of(pointer) {
            tell(sender, pointer, half, finger);
        }
    }

    fn half_of(&self, pointer: &PointerEvent) -> Option<Side> {
        Side::BOTH.into_iter().find(|half| self.ids_on_boards[half.index()].get() == Some(pointer.pointer_id()))
    }

    fn up(&self, sender: &Sender, pointer: &PointerEvent) {
        self.follow(sender, pointer, Finger::Up);
        self.release(sender, pointer);
    }

    fn release(&self, sender: &Sender, pointer: &PointerEvent) {
        if let Some(half) = self.half_of(pointer) {
            self.ids_on_boards[half.index()].set(None);
        }
        sender.send_at(clock::time_of(pointer), Message::Release(Source::Thumb(pointer.pointer_id())));
    }

    /// Handles a click with no pointer events before it, which is how a screen reader presses a thumb button.
    fn click(&self, sender: &Sender, click: &PointerEvent) {
        let follows_pointer = self.has_pressed.take() && click.detail() > 0;
        if !follows_pointer && let Some(control) = control_at(click) {
            sender.send(Message::ThumbDown(SCREEN_READER, control));
            sender.send(Message::Release(SCREEN_READER));
        }
    }
}

/// Reads `pointerType` by reflection, since web-sys throws if an event has none.
fn is_mouse(pointer: &PointerEvent) -> bool {
    Reflect::get(pointer, &"pointerType".into()).or_throw() == "mouse"
}

fn control_at(event: &Event) -> Option<Control> {
    Control::parse(&attribute(closest(event, "[data-control]")?.as_ref(), "data-control"))
}

fn tell(sender: &Sender, pointer: &PointerEvent, half: Side, finger: Finger) {
    let at = clock::time_of(pointer);
    sender.send_at(at, Message::Finger(half, finger, Touch { x: pointer.client_x(), y: pointer.client_y(), at }));
}
