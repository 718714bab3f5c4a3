//! A fake `Device` whose storage, date and random numbers a test controls.

use chagok_base::device::{DayStyle, Device, Unavailable};
use chagok_engine::dealer::Random;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct FakeDevice {
    /// localStorage.
    pub items: RefCell<BTreeMap<String, String>>,
    /// sessionStorage. Two tabs on one device share it, which they would not in a browser.
    pub tab_items: RefCell<BTreeMap<String, String>>,
    /// Whether localStorage refuses new text.
    pub full: Cell<bool>,
    pub date: Cell<i64>,
    pub hours_ahead_of_utc: Cell<i64>,
    pub draws: Cell<u64>,
}

impl Device for FakeDevice {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.items.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        match text {
            Some(_) if self.full.get() => return Err(Unavailable),
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn read_for_tab(&self, key: &str) -> Option<String> {
        self.tab_items.borrow().get(key).cloned()
    }

    fn write_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        match text {
            Some(text) => self.tab_items.borrow_mut().insert(key.into(), text.into()),
            None => self.tab_items.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn date(&self) -> i64 {
        self.date.get()
    }

    fn utc_offset(&self, _: i64) -> i64 {
        self.hours_ahead_of_utc.get() * 3_600_000
    }

    /// Formats a day as `month-day`, in a calendar whose months all have 30 days.
    fn write_day(&self, day: i64, _: DayStyle) -> String {
        format!("{}-{}", day.div_euclid(30) + 1, day.rem_euclid(30) + 1)
    }

    /// Knows only of letter case. The browser tests cover the normal forms.
    fn fold(&self, text: &str) -> String {
        text.to_lowercase()
    }

    fn random(&self) -> u64 {
        Random::new(self.draws.replace(self.draws.get() + 1), 5).next_u64()
    }
}
