//! Files that the player brings: rule files, replays and backups, however an editor has saved them.

use super::profile::backup;
use crate::engine::fumen;
use crate::engine::replay::Replay;
use crate::engine::rules::Rules;
use crate::json::{self, Value};
use crate::sentence::{Result, Sentence};
use std::rc::Rc;

pub enum Opened {
    Replay(Replay),
    Rules(Rc<Rules>),
    Backup(Value),
}

/// UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
            .map(|point| point.ok().filter(|_| rest.is_empty()))
            .collect()
    };
    let text: Option<String> = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes).ok().map(String::from),
    };
    let text = text.ok_or_else(|| sentence!("error.encoding"))?;
    // The last is the end-of-file mark of old Windows tools.
    Ok(text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']).into())
}

/// Without the Markdown fence that a chat or a post puts around code.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
    inside.unwrap_or(text)
}

/// What to say of a text that is neither JSON nor a replay.
fn diagnosis(text: &str, as_replay: Sentence) -> Sentence {
    let has_long_word = text
        .split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter))
        .any(|word| word.len() > 30);
    if fumen::is_in(text) {
        sentence!("error.file.fumen")
    } else if has_long_word {
        as_replay
    } else {
        sentence!("error.file.kind")
    }
}

/// Tells the kind of a file by its content.
pub fn open(bytes: &[u8]) -> Result<Opened> {
    let text = decode(bytes)?;
    let text = unfenced(&text);
    if text.trim().is_empty() {
        return Err(sentence!("error.empty"));
    }
    if text.trim_start().starts_with(['{', '/']) {
        let document = json::parse(text)?;
        return if backup::is_backup(&document) {
            Ok(Opened::Backup(document))
        } else {
            Rules::from_file(text).map(Opened::Rules)
        };
    }
    // A backup holds replay codes, and must not pass for one of them.
    let has_json_key = text.as_bytes().windows(2).any(|pair| pair == b"\":");
    if let Some(line) = text.lines().position(|line| line.contains('{')).filter(|_| has_json_key) {
        return Err(sentence!("error.file.before-json", line + 1));
    }
    // A title line or a Markdown link may stand around a replay.
    Replay::from_code(text).map(Opened::Replay).map_err(|cause| diagnosis(text, cause))
}
