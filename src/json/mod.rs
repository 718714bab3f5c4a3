//! JSON values. One reader serves the browser and the native tests, and the browser's own `JSON` writes.

#[cfg(target_arch = "wasm32")]
mod browser;
mod reader;
#[macro_use]
mod value;

#[cfg(target_arch = "wasm32")]
pub use browser::{from_js, to_js, write};
pub use reader::parse;
pub use value::Value;

#[cfg(not(target_arch = "wasm32"))]
pub fn write(value: &Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
