//! A replay as text that survives a link, a chat app or a text file.

use super::bytes::{Reader, write_number};
use super::{Replay, base64, damaged};
use crate::message::Result;

/// The longest game that the engine allows fits in this.
pub const MAX_CODE_LENGTH: usize = 8 * 1024 * 1024;
/// A code begins and ends with a letter, because link detectors drop a last `-` or `_`.
const OPENING: char = 'C';
const CLOSING: char = 'k';

impl Replay {
    pub fn from_code(text: &str) -> Result<Self> {
        if text.len() > MAX_CODE_LENGTH {
            return Err(message!("error.too-large", MAX_CODE_LENGTH / 1024));
        }
        let code = unwrapped(text);
        let bytes = code.strip_prefix(OPENING).and_then(|rest| base64::decode(rest.strip_suffix(CLOSING)?));
        let (body, sum) = bytes.as_deref().and_then(<[u8]>::split_last_chunk).ok_or_else(damaged)?;
        if crc32(body).to_le_bytes() != *sum {
            return Err(damaged());
        }
        let mut reader = Reader { bytes: body, offset: 0 };
        let end_ms = reader.number(u32::MAX).ok_or_else(|| message!("error.replay.too-long"))?;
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
    bytes.extend_from_slice(&crc32(&bytes).to_le_bytes());
    format!("{OPENING}{}{CLOSING}", base64::encode(&bytes))
}

/// Drops the link around a code, and whatever wrapping, quoting or punctuation added. The checksum vouches for the rest.
fn unwrapped(text: &str) -> String {
    const PARAMETER: &[u8] = b"replay=";
    let text = text.as_bytes();
    let start = text.windows(PARAMETER.len()).rposition(|window| window == PARAMETER);
    let mut letters = text[start.map_or(0, |start| start + PARAMETER.len())..].iter();
    let mut code = String::new();
    while let Some(&letter) = letters.next() {
        match letter {
            b'&' => break,
            b'%' => drop(letters.nth(1)),
            _ if base64::digit(letter, *b"-_").is_some() => code.push(letter.into()),
            _ => {}
        }
    }
    code
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut table = [0u32; 256];
    for (byte, entry) in (0..).zip(&mut table) {
        *entry = (0..8).fold(byte, |crc, _| if crc & 1 == 1 { crc >> 1 ^ 0xEDB8_8320 } else { crc >> 1 });
    }
    !bytes.iter().fold(!0, |crc, &byte| table[usize::from(crc as u8 ^ byte)] ^ crc >> 8)
}
