//! Identifies and parses a file that the player opens: a rule file, a replay or a backup.

use chagok_base::json;
use chagok_base::sentence::{Result, Sentence};
use chagok_engine::fumen;
use chagok_engine::replay::Replay;
use chagok_engine::rules::Rules;
use chagok_profile::backup::Backup;
use std::rc::Rc;

/// A longer word belongs to no language, and was probably meant as a replay code.
const LONGEST_WORD: usize = 30;

pub enum Opened {
    Replay(Replay),
    Rules(Rc<Rules>),
    Backup(Box<Backup>),
}

/// Parses a file, detecting its kind from its content.
pub fn open(text: &str) -> Result<Opened> {
    let text = unfenced(text);
    if text.trim().is_empty() {
        return Err(sentence!("error.empty"));
    }
    if text.trim_start().starts_with(['{', '/']) {
        return match Backup::read(json::parse(text)?)? {
            Some(backup) => Ok(Opened::Backup(Box::new(backup))),
            None => Rules::from_file(text).map(Opened::Rules),
        };
    }
    // JSON with stray text before it. It may be a backup, which must not be mistaken for a replay code inside it.
    if text.contains("\":")
        && let Some(line) = text.lines().position(|line| line.contains('{'))
    {
        return Err(sentence!("error.file.before-json", line + 1));
    }
    // A replay code may be surrounded by a title line or a Markdown link.
    Replay::from_code(text).map(Opened::Replay).map_err(|cause| diagnosis(text, cause))
}

/// Strips the Markdown code fence that a chat or a post may add.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
    inside.unwrap_or(text)
}

/// Chooses the error for a text that is neither JSON nor a replay.
fn diagnosis(text: &str, as_replay: Sentence) -> Sentence {
    let mut words =
        text.split(|character: char| !character.is_ascii_alphanumeric() && character != '-' && character != '_');
    if fumen::is_in(text) {
        sentence!("error.file.fumen")
    } else if words.any(|word| word.len() > LONGEST_WORD) {
        as_replay
    } else {
        sentence!("error.file.kind")
    }
}
