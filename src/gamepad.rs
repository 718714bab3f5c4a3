//! Polls the gamepads, treating each end of an axis as a button. Polling runs only while a pad is connected and the
//! game has the focus or is being played.

use crate::dom::{self, OrThrow, window};
use crate::sender::{CLAIM, Sender};
use crate::subscription::{Callback, Subscription};
use chagok_app::input::event::{PadButton, Source};
use chagok_app::message::{Attention, Message};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, Gamepad, GamepadButton, GamepadMappingType};

const MAX_PADS: usize = 16;
const MAX_AXES: u32 = 16;
const STICK_THRESHOLD: f64 = 0.6;

/// A bit set in which bit `n` is button `n`.
type Buttons = u64;

/// The left stick's axis ends, and the d-pad buttons that they act as.
const STICK: [(u32, u32); 3] = [
    (PadButton::of_axis(0, false), PadButton::LEFT),
    (PadButton::of_axis(0, true), PadButton::RIGHT),
    (PadButton::of_axis(1, true), PadButton::DOWN),
];
/// The same for a hat switch that is reported as two axes, as on Linux without the standard mapping.
const TWO_AXIS_HAT: [(u32, u32); 4] = [
    (PadButton::of_axis(6, false), PadButton::LEFT),
    (PadButton::of_axis(6, true), PadButton::RIGHT),
    (PadButton::of_axis(7, false), PadButton::UP),
    (PadButton::of_axis(7, true), PadButton::DOWN),
];
/// The single axis on which other systems report a hat: eight steps clockwise, from up at -1. At rest it reads above 1.
const ONE_AXIS_HAT: u32 = 9;

#[derive(Clone, Copy, Default)]
struct PadState {
    pressed: Buttons,
    /// Axis ends that have been seen released. Only these count, since a pedal or trigger rests at one end of its axis.
    trusted_ends: Buttons,
}

#[derive(Default)]
struct Pads {
    /// Indexed by the browser's gamepad index.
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
    // Bypass the sender, which drops events that fire while the markup changes, such as the focus arriving.
    let wake_on = |target: &EventTarget, event| {
        let (pads, sender) = (pads.clone(), sender.clone());
        Subscription::to_event(target, event, Closure::new(move |_: JsValue| pads.poll_again_if(&connected(&sender))))
    };
    vec![
        wake_on(&sender.window(), "gamepadconnected"),
        wake_on(sender.root(), "focusin"),
        wake_on(&sender.document(), CLAIM),
        sender.on(&sender.window(), "gamepaddisconnected", |sender, _| tell_of_loss(sender)),
    ]
}

fn tell_of_loss(sender: &Sender) {
    let left = (0..).zip(all_pads()).filter(|(_, pad)| pad.is_some()).map(|(index, _)| index);
    sender.send(Message::PadsConnected(left.collect()));
    sender.send(Message::Attention(Attention::Lost));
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
            // A disconnected pad releases its buttons.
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

/// Returns the pads, or none unless the game has the focus or is being played.
fn connected(sender: &Sender) -> Vec<Option<Gamepad>> {
    let is_listening = dom::focused(sender.root()).is_some() || sender.shown().is_playing;
    if is_listening { all_pads() } else { Vec::new() }
}

/// Returns the browser's pads, or none if a permissions policy forbids access.
fn all_pads() -> Vec<Option<Gamepad>> {
    let Ok(pads) = window().navigator().get_gamepads() else { return Vec::new() };
    pads.iter().map(|pad| pad.is_object().then(|| pad.unchecked_into())).collect()
}

fn read(pad: &Gamepad, before: PadState) -> PadState {
    let is_standard = pad.mapping() == GamepadMappingType::Standard;
    let mut pressed = 0;
    for (number, button) in (0..PadButton::FIRST_AXIS).zip(pad.buttons().iter()) {
        if button.unchecked_ref::<GamepadButton>().pressed() {
            pressed |= 1 << number;
        }
    }
    let mut ends = 0;
    for (axis, tilt) in (0..MAX_AXES).zip(pad.axes().iter()) {
        let tilt = tilt.as_f64().unwrap_or(0.0);
        if axis == ONE_AXIS_HAT && !is_standard {
            pressed |= hat_buttons(tilt);
        } else if tilt.abs() > STICK_THRESHOLD {
            ends |= 1 << PadButton::of_axis(axis, tilt > 0.0);
        }
    }
    let trusted_ends = if is_standard { Buttons::MAX } else { before.trusted_ends | !ends };
    pressed |= ends & trusted_ends;
    for &(end, button) in STICK.iter().chain(if is_standard { &[][..] } else { &TWO_AXIS_HAT }) {
        if pressed & (1 << end) != 0 {
            pressed = (pressed & !(1 << end)) | (1 << button);
        }
    }
    PadState { pressed, trusted_ends }
}

fn hat_buttons(value: f64) -> Buttons {
    let [up, right, down, left] = [PadButton::UP, PadButton::RIGHT, PadButton::DOWN, PadButton::LEFT].map(|n| 1 << n);
    let steps = [up, up | right, right, right | down, down, down | left, left, left | up];
    // A hat reads 0 until it is first moved, which is not a direction.
    if value == 0.0 { 0 } else { steps.get(((value + 1.0) * 3.5 + 0.5) as usize).copied().unwrap_or(0) }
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
