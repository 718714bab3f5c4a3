//! IndexedDB as one key-value store, shared by the page's elements. Where it is blocked, memory stands in.

use super::dom::{self, window};
use crate::json::{self, Value};
use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "chagok:archive";
const STORE: &str = "records";
/// Some browsers never answer, and the game must start all the same.
const OPEN_TIMEOUT_MS: u32 = 3000;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
    static MEMORY: RefCell<Value> = const { RefCell::new(Value::EMPTY_MAP) };
}

#[derive(PartialEq)]
pub enum Failure {
    Full,
    Unavailable,
}

pub async fn open() {
    if store(IdbTransactionMode::Readonly).is_some() {
        return;
    }
    let Some(request) = window().indexed_db().ok().flatten().and_then(|factory| factory.open_with_u32(NAME, 1).ok())
    else {
        return;
    };
    let upgrading = request.clone();
    let upgrade: dom::Callback = Closure::new(move |_| {
        let _ =
            upgrading.result().and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(upgrade.into_js_value().unchecked_ref()));
    let failing = request.clone();
    let _timeout =
        Timeout::new(OPEN_TIMEOUT_MS, Box::new(move || drop(dom::call(&failing, "onerror", &[]))) as Box<dyn FnOnce()>);
    if let Some(database) = answer(Ok(request.into())).await {
        CONNECTION.set(Some(database.unchecked_into()));
    }
}

pub async fn get(key: &str) -> Value {
    let remembered = MEMORY.with_borrow(|memory| memory.get(key).clone());
    match store(IdbTransactionMode::Readonly).filter(|_| remembered.is_null()) {
        Some(store) => json::from_js(&answer(store.get(&key.into())).await.unwrap_or_default()),
        None => remembered,
    }
}

/// In order.
pub async fn keys(prefix: &str) -> Vec<String> {
    let mut all = MEMORY.with_borrow(|memory| {
        let present = memory.entries().iter().filter(|(_, value)| !value.is_null());
        Value::Map(present.map(|(key, _)| (key.clone(), Value::Null)).collect())
    });
    if let Some(store) = store(IdbTransactionMode::Readonly) {
        let stored = json::from_js(&answer(store.get_all_keys()).await.unwrap_or_default());
        stored.list().unwrap_or_default().iter().filter_map(Value::text).for_each(|key| all.set(key, Value::Null));
    }
    all.entries().iter().filter(|(key, _)| key.starts_with(prefix)).map(|(key, _)| key.clone()).collect()
}

/// Changes that happen together or not at all, in the order in which they were begun.
pub struct Transaction(Option<IdbObjectStore>);

impl Transaction {
    pub fn begin() -> Self {
        Self(store(IdbTransactionMode::Readwrite))
    }

    pub async fn get(&self, key: &str) -> Value {
        let Some(store) = &self.0 else { return get(key).await };
        json::from_js(&answer(store.get(&key.into())).await.unwrap_or_default())
    }

    /// `Null` deletes.
    pub fn set(&self, key: &str, value: &Value) -> Result<(), Failure> {
        let Some(store) = &self.0 else {
            MEMORY.with_borrow_mut(|memory| memory.set(key, value.clone()));
            return Ok(());
        };
        let request = if value.is_null() {
            store.delete(&key.into())
        } else {
            store.put_with_key(&json::to_js(value), &key.into())
        };
        request.map(drop).map_err(|error| failure(&error))
    }

    /// Commits at once, not when it is first awaited, because the page may be closing.
    pub fn commit(self) -> impl Future<Output = Result<(), Failure>> {
        let transaction = self.0.map(|store| store.transaction()).map(|transaction| {
            let done = Promise::new(&mut |resolve, reject| {
                transaction.set_oncomplete(Some(&resolve));
                transaction.set_onabort(Some(&reject));
            });
            let _ = dom::call(&transaction, "commit", &[]);
            (wasm_bindgen_futures::JsFuture::from(done), transaction)
        });
        async move {
            let (done, transaction) = transaction.ok_or(Failure::Unavailable)?;
            done.await.map(drop).map_err(|_| failure(&dom::get(&transaction, "error")))
        }
    }
}

/// One change, begun at once.
pub fn write(key: &str, value: &Value) -> impl Future<Output = Result<(), Failure>> + use<> {
    let transaction = Transaction::begin();
    let accepted = transaction.set(key, value);
    let done = transaction.commit();
    async move { accepted.and(done.await) }
}

fn failure(error: &JsValue) -> Failure {
    if dom::get(error, "name") == "QuotaExceededError" { Failure::Full } else { Failure::Unavailable }
}

fn store(mode: IdbTransactionMode) -> Option<IdbObjectStore> {
    CONNECTION.with_borrow(|database| {
        database.as_ref()?.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
    })
}

async fn answer(request: Result<IdbRequest, JsValue>) -> Option<JsValue> {
    let request = request.ok()?;
    let done = Promise::new(&mut |resolve: Function, reject: Function| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    dom::settled(Ok(done.into())).await.and_then(|_| request.result()).ok()
}
