//! Builds links to a page.

/// Puts a parameter in the address's fragment. A page that is named by a route there, as `#/cup`, keeps its route.
pub fn with_parameter(address: &str, name: &str, value: &str) -> String {
    format!("{address}{}{name}={value}", if address.contains('#') { '?' } else { '#' })
}

/// Escapes all but letters and digits, so that no chat takes a part of the value for the end of the link.
pub fn escaped(value: &str) -> String {
    percent_encoding::utf8_percent_encode(value, percent_encoding::NON_ALPHANUMERIC).collect()
}
