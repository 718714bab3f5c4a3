//! The system's preferences, which may change while the page is open.

use super::dom::{Subscription, window};
use super::sender::Sender;
use crate::app::message::Message;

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
    lists.map(|list| sender.on(&list, "change", tell)).collect()
}
