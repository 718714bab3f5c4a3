//! What www/runtime.js calls on behalf of one `<chagok-game>`.

use super::page::{Page, Shell, spawn};
use super::{archive, focus, saves};
use crate::app::{App, Host, files};
use crate::engine::input::Action;
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Sentence;
use js_sys::{Function, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Instance(Rc<Page>);

#[wasm_bindgen]
impl Instance {
    /// The build calls it, to see that the wasm and its glue fit together.
    pub fn version() -> String {
        env!("CARGO_PKG_VERSION").into()
    }

    /// `undefined` only if the markup or the built-in rules are not the ones this was built with.
    pub fn create(shell: Shell, texts: &JsValue) -> Option<Self> {
        Page::new(shell, texts).map(Self)
    }

    /// Returns the sentence about a bad attribute. `rule_file` is the bytes that `rules` names, or why there are none.
    pub fn configure(&self, attributes: &JsValue, rule_file: &JsValue) -> Option<String> {
        let rule_file = (!rule_file.is_undefined()).then(|| match rule_file.dyn_ref::<Uint8Array>() {
            Some(bytes) => files::decode(&bytes.to_vec()),
            None => Err(fetch_failure(&json::from_js(rule_file))),
        });
        self.0.update(|app| {
            app.configure(json::from_js(attributes), rule_file);
            app.error()
        })?
    }

    /// Brings back what IndexedDB holds for the present attributes, and then calls `done`.
    pub fn restore(&self, is_first: bool, done: Function) {
        let page = self.0.clone();
        spawn(Box::pin(async move {
            if is_first {
                archive::open(&page).await;
            }
            saves::restore(&page).await;
            page.update(|app| app.surroundings.loaded = true);
            if is_first && page.read(|app| app.host == Host::Page) {
                focus::take(&page);
            }
            let _ = done.call0(&JsValue::NULL);
        }));
    }

    pub fn start(&self) {
        self.0.update(App::start);
    }

    pub fn pause(&self) {
        self.0.update(App::pause);
    }

    pub fn moved(&self) {
        self.0.update(App::lose_attention);
    }

    pub fn resume(&self) {
        self.0.update(App::resume);
    }

    pub fn act(&self, name: &str) -> Result<bool, JsError> {
        let Some(action) = Action::parse(name) else {
            let refusal = sentence!("error.action", name, Action::NAMES.join(", "));
            return Err(JsError::new(&self.0.read(|app| app.texts.say(&refusal))));
        };
        Ok(self.0.update(|app| app.act(action)).unwrap_or(false))
    }

    pub fn state(&self) -> JsValue {
        json::to_js(&self.0.update(|app| app.state()).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = replayCode)]
    pub fn replay_code(&self) -> Option<String> {
        self.0.update(|app| app.replay_code())?
    }

    pub fn seek(&self, ms: f64) {
        self.0.update(|app| app.seek(ms as u32));
    }

    pub fn hint(&self) -> JsValue {
        json::to_js(&self.0.update(App::hint).unwrap_or_default())
    }

    /// Calls `done` with the verdict.
    pub fn solve(&self, done: Function) {
        self.0.awaiting_verdict.borrow_mut().push(done);
        self.0.update(App::check_puzzle);
    }

    /// Saves the game, and ends every timer, listener and sound.
    pub fn close(self) {
        saves::leave(&self.0);
        self.0.close();
    }
}

fn fetch_failure(reason: &Value) -> Sentence {
    match (reason.text(), reason.int()) {
        (Some("origin"), _) => sentence!("error.fetch.origin"),
        (Some("size"), _) => sentence!("error.too-large", crate::engine::rules::MAX_FILE_BYTES / 1024),
        (_, Some(status)) => sentence!("error.fetch.status", status),
        _ => sentence!("error.fetch"),
    }
}
