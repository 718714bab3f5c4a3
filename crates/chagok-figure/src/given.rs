//! Looks up attributes or options by name, and puts that name into their errors.

use chagok_base::sentence::Result;
use chagok_engine::notation::narrowed;
use chagok_page::values::{GivenAttributes, MAX_TEXT_BYTES, refusal};

#[derive(Clone, Copy)]
pub struct Given<'a>(pub &'a GivenAttributes);

impl<'a> Given<'a> {
    /// Returns a value as it was written. An empty one counts as absent.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.0.get(name).map(String::as_str).filter(|text| !text.trim().is_empty())
    }

    /// Parses a short value, in which full-width characters count as ASCII.
    pub fn read<T>(self, name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.read_long(name, |text| {
            if text.len() > MAX_TEXT_BYTES {
                return Err(sentence!("error.too-large", MAX_TEXT_BYTES / 1024));
            }
            parse(&narrowed(text))
        })
    }

    /// Parses a value whose parser has a limit of its own.
    pub fn read_long<T>(self, name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.text(name).map(|text| parse(text.trim()).map_err(|cause| refusal(name, text, cause))).transpose()
    }
}
