//! Reads and writes JSON. Text is parsed into a `Value` by our own lenient reader, and serde's derives do the rest.

#[cfg(target_arch = "wasm32")]
mod browser;
mod bytes;
mod reader;
mod typed;
mod value;

#[cfg(target_arch = "wasm32")]
pub use browser::{from_js, text_from_js, texts_from_js, to_js};
pub use bytes::Bytes;
pub use reader::parse;
pub use typed::read;
pub use value::Value;

pub fn write(document: &impl serde::Serialize) -> String {
    serde_json::to_string(document).unwrap_or_default()
}
