//! What www/runtime.js calls on behalf of one `<chagok-game>`.

use super::runtime::Runtime;
use super::sender::Inbox;
use super::shell::Shell;
use super::storage::Browser;
use super::{clock, dom, media};
use crate::app::message::{Attention, Call, Click, Message};
use crate::app::names::Command;
use crate::app::profile::backup;
use crate::app::texts::{LANGUAGES, Texts, language_of};
use crate::app::world::{Host, Surroundings, World};
use crate::app::{App, diagram, files};
use crate::engine::input::Action;
use crate::engine::rules::MAX_FILE_BYTES;
use crate::json::{self, Value};
use crate::named::Named;
use crate::sentence::Result;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Instance(Rc<Runtime>);

#[wasm_bindgen]
impl Instance {
    /// The build calls it, to see that the wasm and its glue fit together.
    pub fn version() -> String {
        env!("CARGO_PKG_VERSION").into()
    }

    /// It throws the sentence about a bad attribute.
    pub fn diagram(given: &JsValue, file: &JsValue, texts: &JsValue) -> std::result::Result<JsValue, JsError> {
        let refusal = |cause| JsError::new(&Texts::new(LANGUAGES[0], json::from_js(texts)).say(&cause));
        diagram::read(&json::from_js(given), rule_file(json::from_js(file)))
            .map(|diagram| json::to_js(&diagram))
            .map_err(refusal)
    }

    /// `undefined` only if the markup or the built-in rules are not the ones this was built with.
    pub fn create(shell: Shell, texts: &JsValue) -> Option<Self> {
        let (prefers_dark, reduced_motion) = media::preferences();
        let around = Surroundings {
            place: shell.text("place"),
            home: shell.text("home"),
            browser_language: shell.text("browserLanguage"),
            can_fill_screen: dom::get(&shell, "canFillScreen").is_truthy(),
            touch: media::matches("(pointer: coarse)"),
            prefers_dark,
            reduced_motion,
            ..Surroundings::of(Host::parse(&shell.text("host")).unwrap_or(Host::Embed))
        };
        let texts = Texts::new(language_of(&shell.text("language")).unwrap_or(LANGUAGES[0]), json::from_js(texts));
        Runtime::new(App::new(World::new(Box::new(Browser), texts, around)).ok()?, shell).map(Self)
    }

    /// www/chagok.d.ts lists the names and their values. It throws the sentence about a bad action.
    pub fn call(&self, name: &str, first: &JsValue, second: &JsValue) -> std::result::Result<JsValue, JsError> {
        let (first, second) = (json::from_js(first), json::from_js(second));
        let (text, number) = (first.text().unwrap_or_default(), first.count().unwrap_or(0));
        let message = match name {
            "configure" => Message::Configure(first, rule_file(second)),
            "file" => Message::File(text.into(), fetched(second, backup::MAX_BYTES)),
            "keyLabels" => Message::KeyLabels(first),
            "moved" => {
                self.0.listen();
                Message::Attention(Attention::Lost)
            }
            "recovered" => Message::Notice(sentence!("notice.recovered")),
            "noFullScreen" => Message::Notice(sentence!("notice.full-screen")),
            "refusal" => return Ok(self.0.app.try_borrow().ok().and_then(|app| app.refusal()).into()),
            "act" => Message::Call(Call::Act(Action::parse(text).ok_or_else(|| {
                JsError::new(&self.0.app.borrow().texts().say(&sentence!(
                    "error.action",
                    text,
                    Action::NAMES.join(", ")
                )))
            })?)),
            "play" => Message::Click(Click::of(Command::Play)),
            "focus" => Message::Call(Call::Focus),
            "start" => Message::Call(Call::Start),
            "pause" => Message::Call(Call::Pause),
            "resume" => Message::Call(Call::Resume),
            "replayCode" => Message::Call(Call::ReplayCode),
            "seek" => Message::Call(Call::Seek(number)),
            "hint" => Message::Call(Call::Hint),
            "survey" => Message::Call(Call::Survey(number)),
            "solve" => Message::Call(Call::Solve(number)),
            _ => return Ok(json::to_js(&self.state())),
        };
        Ok(json::to_js(&self.0.take(clock::now(), message)))
    }

    pub fn close(&self) {
        self.0.close();
    }

    /// After a crash in drawing, the app can still tell it.
    fn state(&self) -> Value {
        let state = self.0.take(clock::now(), Message::Call(Call::State));
        if state.is_null() { self.0.app.try_borrow().map(|app| app.state()).unwrap_or_default() } else { state }
    }
}

fn rule_file(outcome: Value) -> Option<Result<String>> {
    (!outcome.is_null()).then(|| files::decode(&fetched(outcome, MAX_FILE_BYTES)?))
}

/// A file's bytes, or why www/ could not get them.
fn fetched(outcome: Value, limit: usize) -> Result<Vec<u8>> {
    Err(match (outcome.text(), outcome.int()) {
        (Some("origin"), _) => sentence!("error.other-origin"),
        (Some("size"), _) => sentence!("error.too-large", limit / 1024),
        (Some("unreadable"), _) => sentence!("error.unreadable"),
        (Some("cors"), _) => sentence!("error.fetch.cors"),
        (_, Some(status)) => sentence!("error.fetch.status", status),
        _ => match outcome {
            Value::Bytes(bytes) => return Ok(bytes),
            _ => sentence!("error.fetch"),
        },
    })
}
