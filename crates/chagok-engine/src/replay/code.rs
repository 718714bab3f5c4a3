//! A code is a replay as text that survives a link, a chat app or a text file.

use super::bytes::{Reader, damaged, write_number};
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use chagok_base::sentence::Result;

/// The longest game that the engine allows fits in this.
pub const MAX_CODE_LENGTH: usize = 8 * 1024 * 1024;
/// A code begins and ends with a letter, because link detectors drop a last `-` or `_`.
const OPENING: u8 = b'C';
const CLOSING: u8 = b'k';
const CHECKSUM_BYTES: usize = 4;
/// Any bytes that end in their own CRC-32 have this one.
const CHECKS_OUT: u32 = 0x2144_DF1C;
/// No more words that begin like a code are tried.
const MAX_TRIES: usize = 12;
/// The letters after a code are decoded with it, and may end anywhere.
pub const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn write(stream: &[u8], end_ms: u32) -> String {
    let mut bytes = Vec::new();
    write_number(&mut bytes, end_ms);
    bytes.extend_from_slice(stream);
    let checksum = running_checksums(&bytes).last().unwrap_or_default();
    bytes.extend_from_slice(&checksum.to_le_bytes());
    format!("{}{}{}", char::from(OPENING), BASE64.encode(&bytes), char::from(CLOSING))
}

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_CODE_LENGTH { Err(sentence!("error.too-large", MAX_CODE_LENGTH / 1024)) } else { Ok(()) }
}

/// Returns the stream and the end time of the code in a text, whatever link, words or wrapping surround it.
pub fn read(text: &str) -> Result<(Vec<u8>, u32)> {
    let (letters, starts) = letters_and_starts(text.rfind("replay=").map_or(text, |parameter| &text[parameter..]));
    let body = starts.into_iter().find_map(|start| decode(&letters[start..])).ok_or_else(damaged)?;
    let mut reader = Reader::new(&body);
    let end_ms = reader.number(u32::MAX).ok_or_else(|| sentence!("error.replay.too-long"))?;
    Ok((body[reader.offset()..].to_vec(), end_ms))
}

/// Keeps only the letters of base64, and notes each place among them where a code's body may start.
fn letters_and_starts(text: &str) -> (Vec<u8>, Vec<usize>) {
    let mut letters = Vec::new();
    let mut starts = Vec::new();
    let mut is_in_word = false;
    let mut rest = text.bytes();
    while let Some(letter) = rest.next() {
        if letter.is_ascii_alphanumeric() || letter == b'-' || letter == b'_' {
            letters.push(letter);
        } else if letter == b'%' {
            // The two digits of a percent escape are no part of the code.
            rest.nth(1);
        }
        if letter == OPENING && !is_in_word && starts.len() < MAX_TRIES {
            starts.push(letters.len());
        }
        is_in_word = letter.is_ascii_alphanumeric();
    }
    (letters, starts)
}

/// The checksum says where the code ends. It is left off the bytes that are returned.
fn decode(letters: &[u8]) -> Option<Vec<u8>> {
    // One letter alone makes no byte.
    let whole_letters = if letters.len() % 4 == 1 { &letters[..letters.len() - 1] } else { letters };
    let mut bytes = BASE64.decode(whole_letters).ok()?;
    let is_closed_after = |length: usize| letters.get((length * 4).div_ceil(3)) == Some(&CLOSING);
    let (length, _) =
        (1..).zip(running_checksums(&bytes)).find(|&(length, sum)| sum == CHECKS_OUT && is_closed_after(length))?;
    bytes.truncate(length.checked_sub(CHECKSUM_BYTES)?);
    Some(bytes)
}

/// Gives the CRC-32 of the first byte, of the first two, and so on.
fn running_checksums(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let mut table = [0u32; 256];
    for (byte, entry) in (0..).zip(&mut table) {
        *entry = (0..8).fold(byte, |crc, _| if crc & 1 == 1 { (crc >> 1) ^ 0xEDB8_8320 } else { crc >> 1 });
    }
    let mut crc = !0u32;
    bytes.iter().map(move |&byte| {
        crc = table[usize::from(crc as u8 ^ byte)] ^ (crc >> 8);
        !crc
    })
}
