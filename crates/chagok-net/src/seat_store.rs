//! Stores seats for a day, and lets one tab hold each at a time.
//!
//! A seat is in localStorage, under its secret, so that any tab of the browser can take it up. The tab that saved it
//! last holds it. Where localStorage is full or not wanted, the seat is in sessionStorage, and survives only a reload.

use crate::seat::{SEAT, Seat, random_word};
use chagok_base::device::{DAY_MS, Device};
use chagok_base::json;
use std::rc::Rc;

const KEY_PREFIX: &str = "chagok:seat:";
/// Names the holder that another tab has asked to stop.
const EVICTED_KEY: &str = "chagok:evicted";
/// A seat's date is rounded down to this, so that an unchanged seat is not written on every heartbeat.
const DATE_STEP_MS: i64 = 2000;
/// A holder that has not saved for this long has probably been killed.
const ABANDONED_AFTER_MS: u64 = 3 * DATE_STEP_MS as u64;

pub struct SeatStore {
    device: Rc<dyn Device>,
    /// The element's identity.
    identity: String,
    may_share: bool,
    holder: String,
    /// Whether the last save went to localStorage.
    has_shared: bool,
}

impl SeatStore {
    /// Without `may_share`, nothing outlasts the tab.
    pub fn new(identity: &str, may_share: bool, device: Rc<dyn Device>) -> Self {
        Self { identity: identity.into(), may_share, holder: random_word(&*device), has_shared: false, device }
    }

    /// Returns the seat that this browser has at an invitation.
    pub fn find(&self, secret: &str) -> Option<Seat> {
        self.read_shared(&key(secret)).or_else(|| self.read(&self.tab_text()).filter(|seat| seat.secret == secret))
    }

    /// Returns the seat that this tab last held, or else the element's newest. Deletes those that have expired.
    pub fn latest(&self) -> Option<Seat> {
        let tab_text = self.tab_text();
        let keys = self.device.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
        let shared = keys.filter_map(|key| self.read_shared(&key));
        let own = shared.filter(|seat| seat.identity == self.identity || tab_text.contains(&seat.secret));
        let seats = own.chain(self.read(&tab_text)).filter(|seat| !seat.has_left);
        seats.max_by_key(|seat| (tab_text.contains(&seat.secret), seat.date))
    }

    pub fn is_in_other_tab(&self, seat: &Seat) -> bool {
        self.is_held(seat) && !self.tab_text().contains(&seat.holder)
    }

    /// Asks the seat's holder to stop, and returns whether it has one. Tabs see each other's writes only after a
    /// moment, so the caller must then wait, and read the seat again.
    pub fn evict(&self, seat: &Seat) -> bool {
        self.is_held(seat) && self.device.write(EVICTED_KEY, Some(&seat.holder)).is_ok()
    }

    fn is_held(&self, seat: &Seat) -> bool {
        seat.is_attended && self.device.date().abs_diff(seat.date) < ABANDONED_AFTER_MS
    }

    /// Saves the seat. Returns false, and saves nothing, if another tab has taken it since the last save.
    pub(crate) fn save(&mut self, seat: &mut Seat) -> bool {
        let shared_key = key(&seat.secret);
        let stored = self.device.read(&shared_key).ok().flatten().unwrap_or_default();
        let is_evicted = self.device.read(EVICTED_KEY).ok().flatten().as_ref() == Some(&self.holder);
        if is_evicted || (self.has_shared && !stored.contains(&self.holder)) {
            return false;
        }
        seat.date = self.device.date() / DATE_STEP_MS * DATE_STEP_MS;
        seat.identity.clone_from(&self.identity);
        seat.holder.clone_from(&self.holder);
        let text = json::write(seat);
        if text == stored {
            return true;
        }
        self.has_shared = self.may_share && self.device.write(&shared_key, Some(&text)).is_ok();
        // An older copy must not survive a failed write: restoring it would retract inputs that the friend has.
        if !self.has_shared {
            self.device.write(&shared_key, None).ok();
        }
        let tab_text = if self.has_shared { format!("{} {}", seat.secret, seat.holder) } else { text };
        if self.device.write_for_tab(&key(&self.identity), Some(&tab_text)).is_err() {
            self.device.write_for_tab(&key(&self.identity), None).ok();
        }
        true
    }

    /// Returns a whole seat, or the secret and the holder of one in localStorage, or "".
    fn tab_text(&self) -> String {
        self.device.read_for_tab(&key(&self.identity)).unwrap_or_default()
    }

    fn read_shared(&self, key: &str) -> Option<Seat> {
        self.read(&self.device.read(key).ok()??)
    }

    fn read(&self, text: &str) -> Option<Seat> {
        let seat: Seat = SEAT.read(json::parse(text).ok()?)?;
        if self.device.date().saturating_sub(seat.date) < DAY_MS {
            return Some(seat);
        }
        self.device.write(&key(&seat.secret), None).ok();
        None
    }
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}
