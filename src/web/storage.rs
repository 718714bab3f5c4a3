//! localStorage, the date and the source of seeds.

use super::dom::window;
use crate::app::device::{Device, Unavailable};
use crate::json::Value;
use js_sys::Date;
use std::cell::RefCell;
use web_sys::Storage;

thread_local! {
    /// Stands in for a blocked localStorage, for every element on the page.
    static MEMORY: RefCell<Value> = const { RefCell::new(Value::EMPTY_MAP) };
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub struct Browser;

impl Device for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        match local().and_then(|storage| storage.get_item(key).ok()) {
            Some(text) => Ok(text),
            None => {
                MEMORY.with_borrow(|memory| memory.get(key).text().map(|text| Some(text.into()))).ok_or(Unavailable)
            }
        }
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        // What cannot be read must not be written over.
        match local().filter(|storage| storage.get_item(key).is_ok()) {
            Some(storage) => text
                .map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text))
                .map_err(|_| Unavailable),
            None => {
                MEMORY.with_borrow_mut(|memory| memory.set(key, text.into()));
                Err(Unavailable)
            }
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else {
            return MEMORY.with_borrow(|memory| memory.entries().iter().map(|(key, _)| key.clone()).collect());
        };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn date(&self) -> i64 {
        Date::now() as i64
    }

    fn day(&self, date: i64, is_local: bool) -> String {
        let offset = if is_local { Date::new(&(date as f64).into()).get_timezone_offset() * 60_000.0 } else { 0.0 };
        // It is null for a date past what the calendar holds.
        let text = Date::new(&(date as f64 - offset).into()).to_json().as_string();
        text.unwrap_or_default().chars().take(10).collect()
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.date() as u64)
    }
}
