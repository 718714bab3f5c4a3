//! Opens a replay from any text that contains a replay code or a short code.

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

    /// Like `from_code`, but a short code for `contest` takes its title from there, and any rule file too.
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
