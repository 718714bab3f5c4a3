use super::value::{MAX_DEPTH, MAX_KEYS, Value};
use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

pub fn write(value: &Value) -> String {
    JSON::stringify(&to_js(value)).map(String::from).unwrap_or_default()
}

pub fn to_js(value: &Value) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// Not through serde, whose reader has no depth limit and links float formatting for its errors.
pub fn from_js(value: &JsValue) -> Value {
    convert(value, 0)
}

fn convert(value: &JsValue, depth: usize) -> Value {
    if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(number) = value.as_f64() {
        let exact = number as i64 as f64 == number && number.abs() < (1u64 << 53) as f64;
        if exact { Value::Int(number as i64) } else { Value::Other }
    } else if let Some(flag) = value.as_bool() {
        Value::Bool(flag)
    } else if !value.is_object() {
        Value::Null
    } else if depth >= MAX_DEPTH {
        Value::Other
    } else if let Some(bytes) = value.dyn_ref::<Uint8Array>() {
        Value::Bytes(bytes.to_vec())
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Value::List(items.iter().map(|item| convert(&item, depth + 1)).collect())
    } else {
        let keys = Object::keys(value.unchecked_ref::<Object>());
        if keys.length() as usize > MAX_KEYS {
            return Value::Other;
        }
        let mut map = Value::EMPTY_MAP;
        for key in keys.iter() {
            let entry = Reflect::get(value, &key).unwrap_or_default();
            map.set(&key.as_string().unwrap_or_default(), convert(&entry, depth + 1));
        }
        map
    }
}
