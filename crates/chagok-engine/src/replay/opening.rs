//! Opens a replay from any text that holds either kind of code.

use super::code;
use super::short::{self, Unpacking};
use super::stream::Replay;
use crate::setup::Setup;
use chagok_base::sentence::Result;
use std::rc::Rc;

impl Replay {
    pub fn from_code(text: &str) -> Result<Self> {
        Self::from_code_in(text, None)
    }

    /// A short code of this contest gets its title from here, and its rules if they are a file.
    pub fn from_code_in(text: &str, contest: Option<&Setup>) -> Result<Self> {
        code::check_length(text)?;
        // Mail programs wrap long lines.
        let unwrapped: String = text.split_whitespace().collect();
        if let Some(found) = short::find(text).next().or_else(|| short::find(&unwrapped).next()) {
            return Unpacking::begin(found, contest)?.finish();
        }
        let (stream, end_ms) = code::read(text)?;
        Self::from_stream(Rc::new(stream), end_ms)
    }
}
