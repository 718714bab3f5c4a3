//! A replay as text that survives a link, a chat app or a text file.

use super::base64;
use super::bytes::{Reader, damaged, write_number};
use super::recording::Replay;
use crate::sentence::Result;

/// The longest game that the engine allows fits in this.
pub const MAX_CODE_LENGTH: usize = 8 * 1024 * 1024;
/// A code begins and ends with a letter, because link detectors drop a last `-` or `_`.
const OPENING: char = 'C';
const CLOSING: char = 'k';
/// The CRC-32 of any bytes that end in their own.
const CHECKS_OUT: u32 = 0x2144_DF1C;
/// How many words that begin like a code are tried.
const MAX_TRIES: usize = 12;

impl Replay {
    pub fn from_code(text: &str) -> Result<Self> {
        if text.len() > MAX_CODE_LENGTH {
            return Err(sentence!("error.too-large", MAX_CODE_LENGTH / 1024));
        }
        let body = find(text).ok_or_else(damaged)?;
        let mut reader = Reader { bytes: &body, offset: 0 };
        let end_ms = reader.number(u32::MAX).ok_or_else(|| sentence!("error.replay.too-long"))?;
        Self::from_stream(body[reader.offset..].to_vec(), end_ms)
    }

    pub fn code(&self) -> String {
        code_of(&self.stream, self.end_ms)
    }
}

pub fn code_of(stream: &[u8], end_ms: u32) -> String {
    let mut bytes = Vec::new();
    write_number(&mut bytes, end_ms);
    bytes.extend_from_slice(stream);
    let sum = checksums(&bytes).last().unwrap_or_default();
    bytes.extend_from_slice(&sum.to_le_bytes());
    format!("{OPENING}{}{CLOSING}", base64::encode(&bytes))
}

/// The bytes of the code in a text, whatever link, words or wrapping surround it. The checksum says where it ends.
fn find(text: &str) -> Option<Vec<u8>> {
    const PARAMETER: &[u8] = b"replay=";
    let text = text.as_bytes();
    let start = text.windows(PARAMETER.len()).rposition(|window| window == PARAMETER).unwrap_or(0);
    let (mut rest, mut letters, mut openings, mut in_word) = (text[start..].iter(), String::new(), Vec::new(), false);
    while let Some(&letter) = rest.next() {
        let is_digit = base64::digit(letter, *b"-_").is_some();
        if is_digit {
            letters.push(letter.into());
        } else if letter == b'%' {
            rest.nth(1);
        }
        if char::from(letter) == OPENING && !in_word && openings.len() < MAX_TRIES {
            openings.push(letters.len());
        }
        in_word = letter.is_ascii_alphanumeric();
    }
    openings.into_iter().find_map(|opening| {
        let letters = letters.get(opening..)?;
        let mut bytes = base64::decode(letters)?;
        let closes = |length: usize| letters.as_bytes().get((length * 4).div_ceil(3)) == Some(&(CLOSING as u8));
        let (length, _) = (1..).zip(checksums(&bytes)).find(|&(length, sum)| sum == CHECKS_OUT && closes(length))?;
        bytes.truncate(length.checked_sub(4)?);
        Some(bytes)
    })
}

/// The CRC-32 of the first byte, of the first two, and so on.
fn checksums(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let mut table = [0u32; 256];
    for (byte, entry) in (0..).zip(&mut table) {
        *entry = (0..8).fold(byte, |crc, _| if crc & 1 == 1 { crc >> 1 ^ 0xEDB8_8320 } else { crc >> 1 });
    }
    let mut crc = !0u32;
    bytes.iter().map(move |&byte| {
        crc = table[usize::from(crc as u8 ^ byte)] ^ crc >> 8;
        !crc
    })
}
