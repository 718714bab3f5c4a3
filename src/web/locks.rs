//! Web Locks tell a saved game that another tab is playing from one that was left. Not every page has them.

use super::dom::{self, window};
use crate::json::{self, Value};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

/// Held, once it is granted, until it is dropped.
pub struct Lock {
    release: Function,
    /// Also settles where there are no locks to be had.
    granted: Promise,
}

impl Lock {
    pub fn request(name: &str) -> Self {
        let ((released, release), (granted, grant)) = (deferred(), deferred());
        let refused = grant.clone();
        let hold = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            released
        });
        let request = dom::call(&manager(), "request", &[&name.into(), &hold]);
        if request.and_then(|request| dom::call(&request, "catch", &[&refused])).is_err() {
            let _ = refused.call0(&JsValue::NULL);
        }
        Self { release, granted }
    }

    pub async fn granted(&self) {
        let _ = dom::settled(Ok(self.granted.clone().into())).await;
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}

fn deferred() -> (Promise, Function) {
    let mut settle = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| settle = resolve.into());
    (promise, settle.unchecked_into())
}

/// As a list of `{ name }`.
pub async fn held() -> Value {
    json::from_js(&dom::get(&dom::settled(dom::call(&manager(), "query", &[])).await.unwrap_or_default(), "held"))
}

fn manager() -> JsValue {
    dom::get(&window().navigator(), "locks")
}
