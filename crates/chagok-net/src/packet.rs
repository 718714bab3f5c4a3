//! Encodes and decodes the packets that two peers exchange. `docs/formats.md` gives the layout.
//!
//! Packets may be lost or reordered, so each carries the sender's current state rather than a change.

use chagok_engine::player::MAX_NAME_BYTES;
use chagok_engine::replay::{Dispatch, Reader, write_bytes, write_number, write_numbers};

/// Protocol version. Raise it when a packet's layout changes, or how a match by link is ruled. A new kind of packet
/// needs no new version, since an earlier release drops it.
pub const PROTOCOL: u32 = 1;
/// Longest token or rule set id.
const MAX_WORD_BYTES: usize = 40;
/// Largest count that is accepted, far enough from overflow that adding to it is safe.
const MAX_COUNT: u32 = 1 << 30;

const GREETING: u32 = 0;
const REPORT: u32 = 1;
const REFUSAL: u32 = 2;
const TALLY: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Packet {
    Greeting(Greeting),
    Report(Report),
    Refusal(Refusal),
    /// Matches won by the sender and by the receiver, out of this many.
    Tally {
        matches: u32,
        wins: [u32; 2],
    },
    /// A packet of another protocol version, of which only the version can be read.
    OfOtherVersion,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Greeting {
    /// The sender's identity. A peer that reconnects with the same token gets its seat back.
    pub token: String,
    pub name: String,
    /// The terms of the match. Only the inviter sends them.
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub rules_id: String,
    pub rules_hash: u32,
    pub level: u32,
}

/// The heartbeat: the sender's whole state, sent at intervals and on every change.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Sequence number, by which a late report is recognised and dropped.
    pub serial: u32,
    /// Number of matches begun.
    pub matches: u32,
    pub wants_next: bool,
    /// Number of pauses in the latest match.
    pub pauses: u32,
    /// Whether the sender is playing, or only waiting for the other side to be ready.
    pub is_ready: bool,
    /// The sender's unconfirmed inputs and its clock. `None` once the sender has left the latest match.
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
            Self::Tally { matches, wins } => write_numbers(&mut out, &[TALLY, *matches, wins[0], wins[1]]),
            Self::OfOtherVersion => {}
        }
        out
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(bytes);
        if reader.number(u32::MAX)? != PROTOCOL {
            return Some(Self::OfOtherVersion);
        }
        let packet = match reader.number(u32::MAX)? {
            GREETING => Self::Greeting(Greeting::read(reader)?),
            REPORT => Self::Report(Report::read(reader)?),
            REFUSAL => Self::Refusal(*REFUSALS.get(reader.number(u32::MAX)? as usize)?),
            TALLY => Self::Tally {
                matches: reader.number(MAX_COUNT)?,
                wins: [reader.number(MAX_COUNT)?, reader.number(MAX_COUNT)?],
            },
            _ => return None,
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
