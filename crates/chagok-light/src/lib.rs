//! The exports of the light wasm, which `www/engine` and `www/diagram` call. It is built twice: without the bot, and with
//! the feature `bot` for the pages that ask for it.

#![cfg(target_arch = "wasm32")]

use chagok_base::sentence::Sentence;
use chagok_figure::sandbox::{self, Step, read_action};
use chagok_figure::{diagram, options};
use chagok_page::file_text::{FileFailure, FileText};
use chagok_page::values::GivenAttributes;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('./platform/files.js').FileText")]
    pub type FileReading;
    #[wasm_bindgen(method, getter)]
    fn text(this: &FileReading) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &FileReading) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn status(this: &FileReading) -> Option<u32>;
}

impl FileReading {
    fn read(self) -> FileText {
        self.text().ok_or_else(|| FileFailure::of(self.failure().as_deref(), self.status()))
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// Returns the value to throw: each sentence of the chain as `[key, values]`, which `www/engine/refusal.js` words.
fn thrown(reason: Sentence) -> JsValue {
    let chain = std::iter::successors(Some(reason.wording()), |wording| wording.cause.as_ref().map(Sentence::wording));
    to_js(&chain.map(|wording| (wording.key, &wording.values)).collect::<Vec<_>>())
}

/// Reads names and values that alternate.
fn by_name(pairs: Vec<String>) -> GivenAttributes {
    pairs.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
}

#[wasm_bindgen]
pub fn deal(options: Vec<String>) -> Result<String, JsValue> {
    options::deal(&by_name(options)).map_err(thrown)
}

/// Returns the step that an action makes where no block is in play.
#[wasm_bindgen(js_name = idleStep, unchecked_return_type = "import('./embed.js').Step")]
pub fn idle_step(name: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&Step::idle(read_action(name).map_err(thrown)?)))
}

/// A diagram's attributes, parsed.
#[wasm_bindgen]
pub struct Diagram(diagram::Diagram);

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(constructor)]
    pub fn new(attributes: Vec<String>, rule_file: Option<FileReading>) -> Result<Self, JsValue> {
        diagram::read(&by_name(attributes), rule_file.map(FileReading::read).as_ref()).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(unchecked_return_type = "import('./diagram/figure.js').Diagram")]
    pub fn content(&self) -> JsValue {
        to_js(&self.0)
    }

    /// Returns the game at its start, if the diagram has a block in play.
    pub fn sandbox(&self) -> Option<Sandbox> {
        self.0.sandbox.clone().map(Sandbox)
    }
}

#[wasm_bindgen]
pub struct Sandbox(sandbox::Sandbox);

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Vec<String>) -> Result<Self, JsValue> {
        options::create_game(&by_name(options)).map(Self).map_err(thrown)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "import('./embed.js').Step")]
    pub fn act(&mut self, name: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.act(read_action(name).map_err(thrown)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "import('./engine.js').State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    #[wasm_bindgen(unchecked_return_type = "import('./diagram/frame.js').Workings")]
    pub fn workings(&self) -> JsValue {
        to_js(&self.0.workings())
    }
}

#[cfg(feature = "bot")]
#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "import('./embed.js').Action[]")]
    pub fn hint(&self) -> JsValue {
        to_js(&chagok_figure::advice::hint(self.0.game()))
    }

    #[wasm_bindgen(unchecked_return_type = "import('./engine.js').Candidate[]")]
    pub fn candidates(&self, count: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&chagok_figure::advice::candidates(self.0.game(), count).map_err(thrown)?))
    }
}
