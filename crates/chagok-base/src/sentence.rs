//! A sentence is meant for the player, and is not yet in any language.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence(Box<Wording>);

#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    /// This is a key of the locale files.
    pub key: &'static str,
    /// These stand for `{0}`, `{1}` and so on.
    pub values: Vec<String>,
    pub cause: Option<Sentence>,
}

pub type Result<T> = std::result::Result<T, Sentence>;

const LONGEST_QUOTE: usize = 160;

impl Sentence {
    pub fn new(key: &'static str, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(|value| shorten(value.to_string(), LONGEST_QUOTE)).collect();
        Self(Box::new(Wording { key, values, cause: None }))
    }

    pub fn because(mut self, cause: Self) -> Self {
        self.0.cause = Some(cause);
        self
    }

    pub fn wording(&self) -> &Wording {
        &self.0
    }
}

pub fn shorten(text: String, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", text.get(..end).unwrap_or_default()),
        None => text,
    }
}

/// Builds a [`Sentence`] from a locale key and its values.
#[macro_export]
macro_rules! sentence {
    ($key:literal $(, $value:expr)*) => { $crate::sentence::Sentence::new($key, &[$(&$value),*]) };
}
