//! Messages for the player, kept as a locale key and values until they are translated. Also used as errors.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence(Box<Wording>);

#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    /// Key in the locale files.
    pub key: &'static str,
    /// Values for the placeholders `{0}`, `{1}` and so on.
    pub values: Vec<String>,
    pub cause: Option<Sentence>,
}

pub type Result<T> = std::result::Result<T, Sentence>;

/// Maximum length of a placeholder's value, in characters.
const LONGEST_QUOTE: usize = 160;

impl Sentence {
    pub fn new(key: &'static str, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(|value| shorten(value.to_string(), LONGEST_QUOTE)).collect();
        Self(Box::new(Wording { key, values, cause: None }))
    }

    /// Adds a sentence that is said after this one, and after any that were added before.
    pub fn because(mut self, cause: Self) -> Self {
        self.0.cause = Some(match self.0.cause.take() {
            Some(earlier) => earlier.because(cause),
            None => cause,
        });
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
