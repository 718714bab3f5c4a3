//! Writes JSON text.

pub fn write(document: &impl serde::Serialize) -> String {
    serde_json::to_string(document).unwrap_or_default()
}

/// Writes an object from keys and values that are JSON text already.
pub fn write_object(fields: &[(&str, String)]) -> String {
    let fields: Vec<String> = fields.iter().map(|(key, json)| format!("{}:{json}", write(key))).collect();
    format!("{{{}}}", fields.join(","))
}
