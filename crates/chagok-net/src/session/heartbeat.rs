//! The heartbeat, which saves the seat and then lets each kind of packet send what is due.

use super::packets::Packet;
use super::{LocalState, Session};
use crate::request::{Request, RoomRequest};
use chagok_base::clock::Millis;

const HEARTBEAT_MS: Millis = 100;
const HEARTBEAT_AT_REST_MS: Millis = 500;

impl Session {
    /// Sends the heartbeat if due. Call it only from a timer, so that no key press waits for a packet to be written.
    pub fn send_if_due(&mut self, local: LocalState) {
        if self.next_beat <= local.now {
            self.send(local);
        }
    }

    /// Sends one heartbeat, and returns whether this tab still holds the seat. Saves the seat first, so that a reload
    /// never retracts what the friend has received.
    pub fn send(&mut self, local: LocalState) -> bool {
        self.seat.pauses = self.pacing.pauses();
        self.seat.is_attended = !local.is_page_closing;
        self.seat.note_run(local.run);
        if !self.store.save(&mut self.seat) {
            self.requests.push(Request::SeatMoved);
            return false;
        }

        self.status_sent = self.status(local.now);
        self.next_beat = local.now + if self.status_sent.is_ready { HEARTBEAT_MS } else { HEARTBEAT_AT_REST_MS };
        self.room.disconnect_others(self.seat.is_reserved(), local.now, &mut self.requests);
        if !self.seat.is_inviter && self.room.is_turned_away() {
            self.room.hang_up(&mut self.requests);
        }
        Packet::send_each_kind(self, local);
        true
    }

    pub(super) fn tell_friend(&mut self, packet: &Packet) {
        if let Some(friend) = self.room.friend() {
            self.tell(friend, packet);
        }
    }

    pub(super) fn tell(&mut self, peer: u32, packet: &Packet) {
        self.requests.push(Request::Room(RoomRequest::Send { peer, packet: packet.write() }));
    }
}
