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

/// Declares [`Packet`] from the number and the type of each kind. Each type has a `write` and a `read`.
macro_rules! kinds {
    ($($number:literal => $kind:ident,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Packet {
            $($kind($kind),)+
            /// A packet of another protocol version, of which only the version can be read.
            OfOtherVersion,
        }

        impl Packet {
            fn write_body(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$kind(body) => {
                        write_number(out, $number);
                        body.write(out);
                    })+
                    Self::OfOtherVersion => {}
                }
            }

            fn read_body(reader: &mut Reader) -> Option<Self> {
                match reader.number(u32::MAX)? {
                    $($number => $kind::read(reader).map(Self::$kind),)+
                    _ => None,
                }
            }
        }
    };
}

kinds! {
    0 => Greeting,
    1 => Report,
    2 => Refusal,
    3 => Tally,
}

impl Packet {
    pub fn write(&self) -> Vec<u8> {
        let mut out = Vec::new();
        write_number(&mut out, PROTOCOL);
        self.write_body(&mut out);
        out
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(bytes);
        if reader.number(u32::MAX)? != PROTOCOL {
            return Some(Self::OfOtherVersion);
        }
        Self::read_body(reader).filter(|_| reader.is_at_end())
    }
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

impl Greeting {
    fn write(&self, out: &mut Vec<u8>) {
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

impl Report {
    fn write(&self, out: &mut Vec<u8>) {
        write_numbers(out, &[self.serial, self.matches, self.wants_next.into(), self.pauses, self.is_ready.into()]);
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    OtherRules,
    Leaving,
}

impl Refusal {
    fn write(&self, out: &mut Vec<u8>) {
        write_number(out, *self as u32);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        [Self::Full, Self::OtherRules, Self::Leaving].get(reader.number(u32::MAX)? as usize).copied()
    }
}

/// The count of won matches, sent between matches.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Number of matches begun.
    pub matches: u32,
    /// Matches won by the sender and by the receiver.
    pub wins: [u32; 2],
}

impl Tally {
    fn write(&self, out: &mut Vec<u8>) {
        write_numbers(out, &[self.matches, self.wins[0], self.wins[1]]);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self { matches: reader.number(MAX_COUNT)?, wins: [reader.number(MAX_COUNT)?, reader.number(MAX_COUNT)?] })
    }
}
