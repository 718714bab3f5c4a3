//! The browser's implementation of `Device`: web storage, the date and random numbers.

use crate::dom::{OrThrow, window};
use crate::js;
use chagok_base::Map;
use chagok_base::device::{DAY_MS, DayStyle, Device, Unavailable};
use js_sys::{Date, JsString, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    /// A `Storage` whose items stay JavaScript values, so that `js::text_from_js` can copy them faster than web-sys.
    type Items;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &Items, key: &str) -> Result<JsValue, JsValue>;
}

const DIGITS: usize = "YYYY-MM-DD".len();

thread_local! {
    /// The fallback for a blocked localStorage, shared by every element on the page.
    static MEMORY: RefCell<Map<String>> = const { RefCell::new(Map::new()) };
}

/// Returns `None` if storage is blocked, in which case even accessing it throws. The app tells the player.
fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn item(storage: &Storage, key: &str) -> Option<JsValue> {
    storage.unchecked_ref::<Items>().get(key).ok()
}

fn put(storage: &Storage, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
    let outcome = match text {
        Some(text) => storage.set_item(key, text),
        None => storage.remove_item(key),
    };
    outcome.map_err(|_| Unavailable)
}

pub struct Browser;

impl Device for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        if let Some(text) = local_storage().and_then(|storage| item(&storage, key)) {
            return Ok(js::text_from_js(&text));
        }
        MEMORY.with_borrow(|memory| memory.get(key).cloned()).map(Some).ok_or(Unavailable)
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        // Never overwrite an item that cannot be read.
        let Some(storage) = local_storage().filter(|storage| item(storage, key).is_some()) else {
            MEMORY.with_borrow_mut(|memory| match text {
                Some(text) => memory.insert(key.into(), text.into()),
                None => memory.remove(key),
            });
            return Err(Unavailable);
        };
        put(&storage, key, text)
    }

    fn read_for_tab(&self, key: &str) -> Option<String> {
        js::text_from_js(&item(&window().session_storage().ok()??, key)?)
    }

    fn write_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        put(&window().session_storage().ok().flatten().ok_or(Unavailable)?, key, text)
    }

    fn keys(&self) -> Vec<String> {
        match local_storage() {
            Some(storage) => (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect(),
            None => MEMORY.with_borrow(|memory| memory.keys().cloned().collect()),
        }
    }

    fn date(&self) -> i64 {
        Date::now() as i64
    }

    fn utc_offset(&self, date: i64) -> i64 {
        (Date::new(&(date as f64).into()).get_timezone_offset() * -60_000.0) as i64
    }

    fn write_day(&self, day: i64, style: DayStyle) -> String {
        let date = Date::new(&(day as f64 * DAY_MS as f64).into());
        let (locale, parts): (_, &[_]) = match style {
            // `toJSON` returns null for a date that is out of range.
            DayStyle::Digits => return date.to_json().as_string().unwrap_or_default().chars().take(DIGITS).collect(),
            DayStyle::Weekday(locale) => (locale, &[("weekday", "long"), ("day", "numeric"), ("month", "long")]),
            DayStyle::Month(locale) => (locale, &[("month", "long"), ("year", "numeric")]),
        };
        let options = Object::new();
        for (part, style) in parts.iter().chain(&[("timeZone", "UTC")]) {
            Reflect::set(&options, &(*part).into(), &(*style).into()).or_throw();
        }
        date.to_locale_date_string(locale, &options).into()
    }

    fn fold(&self, text: &str) -> String {
        JsString::from(text).normalize("NFKC").to_lower_case().into()
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.date() as u64)
    }
}
