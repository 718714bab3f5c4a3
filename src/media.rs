//! Reads and watches media queries: colour scheme, reduced motion, pointer type and orientation.

use crate::dom::{OrThrow, window};
use crate::sender::Sender;
use crate::subscription::Subscription;
use chagok_app::message::{Attention, Message};
use chagok_app::page::surroundings::Preferences;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, MediaQueryList};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn preferences() -> Preferences {
    Preferences { dark: query(DARK).matches(), reduced_motion: query(REDUCED_MOTION).matches() }
}

pub fn has_touch_screen() -> bool {
    query("(pointer: coarse)").matches()
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let tell_preferences = |sender: &Sender, _: &Event| sender.send(Message::Preferences(preferences()));
    vec![
        sender.on(&query(DARK), "change", tell_preferences),
        sender.on(&query(REDUCED_MOTION), "change", tell_preferences),
        sender.on(&query("(orientation: portrait)"), "change", |sender, _| {
            sender.send(Message::Attention(Attention::Turned))
        }),
    ]
}

fn query(text: &str) -> MediaQueryList {
    window().match_media(text).or_throw().unwrap_throw()
}
