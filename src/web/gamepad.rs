//! Gamepads with the standard mapping. They are polled only while one is connected and the game has the focus.

use super::dom::{self, Subscription, window};
use super::sender::Sender;
use crate::app::input::keys::STICK_UP;
use crate::app::message::{Attention, Message};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

const STICK_THRESHOLD: f64 = 0.6;
/// Down, left and right of the d-pad, which the left stick also works.
const STICK_BUTTONS: [(u32, u32, f64); 4] = [(STICK_UP, 1, -1.0), (13, 1, 1.0), (14, 0, -1.0), (15, 0, 1.0)];

#[derive(Default)]
struct Pads {
    /// Bit `n` is button `n` of any pad.
    pressed: Cell<u32>,
    /// Bit `n` is a pad whose stick has been seen at rest. On some devices those axes are pedals, which rest at one end.
    centred: Cell<u32>,
    frame: Cell<Option<i32>>,
    poll: std::cell::OnceCell<dom::Callback>,
}

impl Drop for Pads {
    fn drop(&mut self) {
        if let Some(id) = self.frame.get() {
            let _ = window().cancel_animation_frame(id);
        }
    }
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let (pads, (document, window)) = (Rc::new(Pads::default()), sender.document_and_window());
    let weak = Rc::downgrade(&pads);
    let _ = pads
        .poll
        .set(sender.callback(Box::new(move |sender, _| weak.upgrade().iter().for_each(|pads| pads.poll(sender)))));
    let mut all = vec![
        sender.on(&window, "gamepaddisconnected", |sender, _| drop(sender.send(Message::Attention(Attention::Lost)))),
    ];
    for (target, event) in [(&window, "gamepadconnected"), (&sender.root, "focusin"), (&document, "chagok:claim")] {
        let (pads, sender) = (pads.clone(), sender.clone());
        // Not through the sender, which drops what happens as the markup changes, such as the focus arriving.
        let wake = Closure::new(move |_: JsValue| pads.keep_polling(pads.buttons_down(&sender).is_some()));
        all.push(Subscription::to_event(target, event, wake));
    }
    all
}

impl Pads {
    fn keep_polling(&self, is_wanted: bool) {
        if let Some(poll) = self.poll.get().filter(|_| is_wanted && self.frame.get().is_none()) {
            self.frame.set(window().request_animation_frame(poll.as_ref().unchecked_ref()).ok());
        }
    }

    fn poll(&self, sender: &Sender) {
        let down = self.buttons_down(sender);
        let (now, before) = (down.unwrap_or(0), self.pressed.replace(down.unwrap_or(0)));
        self.frame.set(None);
        self.keep_polling(down.is_some());
        for button in (0..32).filter(|button| (now ^ before) >> button & 1 == 1) {
            sender.send(if now >> button & 1 == 1 {
                Message::PadDown(button)
            } else {
                Message::Release(format!("Pad{button}"))
            });
        }
    }

    /// `None` when there is nothing to poll for. A permissions policy may make the asking throw.
    fn buttons_down(&self, sender: &Sender) -> Option<u32> {
        let is_wanted = dom::focused(&sender.root).is_some() || sender.shows("playing");
        let mut down = None;
        for (place, pad) in (0..32).zip(window().navigator().get_gamepads().ok().filter(|_| is_wanted)?.iter()) {
            let Some(pad) = pad.is_object().then(|| pad.unchecked_into::<Gamepad>()) else { continue };
            let (bits, axis) = (down.get_or_insert(0), |index| pad.axes().get(index).as_f64().unwrap_or(0.0));
            for (index, button) in (0..STICK_UP).zip(pad.buttons().iter()) {
                *bits |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << index;
            }
            let is_centred =
                dom::get(&pad, "mapping") == "standard" || axis(0).abs().max(axis(1).abs()) < STICK_THRESHOLD;
            self.centred.set(self.centred.get() | u32::from(is_centred) << place);
            for (button, index, side) in STICK_BUTTONS {
                *bits |= (self.centred.get() >> place & u32::from(axis(index) * side > STICK_THRESHOLD)) << button;
            }
        }
        down
    }
}
