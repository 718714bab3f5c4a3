//! The greeting, by which a peer asks for the seat or takes it back.

use super::{Memory, Packet, PacketKind};
use crate::pacing::Pace;
use crate::request::Request;
use crate::room::{Refusal, Trouble};
use crate::session::{LocalState, Session};
use crate::terms;
use chagok_base::name;
use chagok_engine::player::MAX_NAME_BYTES;
use chagok_engine::replay::{Reader, write_bytes, write_numbers};

pub use crate::terms::Offer;

/// Longest token or rule set id.
const MAX_WORD_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Greeting {
    /// The sender's identity. A peer that reconnects with the same token gets its seat back.
    pub token: String,
    pub name: String,
    /// The terms of the match. Only the inviter sends them.
    pub offer: Option<Offer>,
}

impl PacketKind for Greeting {
    type Memory = ();

    const IS_FROM_ANYONE: bool = true;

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

    fn send_due(session: &mut Session, local: LocalState) {
        let greeting = Packet::Greeting(Self {
            token: session.seat.token.clone(),
            name: session.seat.name.clone(),
            offer: terms::offer(&session.seat, local.rule_files),
        });
        // A greeting reveals the seat's token, so nobody else gets one while the friend is here.
        for (peer, refusal) in session.room.others() {
            if refusal.is_none() && !session.room.has_friend(local.now) {
                session.tell(peer, &greeting);
            }
        }
        if local.pace != Pace::Running {
            session.tell_friend(&greeting);
        }
    }

    fn hear(self, peer: u32, session: &mut Session, local: LocalState) {
        // Exactly one of a pair is the inviter, and only the inviter makes an offer.
        if self.offer.is_some() == session.seat.is_inviter {
            return;
        }
        let is_known = self.token == session.seat.friends_token;
        let was_here = session.room.has_friend(local.now);
        let is_seat_in_use = was_here && !session.room.is_friend(peer);
        if !is_known && session.seat.is_reserved() {
            session.room.refuse(peer, Refusal::Full);
            return;
        }
        // A friend who has reloaded gets their seat once their old connection has fallen silent.
        if is_seat_in_use {
            return;
        }
        if let Some(offer) = self.offer.filter(|_| !local.is_in_match()) {
            if !terms::can_accept(&offer, local.rule_files) {
                session.room.refuse(peer, Refusal::OtherRules);
                session.room.note_trouble(Trouble::OtherRules, local.now);
                return;
            }
            session.seat.rules_id = offer.rules_id;
            session.seat.level = offer.level;
        }
        if !session.room.is_friend(peer) {
            session.memory = Memory::default();
        }
        session.room.admit(peer, local.now);
        session.seat.friends_name = name::clean(&self.name);
        session.seat.has_friend_left = false;
        if !is_known {
            session.seat.friends_token = self.token;
            session.seat.wins = [0; 2];
            session.seat.wants_next = false;
            session.friend_wants_next = false;
        }
        if !was_here {
            session.requests.push(Request::FriendCame);
        }
    }
}
