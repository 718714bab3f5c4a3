//! Converts values to and from JavaScript.

use chagok_base::Map;
use chagok_base::json::{MAX_DEPTH, MAX_KEYS, Value};
use js_sys::{Array, Object, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Bound here because web-sys's `encode` takes a Rust string, and ours is still in JavaScript.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// Reads a string that may be long. `as_string` converts it far more slowly, taking 50 ms for a year of ranks.
pub fn text_from_js(value: &JsValue) -> Option<String> {
    value.is_string().then(|| String::from_utf8(TextEncoder::new().encode(value)).ok())?
}

/// Serialises a value. Throws for a number that JavaScript cannot hold exactly, which none of our types allows.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    value.serialize(&serializer).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// Reads an object's string properties, and skips all others.
pub fn texts_from_js(object: &JsValue) -> Map<String> {
    let mut texts = Map::new();
    let object = object.unchecked_ref::<Object>();
    for (key, text) in Object::keys(object).iter().zip(Object::values(object).iter()) {
        if let (Some(key), Some(text)) = (key.as_string(), text.as_string()) {
            texts.insert(key, text);
        }
    }
    texts
}

/// Converts a stored value, with limits on depth and keys. Stored data is untrusted, and serde-wasm-bindgen's reader
/// has no depth limit.
pub fn from_js(value: &JsValue) -> Value {
    convert(value, 0)
}

fn convert(value: &JsValue, depth: usize) -> Value {
    if let Some(text) = text_from_js(value) {
        Value::Text(text)
    } else if let Some(number) = value.as_f64() {
        let exact = number as i64 as f64 == number && number.abs() < (1u64 << 53) as f64;
        if exact { Value::Int(number as i64) } else { other(value) }
    } else if let Some(flag) = value.as_bool() {
        Value::Bool(flag)
    } else if !value.is_object() {
        Value::Null
    } else if depth >= MAX_DEPTH {
        Value::Other("null".into())
    } else if let Some(bytes) = value.dyn_ref::<Uint8Array>() {
        Value::Bytes(bytes.to_vec())
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Value::List(items.iter().map(|item| convert(&item, depth + 1)).collect())
    } else {
        let keys = Object::keys(value.unchecked_ref::<Object>());
        if keys.length() as usize > MAX_KEYS {
            return Value::Other("null".into());
        }
        let mut map = Value::EMPTY_MAP;
        for (key, entry) in keys.iter().zip(Object::values(value.unchecked_ref::<Object>()).iter()) {
            map.set(&key.as_string().unwrap_or_default(), convert(&entry, depth + 1));
        }
        map
    }
}

fn other(number: &JsValue) -> Value {
    Value::Other(js_sys::JSON::stringify(number).map(String::from).unwrap_or_default())
}
