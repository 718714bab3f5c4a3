//! The refusal, which turns a peer away or tells the friend that the player is leaving.

use super::{Packet, PacketKind};
use crate::request::Request;
use crate::room::Trouble;
use crate::session::{LocalState, Session};
use chagok_engine::replay::{Reader, write_number};

pub use crate::room::Refusal;

impl PacketKind for Refusal {
    type Memory = ();

    const IS_FROM_ANYONE: bool = true;

    fn write(&self, out: &mut Vec<u8>) {
        write_number(out, *self as u32);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        [Self::Full, Self::OtherRules, Self::Leaving].get(reader.number(u32::MAX)? as usize).copied()
    }

    fn send_due(session: &mut Session, _: LocalState) {
        for (peer, refusal) in session.room.others() {
            if let Some(refusal) = refusal {
                session.tell(peer, &Packet::Refusal(refusal));
            }
        }
    }

    fn hear(self, peer: u32, session: &mut Session, local: LocalState) {
        // A stranger must not end a friendship that has begun, even while the friend is away.
        let has_played = session.seat.is_reserved() && session.seat.matches > 0;
        let ignores_strangers = session.room.has_friend(local.now) || has_played || self == Self::Leaving;
        if ignores_strangers && !session.room.is_friend(peer) {
            return;
        }
        if local.is_in_match() {
            session.requests.push(Request::CallOff);
        }
        if self == Self::Full && !session.seat.is_inviter {
            session.room.hang_up(&mut session.requests);
        }
        session.seat.has_friend_left = true;
        session.room.lose_friend(match self {
            Self::Full => Trouble::Full,
            Self::OtherRules => Trouble::OtherRules,
            Self::Leaving => Trouble::Left,
        });
    }
}
