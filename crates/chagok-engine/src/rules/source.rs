//! Loads rules from a built-in set, or from a file that may extend one. Keeps every version of the built-in sets, so
//! that old replays play as they were recorded.

use super::file::{self, FORMAT, Identity};
use super::node::Node;
use super::set::Rules;
use chagok_base::hash::hash;
use chagok_base::json::{self, Value};
use chagok_base::named;
use chagok_base::sentence::Result;
use std::cell::OnceCell;
use std::rc::Rc;

pub const MAX_FILE_BYTES: usize = 64 * 1024;

pub const BUILT_IN: [&str; 4] = ["classic", "console", "modern", "retro"];

const CLASSIC: &str = include_str!("../../../../www/rules/classic.json");
const CONSOLE: &str = include_str!("../../../../www/rules/console.json");
const MODERN: &str = include_str!("../../../../www/rules/modern.json");
const RETRO: &str = include_str!("../../../../www/rules/retro.json");

/// The built-in files of each rules version, from version 1. How a released version plays must never change.
const EDITIONS: &[&[&str]] = &[&[CLASSIC, CONSOLE, MODERN], &[CLASSIC, CONSOLE, MODERN, RETRO]];
pub const RULES_VERSION: u32 = EDITIONS.len() as u32;

type Edition = [OnceCell<Result<Rc<Rules>>>; BUILT_IN.len()];

thread_local! {
    /// Cache of parsed built-in sets. Parsing takes milliseconds, and a page may have hundreds of diagrams.
    static READ_BEFORE: [Edition; EDITIONS.len()] = Default::default();
}

impl Rules {
    /// Finds a rule set among these files, or else among the built-in ones.
    pub fn by_id(id: &str, files: &[Rc<Self>]) -> Option<Rc<Self>> {
        files.iter().find(|rules| rules.id == id).cloned().or_else(|| Self::from_source(id).ok())
    }

    /// Loads rules from the name of a built-in set (`classic`, `console`, `modern` or `retro`) or from the text of a
    /// rule file.
    ///
    /// # Errors
    ///
    /// Fails if `source` is neither a built-in name nor a valid rule file.
    pub fn from_source(source: &str) -> Result<Rc<Self>> {
        Self::of_version(source, RULES_VERSION)
    }

    /// Like [`Rules::from_source`], but with the built-in sets as they were in a given rules version.
    ///
    /// # Panics
    ///
    /// May panic unless `version` is from 1 to the latest rules version.
    #[doc(hidden)]
    pub fn of_version(source: &str, version: u32) -> Result<Rc<Self>> {
        let editions = &EDITIONS[..version as usize];
        let Some(index) = named::position(&BUILT_IN, source) else { return Self::among(source, editions) };
        READ_BEFORE.with(|read| read[version as usize - 1][index].get_or_init(|| Self::among(source, editions)).clone())
    }

    /// Like [`Rules::from_source`], but with the built-in sets given as `editions`: for each rules version, the text of
    /// each set's file. Uses the last edition.
    #[doc(hidden)]
    pub fn among(source: &str, editions: &[&[&str]]) -> Result<Rc<Self>> {
        let Some(index) = named::position(&BUILT_IN, source) else {
            return read_file(source, editions, IdleNulls::Ignored);
        };
        let Base { file, version } = built_in(index, editions)?;
        let name = BUILT_IN[index];
        file::read(&file, Identity { id: name.into(), source: name.into(), version }).map(Rc::new)
    }

    /// Loads a rule file that a user supplies.
    ///
    /// # Errors
    ///
    /// Fails if the file is invalid. Unlike [`Rules::from_source`], also rejects a `null` that removes nothing from the
    /// extended set, since that is probably a misspelling.
    pub fn from_file(text: &str) -> Result<Rc<Self>> {
        read_file(text, EDITIONS, IdleNulls::Checked)
    }
}

/// Whether to check "idle" nulls: those that remove no key of the base, and so are probably misspellings.
#[derive(PartialEq)]
enum IdleNulls {
    Ignored,
    Checked,
}

/// A built-in file that rule files can extend.
struct Base {
    file: Value,
    /// The rules version since which the file is unchanged.
    version: u32,
}

fn built_in(index: usize, editions: &[&[&str]]) -> Result<Base> {
    let text = editions.last().and_then(|files| files.get(index)).ok_or_else(|| sentence!("error.newer"))?;
    let first_edition = editions.iter().position(|files| files.get(index) == Some(text)).unwrap_or(0);
    Ok(Base { file: parse(text)?, version: first_edition as u32 + 1 })
}

fn read_file(text: &str, editions: &[&[&str]], idle_nulls: IdleNulls) -> Result<Rc<Rules>> {
    let file = parse(text)?;
    let base = match Node::root(&file).get("extends").one_of(&BUILT_IN)? {
        Some(index) => built_in(index, editions)?,
        None => Base { file: Value::EMPTY_MAP, version: 1 },
    };
    // A file inherits everything but the name.
    let inherited = base.file.patched(&Value::Map(vec![("name".into(), Value::Null)]));
    let mut whole = inherited.patched(&file);
    if idle_nulls == IdleNulls::Checked {
        whole = with_idle_nulls(whole, &file, &inherited);
    }
    // Normalise the JSON, so that neither spacing nor key order changes the id, and with it the rank lists.
    let source = file.to_string();
    let id = format!("file-{:x}", hash(source.as_bytes()));
    file::read(&whole, Identity { id, source, version: base.version }).map(Rc::new)
}

/// Puts back each `null` that removed nothing, so that its name is checked like any other.
fn with_idle_nulls(mut whole: Value, file: &Value, base: &Value) -> Value {
    for (key, value) in file.entries() {
        let is_idle_null = value.is_null() && base.get(key).is_null();
        if is_idle_null || value.is_map() {
            whole.set(key, with_idle_nulls(whole.get(key).clone(), value, base.get(key)));
        }
    }
    whole
}

fn parse(text: &str) -> Result<Value> {
    if text.len() > MAX_FILE_BYTES {
        return Err(sentence!("error.too-large", MAX_FILE_BYTES / 1024));
    }
    let file = json::parse(text)?;
    if !file.is_map() {
        return Err(sentence!("error.rules.object"));
    }
    match file.get("format").int() {
        Some(format) if format > FORMAT => Err(sentence!("error.newer")),
        _ => Ok(file),
    }
}
