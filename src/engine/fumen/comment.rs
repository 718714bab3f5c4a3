//! A page's comment: JavaScript's `escape`, then four printable characters to five digits.

use super::digits::{Digits, unescape};
use crate::sentence::Result;

const PRINTABLE: u32 = 96;

pub fn read(digits: &mut Digits) -> Result<String> {
    let length = digits.number(2)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let mut number = digits.number(5)?;
        for _ in 0..4.min(length - escaped.len()) {
            escaped.push((b' ' + (number % PRINTABLE) as u8).into());
            number /= PRINTABLE;
        }
    }
    Ok(unescape(&escaped))
}

/// For short ASCII comments, which is what a quiz is.
pub fn write(comment: &str, write_number: &mut dyn FnMut(u32, u32)) {
    let mut escaped = String::new();
    for byte in comment.bytes() {
        if byte.is_ascii_alphanumeric() { escaped.push(byte.into()) } else { escaped += &format!("%{byte:02x}") }
    }
    write_number(escaped.len() as u32, 2);
    for chunk in escaped.as_bytes().chunks(4) {
        write_number(chunk.iter().rfold(0, |number, byte| number * PRINTABLE + u32::from(byte - b' ')), 5);
    }
}
