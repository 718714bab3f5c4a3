//! The primitives of the replay format: LEB128 varints and length-prefixed byte strings.

use chagok_base::sentence::Sentence;

pub fn damaged() -> Sentence {
    sentence!("error.replay.damaged")
}

pub fn write_number(out: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub fn write_numbers(out: &mut Vec<u8>, numbers: &[u32]) {
    for &number in numbers {
        write_number(out, number);
    }
}

pub fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    write_number(out, bytes.len() as u32);
    out.extend_from_slice(bytes);
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    pub fn at(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn is_at_end(&self) -> bool {
        self.offset == self.bytes.len()
    }

    pub fn byte(&mut self) -> Option<u8> {
        let byte = *self.bytes.get(self.offset)?;
        self.offset += 1;
        Some(byte)
    }

    /// Reads a varint. Returns `None` if it is malformed or above `most`.
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let mut number = 0u64;
        for index in 0..5 {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << (7 * index);
            if byte < 0x80 {
                return (number <= most.into()).then_some(number as u32);
            }
        }
        None
    }

    pub fn bytes(&mut self, longest: usize) -> Option<&'a [u8]> {
        let length = self.number(longest as u32)? as usize;
        let bytes = self.bytes.get(self.offset..self.offset + length)?;
        self.offset += length;
        Some(bytes)
    }

    pub fn text(&mut self, most_bytes: usize) -> Option<&'a str> {
        std::str::from_utf8(self.bytes(most_bytes)?).ok()
    }
}
