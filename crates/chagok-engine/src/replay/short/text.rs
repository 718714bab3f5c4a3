//! The text form of a short code. It is alphanumeric and includes its length, so that it can be found in any text.

use super::bits::Bits;
use chagok_base::hash::hash;
use chagok_base::sentence::Result;

/// Start of every short code. www/contest/codes.js looks for it too.
const PREFIX: &str = "Sgk";
const VERSION: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = DIGITS.len() as u32;
const LENGTH_DIGITS: usize = 3;
const CHECK_DIGITS: usize = 5;
const BODY_START: usize = PREFIX.len() + 1 + LENGTH_DIGITS;
const BITS_PER_DIGIT: u32 = 6;
/// Most prefixes to try in one word. A word made of prefixes would otherwise take quadratic time.
const TRIES_PER_WORD: usize = 8;

/// Encodes bits as a code. Returns `None` if they are too many for the length field.
pub fn write(mut bits: Bits) -> Option<String> {
    bits.write_fixed(0, BITS_PER_DIGIT);
    let mut body = String::new();
    while bits.left_to_read() > BITS_PER_DIGIT as usize {
        body.push(DIGITS[bits.read_choice(BASE)? as usize].into());
    }
    wrap(&body)
}

/// Puts the prefix, the version and the length before a body of digits, and the checksum after it.
pub fn wrap(body: &str) -> Option<String> {
    if body.len() >= BASE.pow(LENGTH_DIGITS as u32) as usize {
        return None;
    }
    let checked = format!("{PREFIX}{}{}{body}", char::from(VERSION), last_digits(body.len() as u64, LENGTH_DIGITS));
    Some(format!("{checked}{}", check_digits(&checked)))
}

/// Decodes the body of a code, which must come from `find`.
pub fn read(code: &str) -> Result<Bits> {
    if code.as_bytes()[PREFIX.len()] != VERSION {
        return Err(sentence!("error.newer"));
    }
    let mut bits = Bits::default();
    for digit in code[BODY_START..code.len() - CHECK_DIGITS].bytes() {
        bits.write_choice(value_of(digit), BASE);
    }
    Ok(bits)
}

/// Returns every code in a text that has a valid checksum.
pub fn find(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    words.flat_map(|word| {
        word.match_indices(PREFIX).take(TRIES_PER_WORD).filter_map(|(start, _)| code_at(&word[start..]))
    })
}

fn code_at(text: &str) -> Option<&str> {
    let length_digits = text.get(BODY_START - LENGTH_DIGITS..BODY_START)?.bytes();
    let length = length_digits.fold(0, |length, digit| length * BASE + value_of(digit)) as usize;
    let code = text.get(..BODY_START + length + CHECK_DIGITS)?;
    let (checked, check) = code.split_at(BODY_START + length);
    (check == check_digits(checked)).then_some(code)
}

fn check_digits(checked: &str) -> String {
    last_digits(hash(checked.as_bytes()), CHECK_DIGITS)
}

fn last_digits(number: u64, count: usize) -> String {
    let base = u64::from(BASE);
    (0..count as u32).rev().map(|index| char::from(DIGITS[(number / base.pow(index) % base) as usize])).collect()
}

fn value_of(digit: u8) -> u32 {
    u32::from(match digit {
        b'a'.. => digit - b'a' + 36,
        b'A'.. => digit - b'A' + 10,
        _ => digit - b'0',
    })
}
