//! Reads each gamepad by the standard mapping. They are polled only while one is connected and the game has the focus.

use super::dom::{self, OrThrow, window};
use super::sender::{CLAIM, Sender};
use super::subscription::{Callback, Subscription};
use crate::app::input::event::{PadButton, Source};
use crate::app::message::{Attention, Message};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, Gamepad, GamepadButton, GamepadMappingType};

const MAX_PADS: usize = 16;
const STICK_THRESHOLD: f64 = 0.6;

/// Bit `n` stands for button `n`.
type Buttons = u32;

#[derive(Clone, Copy, Default)]
struct PadState {
    pressed: Buttons,
    /// On some devices the stick's axes are pedals, which rest at one end. So a stick counts once it is seen at rest.
    has_been_centred: bool,
}

#[derive(Default)]
struct Pads {
    /// A pad's place here is its index in the browser.
    states: [Cell<PadState>; MAX_PADS],
    frame_id: Cell<Option<i32>>,
    on_frame: OnceCell<Callback>,
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let pads = Rc::new(Pads::default());
    let weak = Rc::downgrade(&pads);
    pads.on_frame.get_or_init(|| {
        sender.callback(Box::new(move |sender, _| {
            if let Some(pads) = weak.upgrade() {
                pads.poll(sender);
            }
        }))
    });
    // These bypass the sender's filter, which drops what happens as the markup changes, such as the focus arriving.
    let wake_on = |target: &EventTarget, event| {
        let (pads, sender) = (pads.clone(), sender.clone());
        Subscription::to_event(target, event, Closure::new(move |_: JsValue| pads.poll_again_if(&connected(&sender))))
    };
    vec![
        wake_on(&sender.window(), "gamepadconnected"),
        wake_on(sender.root(), "focusin"),
        wake_on(&sender.document(), CLAIM),
        sender
            .on(&sender.window(), "gamepaddisconnected", |sender, _| sender.send(Message::Attention(Attention::Lost))),
    ]
}

impl Pads {
    fn poll_again_if(&self, connected: &[Option<Gamepad>]) {
        if connected.iter().any(Option::is_some)
            && self.frame_id.get().is_none()
            && let Some(on_frame) = self.on_frame.get()
        {
            self.frame_id.set(Some(window().request_animation_frame(on_frame.as_ref().unchecked_ref()).or_throw()));
        }
    }

    fn poll(&self, sender: &Sender) {
        let connected = connected(sender);
        self.frame_id.set(None);
        self.poll_again_if(&connected);
        for (index, state) in self.states.iter().enumerate() {
            let before = state.get();
            // A pad that has gone lets go of its buttons.
            let now = connected.get(index).and_then(Option::as_ref).map(|pad| read(pad, before)).unwrap_or_default();
            state.set(now);
            tell_changes(index as u32, before.pressed, now.pressed, sender);
        }
    }
}

impl Drop for Pads {
    fn drop(&mut self) {
        if let Some(id) = self.frame_id.get() {
            window().cancel_animation_frame(id).or_throw();
        }
    }
}

/// It is empty while the game is not listening, and where a permissions policy makes the asking throw.
fn connected(sender: &Sender) -> Vec<Option<Gamepad>> {
    let is_listening = dom::focused(sender.root()).is_some() || sender.shown().is_playing;
    if is_listening && let Ok(pads) = window().navigator().get_gamepads() {
        pads.iter().map(|pad| pad.is_object().then(|| pad.unchecked_into())).collect()
    } else {
        Vec::new()
    }
}

fn read(pad: &Gamepad, before: PadState) -> PadState {
    let mut pressed = 0;
    for (number, button) in (0..PadButton::STICK_UP).zip(pad.buttons().iter()) {
        if button.unchecked_ref::<GamepadButton>().pressed() {
            pressed |= 1 << number;
        }
    }
    let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
    let is_centred = pad.mapping() == GamepadMappingType::Standard || x.abs().max(y.abs()) < STICK_THRESHOLD;
    let has_been_centred = before.has_been_centred || is_centred;
    for (button, tilt) in
        [(PadButton::STICK_UP, -y), (PadButton::DOWN, y), (PadButton::LEFT, -x), (PadButton::RIGHT, x)]
    {
        if has_been_centred && tilt > STICK_THRESHOLD {
            pressed |= 1 << button;
        }
    }
    PadState { pressed, has_been_centred }
}

fn tell_changes(pad: u32, before: Buttons, now: Buttons, sender: &Sender) {
    for button in 0..Buttons::BITS {
        let is_down_in = |buttons: Buttons| buttons & (1 << button) != 0;
        match (is_down_in(before), is_down_in(now)) {
            (false, true) => sender.send(Message::PadDown(PadButton { pad, button })),
            (true, false) => sender.send(Message::Release(Source::Button(PadButton { pad, button }))),
            _ => {}
        }
    }
}
