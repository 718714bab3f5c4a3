//! Web Locks tell a saved game that another tab is playing from one that was left. Not every page has them.

use super::dom::{self, window};
use crate::json::{self, Value};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

/// Held until it is dropped.
pub struct Lock(Option<Function>);

impl Lock {
    pub fn take(name: &str) -> Self {
        let mut release = None;
        let released = Promise::new(&mut |resolve, _| release = Some(resolve));
        let hold = Closure::once_into_js(move || released);
        let request = dom::call(&manager(), "request", &[&name.into(), &hold]);
        super::page::spawn(Box::pin(async move { drop(dom::settled(request).await) }));
        Self(release)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.take().map(|release| release.call0(&JsValue::NULL));
    }
}

/// As a list of `{ name }`.
pub async fn held() -> Value {
    json::from_js(&dom::get(&dom::settled(dom::call(&manager(), "query", &[])).await.unwrap_or_default(), "held"))
}

fn manager() -> JsValue {
    dom::get(&window().navigator(), "locks")
}
