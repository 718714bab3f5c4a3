//! Replay codes: a replay as base64url text with a CRC-32, made to survive links, chat apps and text files.

use super::bytes::{Reader, damaged, write_number};
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use chagok_base::sentence::Result;

/// Limit on a code's length, enough for the longest game that the engine allows.
pub const MAX_CODE_LENGTH: usize = 8 * 1024 * 1024;
/// First character of a code. Both ends are letters, because link detectors drop a trailing `-` or `_`.
const OPENING: u8 = b'C';
const CLOSING: u8 = b'k';
const CHECKSUM_BYTES: usize = 4;
/// The CRC-32 residue: the checksum of any bytes that end in their own CRC-32.
const CHECKS_OUT: u32 = 0x2144_DF1C;
/// Most candidate starts of a code to try in one text.
const MAX_TRIES: usize = 12;
/// Base64url that allows trailing bits, because any text after a code is decoded along with it.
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
    let (digits, starts) = digits_and_starts(text.rfind("replay=").map_or(text, |parameter| &text[parameter..]));
    let body = starts.into_iter().find_map(|start| decode(&digits[start..])).ok_or_else(damaged)?;
    let mut reader = Reader::new(&body);
    let end_ms = reader.number(u32::MAX).ok_or_else(|| sentence!("error.replay.too-long"))?;
    Ok((body[reader.offset()..].to_vec(), end_ms))
}

/// Strips all but base64url characters, and returns them with the offsets at which a code's body may start.
fn digits_and_starts(text: &str) -> (Vec<u8>, Vec<usize>) {
    let mut digits = Vec::new();
    let mut starts = Vec::new();
    let mut is_in_word = false;
    let mut rest = text.bytes();
    while let Some(byte) = rest.next() {
        if byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_' {
            digits.push(byte);
        } else if byte == b'%' {
            // The two digits of a percent escape are not part of the code.
            rest.nth(1);
        }
        if byte == OPENING && !is_in_word && starts.len() < MAX_TRIES {
            starts.push(digits.len());
        }
        is_in_word = byte.is_ascii_alphanumeric();
    }
    (digits, starts)
}

/// Decodes up to the first valid checksum that `CLOSING` follows, and returns the bytes before that checksum.
fn decode(digits: &[u8]) -> Option<Vec<u8>> {
    // A single leftover base64 character cannot encode a byte.
    let whole_digits = if digits.len() % 4 == 1 { &digits[..digits.len() - 1] } else { digits };
    let mut bytes = BASE64.decode(whole_digits).ok()?;
    let is_closed_after = |length: usize| digits.get((length * 4).div_ceil(3)) == Some(&CLOSING);
    let (length, _) =
        (1..).zip(running_checksums(&bytes)).find(|&(length, sum)| sum == CHECKS_OUT && is_closed_after(length))?;
    bytes.truncate(length.checked_sub(CHECKSUM_BYTES)?);
    Some(bytes)
}

/// Returns the CRC-32 of each prefix: the first byte, the first two, and so on.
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
