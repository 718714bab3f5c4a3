//! Reads JSON, also as people type it: with comments, a comma too many, or a word processor's quotes.

use super::value::{MAX_DEPTH, MAX_KEYS, Value};
use crate::sentence::{Result, Sentence};

const QUOTES: [char; 3] = ['"', '“', '”'];
/// Whole numbers below this are exact in JavaScript too.
const EXACT: i64 = 1 << 53;

/// A refusal names the line.
pub fn parse(text: &str) -> Result<Value> {
    let mut reader = Reader { text, rest: text };
    let value = reader.value(0)?;
    reader.skip_space();
    if reader.rest.is_empty() { Ok(value) } else { Err(reader.unexpected()) }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn line(&self) -> usize {
        1 + self.text.bytes().take(self.text.len() - self.rest.len()).filter(|&byte| byte == b'\n').count()
    }

    fn unexpected(&self) -> Sentence {
        let found: String = self.rest.chars().take_while(|&letter| letter != '\n').take(16).collect();
        if self.rest.is_empty() {
            sentence!("error.json.ends", self.line())
        } else {
            sentence!("error.json", self.line(), found.trim())
        }
    }

    fn take_while(&mut self, belongs: &dyn Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at_checked(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()))
            .unwrap_or_default();
        self.rest = rest;
        taken
    }

    fn take(&mut self, opening: &str) -> bool {
        self.rest.strip_prefix(opening).map(|rest| self.rest = rest).is_some()
    }

    fn skip_space(&mut self) {
        loop {
            self.take_while(&char::is_whitespace);
            if self.take("//") {
                self.take_while(&|letter| letter != '\n');
            } else if self.take("/*") {
                while !self.take("*/") && self.next().is_some() {}
            } else {
                return;
            }
        }
    }

    fn take_mark(&mut self, mark: &str) -> bool {
        self.skip_space();
        self.take(mark)
    }

    fn next(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next();
        self.rest = letters.as_str();
        letter
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        let (mut container, closing) = if self.take_mark("[") {
            (Value::List(Vec::new()), "]")
        } else if self.take("{") {
            (Value::EMPTY_MAP, "}")
        } else if self.rest.starts_with(QUOTES) {
            return self.string().map(Value::Text);
        } else {
            return self.word();
        };
        while !self.take_mark(closing) {
            if depth >= MAX_DEPTH || container.entries().len() >= MAX_KEYS {
                return Err(sentence!("error.json.limit", self.line()));
            }
            if let Value::List(items) = &mut container {
                items.push(self.value(depth + 1)?);
            } else {
                let key = self.string()?;
                if !self.take_mark(":") {
                    return Err(self.unexpected());
                }
                container.set(&key, self.value(depth + 1)?);
            }
            if !self.take_mark(",") && !self.rest.starts_with(closing) {
                return Err(self.unexpected());
            }
        }
        Ok(container)
    }

    fn word(&mut self) -> Result<Value> {
        let start = self.rest;
        match self.take_while(&|letter| letter.is_ascii_alphanumeric() || matches!(letter, '+' | '-' | '.')) {
            "null" => Ok(Value::Null),
            word @ ("true" | "false") => Ok(Value::Bool(word == "true")),
            word => number(word).ok_or_else(|| Self { rest: start, ..*self }.unexpected()),
        }
    }

    /// A string that opens with a plain quote may hold curly ones.
    fn string(&mut self) -> Result<String> {
        let start = Self { ..*self };
        let opening = self.next().filter(|quote| QUOTES.contains(quote)).ok_or_else(|| start.unexpected())?;
        let closes = |letter| letter == '"' || opening != '"' && QUOTES.contains(&letter);
        let mut text = String::new();
        loop {
            text += self.take_while(&|letter| letter != '\\' && letter != '\n' && !closes(letter));
            let mut units = Vec::new();
            while self.take("\\") {
                units.push(self.escape().ok_or_else(|| start.unexpected())?);
            }
            if units.is_empty() {
                return self
                    .next()
                    .filter(|&letter| closes(letter))
                    .map(|_| text)
                    .ok_or_else(|| sentence!("error.json.quote", start.line()));
            }
            text += &String::from_utf16_lossy(&units);
        }
    }

    fn escape(&mut self) -> Option<u16> {
        Some(match self.next()? {
            'u' => return (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.next()?.to_digit(16)? as u16)),
            'b' => 8,
            't' => 9,
            'n' => 10,
            'f' => 12,
            'r' => 13,
            letter @ ('"' | '\\' | '/') => letter as u16,
            _ => return None,
        })
    }
}

/// Spreadsheets and scripts write whole numbers as `10.0` or `1e3`, and those count as whole.
fn number(word: &str) -> Option<Value> {
    let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let (unsigned, decimals) = (whole.strip_prefix('-').unwrap_or(whole), decimals.trim_end_matches('0'));
    let mut all = unsigned.chars().chain(decimals.chars());
    if unsigned.is_empty() || !all.clone().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let zeros = exponent.parse::<i64>().ok()?.saturating_sub(decimals.len() as i64);
    let size = all.try_fold(0, |size, digit| Some(size * 10 + digit as i64 - '0' as i64).filter(|&size| size < EXACT));
    let scale = 10i64.saturating_pow(zeros.unsigned_abs().min(99) as u32);
    let scaled = size
        .and_then(|size| if zeros < 0 { (size % scale == 0).then_some(size / scale) } else { size.checked_mul(scale) });
    let scaled = scaled.filter(|&size| size < EXACT);
    Some(scaled.map_or(Value::Other, |size| Value::Int(if unsigned == whole { size } else { -size })))
}
