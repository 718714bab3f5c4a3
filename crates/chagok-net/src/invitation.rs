//! Builds and parses invitation links: the page's address with the room's secret in its fragment.

use chagok_base::link::with_parameter;

const FRAGMENT_PREFIX: &str = "#match=";
const SECRET_HEX_DIGITS: usize = 32;

pub fn link(page_address: &str, secret: &str) -> String {
    with_parameter(page_address, "match", secret)
}

/// Returns the secret in a link's fragment, or `None` if it has been cut short.
pub fn secret_in(fragment: &str) -> Option<String> {
    let digits = fragment.trim_start_matches(FRAGMENT_PREFIX).chars().take_while(char::is_ascii_hexdigit);
    Some(digits.take(SECRET_HEX_DIGITS).collect::<String>()).filter(|secret| secret.len() == SECRET_HEX_DIGITS)
}
