//! Builds links to a page.

/// Puts a parameter in the address's fragment. A page that is named by a route there, as `#/cup`, keeps its route.
pub fn with_parameter(address: &str, name: &str, value: &str) -> String {
    format!("{address}{}{name}={value}", if address.contains('#') { '?' } else { '#' })
}
