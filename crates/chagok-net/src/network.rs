//! Parses the `relays` and `rtc` attributes, which configure how peers find and connect to each other.

use chagok_base::json;
use chagok_base::sentence::Result;

const MAX_RELAYS: usize = 10;

/// Connection settings. The page's script has a default for each one that is absent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    /// WebSocket addresses of the signalling relays.
    pub relays: Vec<String>,
    /// An `RTCConfiguration`, as strict JSON.
    pub rtc: Option<String>,
}

pub fn read_relays(text: &str) -> Result<Vec<String>> {
    let addresses: Vec<String> =
        text.split([' ', ',', '\n', '\r', '\t']).filter(|word| !word.is_empty()).map(String::from).collect();
    let is_socket = |address: &String| {
        address
            .split_once("://")
            .is_some_and(|(scheme, host)| ["ws", "wss"].contains(&&*scheme.to_ascii_lowercase()) && !host.is_empty())
    };
    if (1..=MAX_RELAYS).contains(&addresses.len()) && addresses.iter().all(is_socket) {
        Ok(addresses)
    } else {
        Err(sentence!("error.relays", MAX_RELAYS))
    }
}

pub fn read_rtc(text: &str) -> Result<String> {
    let configuration = json::parse(text)?;
    if configuration.is_map() { Ok(configuration.to_string()) } else { Err(sentence!("error.rtc")) }
}
