//! Encodes and decodes a page's comment: JavaScript's `escape`, then every four characters packed into five digits.

use super::digits::{Digits, unescape, write_number};
use chagok_base::sentence::Result;

/// Base of the number that packs a chunk. Its digits are the ASCII characters from the space up.
const PRINTABLE: u32 = 96;
const LENGTH_DIGITS: usize = 2;
const CHUNK_CHARACTERS: usize = 4;
const CHUNK_DIGITS: usize = 5;

pub fn read(digits: &mut Digits) -> Result<String> {
    let length = digits.number(LENGTH_DIGITS)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let mut number = digits.number(CHUNK_DIGITS)?;
        for _ in 0..CHUNK_CHARACTERS.min(length - escaped.len()) {
            escaped.push((b' ' + (number % PRINTABLE) as u8).into());
            number /= PRINTABLE;
        }
    }
    Ok(unescape(&escaped))
}

/// Appends a comment, which must be short and ASCII, as a quiz is.
pub fn write(code: &mut String, comment: &str) {
    let mut escaped = String::new();
    for byte in comment.bytes() {
        if byte.is_ascii_alphanumeric() {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02x}");
        }
    }
    write_number(code, escaped.len() as u32, LENGTH_DIGITS);
    for chunk in escaped.as_bytes().chunks(CHUNK_CHARACTERS) {
        let mut number = 0;
        for byte in chunk.iter().rev() {
            number = number * PRINTABLE + u32::from(byte - b' ');
        }
        write_number(code, number, CHUNK_DIGITS);
    }
}
