//! Finds a fumen code in pasted text, and reads and writes its numbers: base 64, lowest digit first.

use chagok_base::sentence::{Result, Sentence};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: u32 = ALPHABET.len() as u32;
/// Characters to skip. Editors put question marks in a long code, and web pages add zero-width spaces and soft hyphens.
const FILLERS: [char; 3] = ['?', '\u{200B}', '\u{AD}'];
const PREFIX_LENGTH: usize = "v115@".len();
const MAX_LENGTH: usize = 100 * 1024;
/// Length above which a chunk of letters after a space is taken for code rather than prose.
const LONGEST_WORD: usize = 20;

pub struct Digits {
    rows: usize,
    digits: Vec<u32>,
    chunks: Vec<Chunk>,
    /// Index of the next digit to read.
    cursor: usize,
}

/// The digits between two spaces: either a line of a wrapped code, or a word after the code.
struct Chunk {
    start: usize,
    end: usize,
    /// Whether it looks like a word: all lowercase, except perhaps for the first letter.
    is_word: bool,
}

/// What follows a page in the text.
pub enum Rest {
    Code,
    /// Either the wrapped end of the code, or other text such as a name.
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
        let body_start = start + PREFIX_LENGTH;
        let rows = match text.get(start + 1..body_start - 1).unwrap_or_default() {
            "115" => 23,
            "110" => 21,
            version => return Err(sentence!("error.fumen.version", version)),
        };
        let body = text.get(body_start..).unwrap_or_default();
        let body = body.split(ends_code).next().unwrap_or_default();
        let mut found = Self { rows, digits: Vec::new(), chunks: Vec::new(), cursor: 0 };
        for chunk in body.split(char::is_whitespace) {
            found.add_chunk(chunk);
        }
        Ok(found)
    }

    /// Returns how many rows the code's version has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Reads the next number, which has this many digits.
    pub fn number(&mut self, digits: usize) -> Result<u32> {
        let taken = self.digits.get(self.cursor..self.cursor + digits).ok_or_else(damaged)?;
        self.cursor += digits;
        Ok(taken.iter().rfold(0, |number, digit| number * BASE + digit))
    }

    pub fn rest(&self) -> Rest {
        let chunks_read = self.chunks.partition_point(|chunk| chunk.end <= self.cursor);
        let Some(chunk) = self.chunks.get(chunks_read) else { return Rest::Nothing };
        let follows_space = chunks_read > 0 && chunk.start == self.cursor;
        if !follows_space || chunk.end - chunk.start > LONGEST_WORD {
            Rest::Code
        } else if chunk.is_word {
            Rest::Nothing
        } else {
            Rest::Doubtful
        }
    }

    fn add_chunk(&mut self, chunk: &str) {
        let start = self.digits.len();
        let mut is_word = true;
        for character in chunk.chars() {
            let Some(digit) = digit_of(character) else { continue };
            let is_first = self.digits.len() == start;
            is_word &= character.is_ascii_lowercase() || (is_first && character.is_ascii_uppercase());
            self.digits.push(digit);
        }
        let end = self.digits.len();
        if end > start {
            self.chunks.push(Chunk { start, end, is_word });
        }
    }
}

pub fn write_number(code: &mut String, mut number: u32, digits: usize) {
    for _ in 0..digits {
        code.push(ALPHABET[(number % BASE) as usize].into());
        number /= BASE;
    }
}

fn digit_of(character: char) -> Option<u32> {
    ALPHABET.iter().position(|&known| char::from(known) == character).map(|digit| digit as u32)
}

fn ends_code(character: char) -> bool {
    digit_of(character).is_none() && !character.is_whitespace() && !FILLERS.contains(&character)
}

/// Returns whether a text holds something that is meant as a fumen code.
pub fn is_in(text: &str) -> bool {
    text.len() <= MAX_LENGTH && start_of_code(&unescape(text)).is_some()
}

fn start_of_code(text: &str) -> Option<usize> {
    text.as_bytes().windows(PREFIX_LENGTH).position(|window| {
        matches!(window, [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'@'])
    })
}

/// Reads `%41` and `%uAC00` as JavaScript's `unescape` does, and leaves any other `%` as it is.
pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (unit, rest) = split_escape(part).unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

/// Splits what follows a `%` into the UTF-16 unit that it spells and the text after that.
fn split_escape(text: &str) -> Option<(u16, &str)> {
    let (hex, rest) = match text.strip_prefix('u') {
        Some(wide) => wide.split_at_checked(4)?,
        None => text.split_at_checked(2)?,
    };
    Some((u16::from_str_radix(hex, 16).ok()?, rest))
}

pub fn damaged() -> Sentence {
    sentence!("error.fumen.damaged")
}
