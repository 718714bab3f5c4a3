//! The system's preferences and the screen's orientation, which may change while the page is open.

use super::dom::{Subscription, window};
use super::sender::Sender;
use crate::app::message::{Attention, Message};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn matches(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

pub fn preferences() -> (bool, bool) {
    (matches(DARK), matches(REDUCED_MOTION))
}

pub fn listen(sender: &Sender) -> Vec<Subscription> {
    let lists = [DARK, REDUCED_MOTION].into_iter().filter_map(|query| window().match_media(query).ok()?);
    let tell = |sender: &Sender, _: &_| {
        let (dark, reduced_motion) = preferences();
        sender.send(Message::Preferences { dark, reduced_motion });
    };
    let turned = |sender: &Sender, _: &_| drop(sender.send(Message::Attention(Attention::Turned)));
    let turning = window().match_media("(orientation: portrait)").ok().flatten();
    lists
        .map(|list| sender.on(&list, "change", tell))
        .chain(turning.map(|list| sender.on(&list, "change", turned)))
        .collect()
}
