//! Base64 with the URL alphabet and no padding.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() * 4 / 3 + 1);
    let (mut bits, mut count) = (0usize, 0);
    for &byte in bytes {
        (bits, count) = (bits << 8 | usize::from(byte), count + 8);
        while count >= 6 {
            count -= 6;
            text.push(ALPHABET[bits >> count & 63].into());
        }
    }
    if count > 0 {
        text.push(ALPHABET[bits << (6 - count) & 63].into());
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len() * 3 / 4);
    let (mut bits, mut count) = (0u32, 0);
    for letter in text.bytes() {
        (bits, count) = (bits << 6 | digit(letter, *b"-_")?, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Some(bytes)
}

/// The value of one letter, in the alphabet that ends with these two.
pub fn digit(letter: u8, last_two: [u8; 2]) -> Option<u32> {
    Some(u32::from(match letter {
        b'A'..=b'Z' => letter - b'A',
        b'a'..=b'z' => letter - b'a' + 26,
        b'0'..=b'9' => letter - b'0' + 52,
        _ if letter == last_two[0] => 62,
        _ if letter == last_two[1] => 63,
        _ => return None,
    }))
}

pub fn letter(digit: u32, last_two: [u8; 2]) -> char {
    if digit < 62 { ALPHABET[digit as usize] } else { last_two[digit as usize % 2] }.into()
}
