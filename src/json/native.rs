use super::{MAX_DEPTH, MAX_KEYS, Value};
use serde_json::Value as Parsed;

/// The error is the parser's own account of where the text goes wrong.
pub fn parse(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map(|parsed| convert(parsed, 0)).map_err(|error| error.to_string())
}

pub fn write(value: &Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn convert(parsed: Parsed, depth: usize) -> Value {
    match parsed {
        Parsed::Null => Value::Null,
        Parsed::Bool(flag) => Value::Bool(flag),
        Parsed::Number(number) => number.as_i64().map_or(Value::Other, Value::Int),
        Parsed::String(text) => Value::Text(text),
        Parsed::Array(items) if depth < MAX_DEPTH => {
            Value::List(items.into_iter().map(|item| convert(item, depth + 1)).collect())
        }
        Parsed::Object(entries) if depth < MAX_DEPTH && entries.len() <= MAX_KEYS => {
            Value::Map(entries.into_iter().map(|(key, value)| (key, convert(value, depth + 1))).collect())
        }
        _ => Value::Other,
    }
}
