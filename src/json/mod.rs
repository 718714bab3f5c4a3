//! Reads and writes JSON. Text is parsed into a `Value` by our own lenient reader, and serde's derives do the rest.

#[cfg(target_arch = "wasm32")]
mod browser;
mod bytes;
mod reader;
mod typed;
mod value;
mod writer;

#[cfg(target_arch = "wasm32")]
pub use browser::{from_js, text_from_js, texts_from_js, to_js};
pub use bytes::Bytes;
pub use reader::parse;
pub use typed::read;
pub use value::Value;
pub use writer::{write, write_object};
