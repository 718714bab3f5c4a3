//! Opens a replay from any text that contains a replay code or a short code.

use super::code::{self, BASE64};
use super::short::{self, Unpacking};
use super::stream::Replay;
use crate::setup::Setup;
use base64::Engine;
use chagok_base::name;
use chagok_base::sentence::Result;
use std::rc::Rc;

/// What stands between a full code and its author's name. No code has a full stop in it.
const BY: &str = ".by.";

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
        Ok(Self::from_stream(Rc::new(stream), end_ms)?.by(&author_in(&unwrapped).unwrap_or_default()))
    }

    /// Returns the full code, followed by this name unless it is empty. An earlier release ignores the name.
    pub fn code_with_author(&self, name: &str) -> String {
        let signature = if name.is_empty() { String::new() } else { format!("{BY}{}.k", BASE64.encode(name)) };
        self.code() + &signature
    }
}

fn author_in(text: &str) -> Option<String> {
    let (encoded, _) = text.rsplit_once(BY)?.1.split_once('.')?;
    Some(name::clean(&String::from_utf8(BASE64.decode(encoded).ok()?).ok()?))
}
