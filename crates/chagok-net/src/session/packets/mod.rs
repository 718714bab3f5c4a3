//! The packets that two peers exchange. Each kind has a file here, and joins the session by its row in `kinds!`.
//! `docs/formats.md` gives their layout.
//!
//! Packets may be lost or reordered, so each carries the sender's current state rather than a change.

use super::{LocalState, Session};
use chagok_engine::replay::{Reader, write_number};

/// Protocol version. Raise it when a packet's layout changes, or how a match by link is ruled. A new kind of packet
/// needs no new version, since an earlier release drops it.
pub const PROTOCOL: u32 = 1;
/// Largest count that is accepted, far enough from overflow that adding to it is safe.
const MAX_COUNT: u32 = 1 << 30;

/// A kind of packet: its layout, when it is sent, and what hearing it does.
pub(super) trait PacketKind: Sized {
    /// What this kind remembers between packets, as its field of [`Memory`].
    type Memory: Default;

    /// Whether it is heard from any peer. Otherwise it counts only from the friend.
    const IS_FROM_ANYONE: bool = false;

    fn write(&self, out: &mut Vec<u8>);

    fn read(reader: &mut Reader) -> Option<Self>;

    /// Sends whatever is due of this kind. It is called with every heartbeat.
    fn send_due(session: &mut Session, local: LocalState);

    fn hear(self, peer: u32, session: &mut Session, local: LocalState);
}

/// Declares [`Packet`] and [`Memory`] from the number, the module and the type of each [`PacketKind`].
macro_rules! kinds {
    ($($number:literal => $module:ident::$kind:ident,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Packet {
            $($kind($module::$kind),)+
            /// A packet of another protocol version, of which only the version can be read.
            OfOtherVersion,
        }

        /// What each kind remembers, in a field named as its module. Both sides start it afresh whenever the friend
        /// connects, as after a reload.
        #[derive(Default)]
        #[allow(dead_code, reason = "a kind that remembers nothing never reads its field")]
        pub(super) struct Memory {
            $($module: <$module::$kind as PacketKind>::Memory,)+
        }

        impl Packet {
            /// The number of each kind.
            pub const KINDS: &[u32] = &[$($number),+];

            pub(super) fn send_each_kind(session: &mut Session, local: LocalState) {
                $($module::$kind::send_due(session, local);)+
            }

            pub(super) fn hear(self, peer: u32, session: &mut Session, local: LocalState) {
                match self {
                    $(Self::$kind(body) => {
                        if $module::$kind::IS_FROM_ANYONE || session.room.is_friend(peer) {
                            body.hear(peer, session, local);
                        }
                    })+
                    Self::OfOtherVersion => session.room.note_other_version(peer, local.now),
                }
            }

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
                    $($number => $module::$kind::read(reader).map(Self::$kind),)+
                    _ => None,
                }
            }
        }
    };
}

pub mod greeting;
pub mod refusal;
pub mod report;
pub mod wins;

kinds! {
    0 => greeting::Greeting,
    1 => report::Report,
    2 => refusal::Refusal,
    3 => wins::Wins,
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
