//! Fingers: on the thumb buttons, several at once, and on the board.

use super::dom::{self, attribute, closest};
use super::page::Page;
use super::{clock, focus};
use crate::app::App;
use crate::app::bindings::Control;
use crate::app::gesture::{Gesture, Touch};
use crate::named::Named;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// The finger that is on the board, with its pointer id.
pub type Fingers = Option<(i32, Gesture)>;

pub fn listen(page: &Rc<Page>) {
    page.on(&page.root, "pointerdown", down);
    page.on(&page.root, "pointermove", |page, event| {
        if let Some((id, mut gesture)) = take_gesture(page, event) {
            page.update_at(clock::time_of(event), |app| app.drag(&mut gesture, touch_of(event)));
            page.fingers.replace(Some((id, gesture)));
        }
    });
    page.on(&page.root, "pointerup", |page, event| {
        page.audio.borrow_mut().wake();
        if let Some((_, gesture)) = take_gesture(page, event) {
            page.update_at(clock::time_of(event), |app| app.end_gesture(gesture, touch_of(event)));
        }
        release(page, event);
    });
    page.on(&page.root, "pointercancel", release);
    // iOS zooms on a double tap and selects on a long press unless the touch itself is cancelled.
    for name in ["touchstart", "contextmenu"] {
        page.on(&page.root, name, |page, event| {
            if page.read(App::is_playing) && closest(event, ".stage").is_some() && closest(event, "[data-do]").is_none()
            {
                event.prevent_default();
            }
        });
    }
    // A screen reader presses a button with a click alone.
    page.on(&page.root, "click", |page, event| {
        if let Some(control) = control_at(event).filter(|_| dom::get(event, "pointerType").is_falsy()) {
            page.update(|app| {
                app.press("touch", control);
                app.release("touch")
            });
        }
    });
}

fn down(page: &Rc<Page>, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let is_mouse = pointer.pointer_type() == "mouse";
    if !is_mouse && !page.read(App::is_running) {
        page.update(App::note_tap);
    }
    if let Some(control) = control_at(event) {
        event.prevent_default();
        let _ = closest(event, "[data-control]").map(|button| button.set_pointer_capture(pointer.pointer_id()));
        page.update_at(clock::time_of(event), |app| app.press(&source(event), control));
    } else if !is_mouse && closest(event, "[data-do]").is_none() {
        let cell = page.canvases.borrow().cell_css_pixels();
        let gesture =
            page.read(|app| app.begin_gesture(touch_of(event), cell)).filter(|_| closest(event, ".play").is_some());
        if let Some(gesture) = gesture {
            page.fingers.replace(Some((pointer.pointer_id(), gesture)));
        }
    }
    if !is_mouse
        && !page.read(|app| app.surroundings.touch || app.is_running())
        && closest(event, "[data-do=play]").is_some()
    {
        page.update(|app| app.surroundings.touch = true);
    }
    if page.read(App::is_playing) && focus::current(page).is_none() {
        focus::take(page);
    }
}

fn release(page: &Rc<Page>, event: &Event) {
    take_gesture(page, event);
    page.update_at(clock::time_of(event), |app| app.release(&source(event)));
}

fn take_gesture(page: &Page, event: &Event) -> Fingers {
    page.fingers.borrow_mut().take_if(|(id, _)| *id == event.unchecked_ref::<PointerEvent>().pointer_id())
}

fn control_at(event: &Event) -> Option<Control> {
    Control::parse(&attribute(closest(event, "[data-control]")?.as_ref(), "data-control"))
}

fn source(event: &Event) -> String {
    format!("touch{}", event.unchecked_ref::<PointerEvent>().pointer_id())
}

fn touch_of(event: &Event) -> Touch {
    let pointer: &PointerEvent = event.unchecked_ref();
    Touch { x: pointer.client_x(), y: pointer.client_y(), at: clock::time_of(event) }
}
