//! A lenient parser for hand-written JSON. Accepts comments, trailing commas and curly quotes.

use super::value::{MAX_DEPTH, MAX_KEYS, Value};
use crate::sentence::{Result, Sentence};

const QUOTES: [char; 3] = ['"', '“', '”'];
/// Exclusive bound on the integers that JavaScript represents exactly.
const EXACT: i64 = 1 << 53;
/// Number of characters that an error quotes from the unexpected text.
const QUOTED_CHARS: usize = 16;
const BACKSPACE: u16 = 0x08;
const FORM_FEED: u16 = 0x0C;

/// Parses a document. An error gives the line number.
pub fn parse(text: &str) -> Result<Value> {
    let mut reader = Reader { text, rest: text };
    let value = reader.value(0)?;
    reader.skip_space();
    if reader.rest.is_empty() { Ok(value) } else { Err(reader.unexpected()) }
}

#[derive(Clone)]
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn line(&self) -> usize {
        let bytes_read = self.text.len() - self.rest.len();
        1 + self.text.bytes().take(bytes_read).filter(|&byte| byte == b'\n').count()
    }

    fn unexpected(&self) -> Sentence {
        let found: String = self.rest.chars().take_while(|&character| character != '\n').take(QUOTED_CHARS).collect();
        if self.rest.is_empty() {
            sentence!("error.json.ends", self.line())
        } else {
            sentence!("error.json", self.line(), found.trim())
        }
    }

    fn past_limit(&self) -> Sentence {
        sentence!("error.json.limit", self.line())
    }

    fn take_while(&mut self, belongs: &dyn Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|character| !belongs(character)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at_checked(end).unwrap_or_default();
        self.rest = rest;
        taken
    }

    /// Takes ASCII from `#` to `~` other than `\`, a byte at a time, since a backup is mostly codes.
    fn take_plain_ascii(&mut self) -> &'a str {
        let length = self.rest.bytes().take_while(|&byte| matches!(byte, b'#'..=b'[' | b']'..=b'~')).count();
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or_default();
        self.rest = rest;
        taken
    }

    /// Moves past this text if it comes next, and returns whether it did.
    fn take(&mut self, opening: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(opening) else { return false };
        self.rest = rest;
        true
    }

    fn skip_space(&mut self) {
        loop {
            self.take_while(&char::is_whitespace);
            if self.take("//") {
                self.take_while(&|character| character != '\n');
            } else if self.take("/*") {
                self.rest = self.rest.split_once("*/").map_or("", |(_, after)| after);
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
        let mut chars = self.rest.chars();
        let character = chars.next();
        self.rest = chars.as_str();
        character
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        self.skip_space();
        if self.take("[") {
            self.list(depth)
        } else if self.take("{") {
            self.map(depth)
        } else if self.rest.starts_with(QUOTES) {
            self.string().map(Value::Text)
        } else {
            self.word()
        }
    }

    fn list(&mut self, depth: usize) -> Result<Value> {
        let mut items = Vec::new();
        while !self.take_mark("]") {
            if depth >= MAX_DEPTH {
                return Err(self.past_limit());
            }
            items.push(self.value(depth + 1)?);
            self.end_item("]")?;
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, depth: usize) -> Result<Value> {
        let mut map = Value::EMPTY_MAP;
        while !self.take_mark("}") {
            if depth >= MAX_DEPTH || map.entries().len() >= MAX_KEYS {
                return Err(self.past_limit());
            }
            let key = self.string()?;
            if !self.take_mark(":") {
                return Err(self.unexpected());
            }
            map.set(&key, self.value(depth + 1)?);
            self.end_item("}")?;
        }
        Ok(map)
    }

    /// Consumes the comma after an item. It is optional after the last item.
    fn end_item(&mut self, closing: &str) -> Result<()> {
        if self.take_mark(",") || self.rest.starts_with(closing) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn word(&mut self) -> Result<Value> {
        let start = self.clone();
        match self.take_while(&|character| character.is_ascii_alphanumeric() || matches!(character, '+' | '-' | '.')) {
            "null" => Ok(Value::Null),
            "true" => Ok(Value::Bool(true)),
            "false" => Ok(Value::Bool(false)),
            word => number(word).ok_or_else(|| start.unexpected()),
        }
    }

    /// Reads a string. One that opens with a straight quote may contain curly quotes.
    fn string(&mut self) -> Result<String> {
        let start = self.clone();
        let closings: &[char] = match self.next() {
            Some('"') => &['"'],
            Some(quote) if QUOTES.contains(&quote) => &QUOTES,
            _ => return Err(start.unexpected()),
        };
        let mut text = String::new();
        loop {
            text += self.take_plain_ascii();
            text +=
                self.take_while(&|character| character != '\\' && character != '\n' && !closings.contains(&character));
            if !self.rest.starts_with('\\') {
                break;
            }
            text += &self.escapes().ok_or_else(|| start.unexpected())?;
        }
        match self.next() {
            Some(character) if closings.contains(&character) => Ok(text),
            _ => Err(sentence!("error.json.quote", start.line())),
        }
    }

    /// Reads consecutive escapes together, since two of them may form a surrogate pair.
    fn escapes(&mut self) -> Option<String> {
        let mut units = Vec::new();
        while self.take("\\") {
            let unit = match self.next()? {
                'u' => self.four_hex_digits()?,
                'b' => BACKSPACE,
                'f' => FORM_FEED,
                't' => b'\t'.into(),
                'n' => b'\n'.into(),
                'r' => b'\r'.into(),
                character @ ('"' | '\\' | '/') => character as u16,
                _ => return None,
            };
            units.push(unit);
        }
        Some(String::from_utf16_lossy(&units))
    }

    fn four_hex_digits(&mut self) -> Option<u16> {
        let mut unit = 0;
        for _ in 0..4 {
            let digit = self.next()?.to_digit(16)?;
            unit = (unit << 4) | (digit as u16);
        }
        Some(unit)
    }
}

/// Parses a number. `10.0` and `1e3` count as integers, since spreadsheets and scripts write them that way.
fn number(word: &str) -> Option<Value> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let unsigned = mantissa.strip_prefix('-').unwrap_or(mantissa);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let decimals = decimals.trim_end_matches('0');
    let digits = [whole, decimals].concat();
    if whole.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let exponent = exponent.parse::<i64>().ok()?.saturating_sub(decimals.len() as i64);
    Some(match exact_integer(&digits, exponent) {
        Some(magnitude) if mantissa.starts_with('-') => Value::Int(-magnitude),
        Some(magnitude) => Value::Int(magnitude),
        None => Value::Other(word.into()),
    })
}

/// Returns the digits times ten to this power, unless that is a fraction or too large to be exact.
fn exact_integer(digits: &str, exponent: i64) -> Option<i64> {
    let magnitude = digits.parse::<i64>().ok().filter(|&magnitude| magnitude < EXACT)?;
    let scale = 10i64.saturating_pow(u32::try_from(exponent.unsigned_abs()).unwrap_or(u32::MAX));
    if exponent >= 0 {
        magnitude.checked_mul(scale).filter(|&scaled| scaled < EXACT)
    } else if magnitude % scale == 0 {
        Some(magnitude / scale)
    } else {
        None
    }
}
