//! Gamepads with the standard mapping. They are polled only while one is connected and the game has the focus.

use super::dom::{self, Callback, attribute, window};
use super::page::Page;
use super::{focus, forms};
use crate::app::App;
use crate::app::keys::{Key, Target};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, Gamepad, GamepadButton, HtmlElement, HtmlSelectElement};

const CONFIRM: u32 = 0;
const BACK: u32 = 1;
const START: u32 = 9;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;
const STICK_THRESHOLD: f64 = 0.6;

#[derive(Default)]
pub struct Gamepads {
    /// Bit `n` is button `n` of any pad.
    pressed: u32,
    frame: Option<(i32, Callback)>,
}

impl Drop for Gamepads {
    fn drop(&mut self) {
        if let Some((id, _)) = self.frame {
            let _ = window().cancel_animation_frame(id);
        }
    }
}

pub fn listen(page: &Rc<Page>) {
    page.on(&window(), "gamepadconnected", wake);
    page.on(&page.root, "focusin", wake);
    page.on(&page.element, "chagok-start", wake);
    page.on(&window(), "gamepaddisconnected", |page, _| {
        page.update(App::lose_attention);
    });
}

fn wake(page: &Rc<Page>, _: &Event) {
    if page.gamepads.borrow().frame.is_none() && buttons_down(page).is_some() {
        request_frame(page, page.callback(poll));
    }
}

fn request_frame(page: &Page, callback: Callback) {
    page.gamepads.borrow_mut().frame =
        window().request_animation_frame(callback.as_ref().unchecked_ref()).ok().map(|id| (id, callback));
}

fn poll(page: &Rc<Page>, _: &Event) {
    let down = buttons_down(page);
    let (now, before) =
        (down.unwrap_or(0), std::mem::replace(&mut page.gamepads.borrow_mut().pressed, down.unwrap_or(0)));
    for button in (0..32).filter(|button| (now ^ before) >> button & 1 == 1) {
        let code = format!("Pad{button}");
        if now >> button & 1 == 0 {
            page.update(|app| app.release(&code));
        } else if !(page.read(App::is_in_menus) && navigate(page, button)) {
            page.audio.borrow_mut().wake();
            send(page, &code);
        }
    }
    let frame = page.gamepads.borrow_mut().frame.take();
    if let Some((_, callback)) = frame.filter(|_| down.is_some()) {
        request_frame(page, callback);
    }
}

fn send(page: &Rc<Page>, code: &str) -> bool {
    let key = Key { code, repeat: false, control: false, alt: false, meta: false, target: Target::Board };
    page.update(|app| app.key_down(key)) == Some(true)
}

/// `None` when there is nothing to poll for. A permissions policy may make the asking throw.
fn buttons_down(page: &Page) -> Option<u32> {
    let pads = window()
        .navigator()
        .get_gamepads()
        .ok()
        .filter(|_| focus::current(page).is_some() || page.read(App::is_playing))?;
    let mut down = None;
    for pad in pads.iter().filter(JsValue::is_object) {
        let (pad, bits) = (pad.unchecked_into::<Gamepad>(), down.get_or_insert(0));
        for (index, button) in (0..32).zip(pad.buttons().iter()) {
            *bits |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << index;
        }
        let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
        // Up on the stick is left out in play, where it would drop a block by accident.
        let up = if page.read(App::is_playing) { 0.0 } else { -axis(1) };
        for (button, lean) in [(LEFT, -axis(0)), (RIGHT, axis(0)), (DOWN, axis(1)), (UP, up)] {
            *bits |= u32::from(lean > STICK_THRESHOLD) << button;
        }
    }
    down
}

/// Returns whether the button has a meaning in the menus.
fn navigate(page: &Rc<Page>, button: u32) -> bool {
    let control = focus::current(page).filter(|focused| focused.matches("button, a, input, select").unwrap_or(false));
    dom::set_attribute(&page.root, "data-gamepad", Some(""));
    match (button, control) {
        (LEFT | RIGHT, Some(field)) if adjust(page, &field, button == RIGHT) => {}
        (UP | DOWN | LEFT | RIGHT, _) => focus::step(page, &page.root, matches!(button, DOWN | RIGHT)),
        (CONFIRM, Some(control)) if control.has_attribute("data-enter") => {
            forms::press(page, &attribute(&control, "data-enter"), "", "")
        }
        (CONFIRM, Some(control)) => control.click(),
        (CONFIRM | START, _) => drop(page.update(App::proceed)),
        (BACK, _) => drop(page.update(App::close_panel)),
        _ => return false,
    }
    true
}

/// Returns whether the field is one that left and right change.
fn adjust(page: &Rc<Page>, field: &HtmlElement, up: bool) -> bool {
    if let Some(select) = field.dyn_ref::<HtmlSelectElement>() {
        select.set_selected_index(
            (select.selected_index() + if up { 1 } else { -1 }).min(select.length() as i32 - 1).max(0),
        );
    } else if dom::call(field, if up { "stepUp" } else { "stepDown" }, &[]).is_err() {
        return false;
    }
    forms::report(page, field, true);
    true
}
