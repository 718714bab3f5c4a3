//! Rules come from a built-in set, or from a file that may extend one. Replays need each as it was in their version.

use super::field::Field;
use super::file::{self, FORMAT, Identity};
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

/// Each edition lists the built-in files of one version of the rules, from version 1.
/// How a released list plays never changes.
const EDITIONS: &[&[&str]] = &[&[CLASSIC, CONSOLE, MODERN], &[CLASSIC, CONSOLE, MODERN, RETRO]];
pub const RULES_VERSION: u32 = EDITIONS.len() as u32;

type Edition = [OnceCell<Result<Rc<Rules>>>; BUILT_IN.len()];

thread_local! {
    /// Reading a set takes milliseconds, and a post may have hundreds of diagrams.
    static READ_BEFORE: [Edition; EDITIONS.len()] = Default::default();
}

impl Rules {
    /// Finds a rule set among these files, or else among the built-in ones.
    pub fn by_id(id: &str, files: &[Rc<Self>]) -> Option<Rc<Self>> {
        files.iter().find(|rules| rules.id == id).cloned().or_else(|| Self::from_source(id).ok())
    }

    /// Takes the name of a built-in set, or the text of a rule file.
    pub fn from_source(source: &str) -> Result<Rc<Self>> {
        Self::of_version(source, RULES_VERSION)
    }

    /// Reads a source as it played in a version from 1 to `RULES_VERSION`.
    pub fn of_version(source: &str, version: u32) -> Result<Rc<Self>> {
        let editions = &EDITIONS[..version as usize];
        let Some(index) = named::position(&BUILT_IN, source) else { return Self::among(source, editions) };
        READ_BEFORE.with(|read| read[version as usize - 1][index].get_or_init(|| Self::among(source, editions)).clone())
    }

    /// Reads a source as it plays in the last of these editions.
    pub fn among(source: &str, editions: &[&[&str]]) -> Result<Rc<Self>> {
        let Some(index) = named::position(&BUILT_IN, source) else {
            return read_file(source, editions, IdleNulls::Ignored);
        };
        let Base { file, version } = built_in(index, editions)?;
        let name = BUILT_IN[index];
        file::read(&file, Identity { id: name.into(), source: name.into(), version }).map(Rc::new)
    }

    /// Reads a file that someone brings. Unlike a source in a replay, it may not hold a `null` that removes nothing.
    pub fn from_file(text: &str) -> Result<Rc<Self>> {
        read_file(text, EDITIONS, IdleNulls::Checked)
    }
}

/// A `null` removes a key of the base. One that removes nothing is idle, and is probably a misspelling.
#[derive(PartialEq)]
enum IdleNulls {
    Ignored,
    Checked,
}

/// A base is a file that others can extend.
struct Base {
    file: Value,
    /// The file has been as it is since this version.
    version: u32,
}

fn built_in(index: usize, editions: &[&[&str]]) -> Result<Base> {
    let text = editions.last().and_then(|files| files.get(index)).ok_or_else(|| sentence!("error.newer"))?;
    let first_edition = editions.iter().position(|files| files.get(index) == Some(text)).unwrap_or(0);
    Ok(Base { file: parse(text)?, version: first_edition as u32 + 1 })
}

fn read_file(text: &str, editions: &[&[&str]], idle_nulls: IdleNulls) -> Result<Rc<Rules>> {
    let file = parse(text)?;
    let base = match Field::root(&file).get("extends").one_of(&BUILT_IN)? {
        Some(index) => built_in(index, editions)?,
        None => Base { file: Value::EMPTY_MAP, version: 1 },
    };
    // A file inherits everything but the name.
    let inherited = base.file.patched(&Value::Map(vec![("name".into(), Value::Null)]));
    let mut whole = inherited.patched(&file);
    if idle_nulls == IdleNulls::Checked {
        whole = with_idle_nulls(whole, &file, &inherited);
    }
    // The file is written again, so that neither spacing nor the order of keys gives it another rank list.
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
