//! Finds a code in what someone pasted, and hands out its digits.

use crate::sentence::{Result, Sentence};

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MAX_LENGTH: usize = 100 * 1024;
/// A longer run of letters after a space is no word of a sentence.
const LONGEST_WORD: usize = 20;

pub struct Digits {
    /// How many rows the code's version has.
    pub rows: usize,
    digits: Vec<u32>,
    /// Where each run of letters between spaces ends, and whether it reads like a word.
    runs: Vec<(usize, bool)>,
    place: usize,
}

/// What follows a page.
pub enum Rest {
    Code,
    /// Either the wrapped end of the code, or something like a name.
    Doubtful,
    Nothing,
}

impl Digits {
    pub fn find(text: &str) -> Result<Self> {
        if text.len() > MAX_LENGTH {
            return Err(sentence!("error.too-large", MAX_LENGTH / 1024));
        }
        // A viewer's URL may have escaped the code's @, + or /.
        let text = unescape(text);
        let start = start_of_code(&text).ok_or_else(|| sentence!("error.fumen.missing"))?;
        let rows = match text.get(start + 1..start + 4).unwrap_or_default() {
            "115" => 23,
            "110" => 21,
            version => return Err(sentence!("error.fumen.version", version)),
        };
        let mut found = Self { rows, digits: Vec::new(), runs: Vec::new(), place: 0 };
        let mut is_word = true;
        for letter in text.get(start + 5..).unwrap_or_default().chars().chain([' ']) {
            let run_start = found.runs.last().map_or(0, |run| run.0);
            if let Some(digit) = ALPHABET.iter().position(|&known| char::from(known) == letter) {
                is_word &=
                    letter.is_ascii_lowercase() || letter.is_ascii_uppercase() && found.digits.len() == run_start;
                found.digits.push(digit as u32);
            } else if !matches!(letter, '?' | '\u{200B}' | '\u{AD}') {
                if found.digits.len() > run_start {
                    found.runs.push((found.digits.len(), std::mem::replace(&mut is_word, true)));
                }
                if !letter.is_whitespace() {
                    break;
                }
            }
        }
        Ok(found)
    }

    pub fn number(&mut self, digits: usize) -> Result<u32> {
        let taken = self.digits.get(self.place..self.place + digits).ok_or_else(damaged)?;
        self.place += digits;
        Ok(taken.iter().rfold(0, |number, digit| number << 6 | digit))
    }

    pub fn rest(&self) -> Rest {
        let next = self.runs.partition_point(|run| run.0 <= self.place);
        match self.runs.get(next) {
            None => Rest::Nothing,
            Some(&(end, _)) if next == 0 || self.runs[next - 1].0 < self.place || end - self.place > LONGEST_WORD => {
                Rest::Code
            }
            Some((_, true)) => Rest::Nothing,
            Some(_) => Rest::Doubtful,
        }
    }
}

/// Whether a text holds something that is meant as a fumen code.
pub fn is_in(text: &str) -> bool {
    text.len() <= MAX_LENGTH && start_of_code(&unescape(text)).is_some()
}

fn start_of_code(text: &str) -> Option<usize> {
    text.as_bytes().windows(5).position(|window| {
        matches!(window, [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'@'])
    })
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (hex, length) = part.strip_prefix('u').map_or((part, 2), |wide| (wide, 4));
        let escape =
            hex.split_at_checked(length).and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)));
        let (unit, rest) = escape.unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

pub fn damaged() -> Sentence {
    sentence!("error.fumen.damaged")
}
