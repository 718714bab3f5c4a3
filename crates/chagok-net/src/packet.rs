//! Writes and reads what two browsers say to each other. docs/formats.md gives the layout.
//!
//! A packet may be lost or late, so each says how things stand, and not what has changed.

use chagok_engine::player::MAX_NAME_BYTES;
use chagok_engine::replay::{Dispatch, Reader, write_bytes, write_number, write_numbers};

/// It rises with any change to a packet, or to how a match by link is ruled.
pub const PROTOCOL: u32 = 1;
/// No token and no id of a rule set is longer.
const MAX_WORD_BYTES: usize = 40;
/// Counts stay far from where adding to them would overflow.
const MAX_COUNT: u32 = 1 << 30;

const GREETING: u32 = 0;
const REPORT: u32 = 1;
const REFUSAL: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Packet {
    Greeting(Greeting),
    Report(Report),
    Refusal(Refusal),
    /// Only its first number can be read.
    OfOtherVersion,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Greeting {
    /// Whoever comes back with it gets their seat again.
    pub token: String,
    pub name: String,
    /// Only the one who invited has any to offer.
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub rules_id: String,
    pub rules_hash: u32,
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// It rises with each report, so that a late one can be told.
    pub serial: u32,
    /// This many matches have begun.
    pub matches: u32,
    pub wants_next: bool,
    /// The latest match has been paused this often.
    pub pauses: u32,
    /// The sender is playing, or would be if the other side were ready too.
    pub is_ready: bool,
    /// There is none once the sender has left the latest match.
    pub dispatch: Option<Dispatch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    OtherRules,
    Leaving,
}

const REFUSALS: [Refusal; 3] = [Refusal::Full, Refusal::OtherRules, Refusal::Leaving];

impl Packet {
    pub fn write(&self) -> Vec<u8> {
        let mut out = Vec::new();
        write_number(&mut out, PROTOCOL);
        match self {
            Self::Greeting(greeting) => greeting.write(&mut out),
            Self::Report(report) => report.write(&mut out),
            Self::Refusal(refusal) => write_numbers(&mut out, &[REFUSAL, *refusal as u32]),
            Self::OfOtherVersion => {}
        }
        out
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(bytes);
        if reader.number(u32::MAX)? != PROTOCOL {
            return Some(Self::OfOtherVersion);
        }
        let packet = match reader.number(REFUSAL)? {
            GREETING => Self::Greeting(Greeting::read(reader)?),
            REPORT => Self::Report(Report::read(reader)?),
            _ => Self::Refusal(*REFUSALS.get(reader.number(u32::MAX)? as usize)?),
        };
        reader.is_at_end().then_some(packet)
    }
}

impl Greeting {
    fn write(&self, out: &mut Vec<u8>) {
        write_number(out, GREETING);
        write_bytes(out, self.token.as_bytes());
        write_bytes(out, self.name.as_bytes());
        if let Some(offer) = &self.offer {
            write_bytes(out, offer.rules_id.as_bytes());
            write_numbers(out, &[offer.rules_hash, offer.level]);
        }
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let token = reader.text(MAX_WORD_BYTES)?.into();
        let name = reader.text(MAX_NAME_BYTES)?.into();
        if reader.is_at_end() {
            return Some(Self { token, name, offer: None });
        }
        let rules_id = reader.text(MAX_WORD_BYTES)?.into();
        let offer = Offer { rules_id, rules_hash: reader.number(u32::MAX)?, level: reader.number(u32::MAX)? };
        Some(Self { token, name, offer: Some(offer) })
    }
}

impl Report {
    fn write(&self, out: &mut Vec<u8>) {
        write_numbers(
            out,
            &[REPORT, self.serial, self.matches, self.wants_next.into(), self.pauses, self.is_ready.into()],
        );
        if let Some(dispatch) = &self.dispatch {
            dispatch.write(out);
        }
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            serial: reader.number(u32::MAX)?,
            matches: reader.number(MAX_COUNT)?,
            wants_next: reader.number(1)? == 1,
            pauses: reader.number(MAX_COUNT)?,
            is_ready: reader.number(1)? == 1,
            dispatch: if reader.is_at_end() { None } else { Some(Dispatch::read(reader)?) },
        })
    }
}
