//! The report: the sender's whole state, which every heartbeat carries.

use super::{MAX_COUNT, Packet, PacketKind};
use crate::request::Request;
use crate::session::{LocalState, Session, Status};
use chagok_engine::replay::{Dispatch, Reader, write_numbers};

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

/// The friend's newest report so far.
#[derive(Default)]
pub struct Newest {
    serial: u32,
}

impl PacketKind for Report {
    type Memory = Newest;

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

    fn send(session: &mut Session, local: LocalState) {
        session.serial += 1;
        let Status { matches, wants_next, pauses, is_ready, .. } = session.told;
        let dispatch = local.dispatch().or_else(|| session.last_dispatch.clone());
        let report = Self { serial: session.serial, matches, wants_next, pauses, is_ready, dispatch };
        session.tell_friend(&Packet::Report(report));
    }

    fn hear(self, _: u32, session: &mut Session, local: LocalState) {
        if self.serial <= session.memory.report.serial {
            return;
        }
        session.memory.report.serial = self.serial;
        session.room.note_sign_of_life(local.now);
        let mut is_on_board = local.run.is_some();
        let has_friend_begun = session.seat.wants_next && self.matches.checked_sub(1) == Some(session.seat.matches);
        if has_friend_begun && local.can_begin {
            is_on_board = session.begin_match(local);
        }
        if self.matches > session.seat.matches {
            // The friend has begun more matches, as when this side takes an empty seat. Adopt their count.
            if local.is_in_match() {
                session.requests.push(Request::CallOff);
            }
            session.seat.matches = self.matches;
            session.seat.forget_match();
            session.last_dispatch = None;
            is_on_board = false;
        }
        let is_of_latest_match = self.matches == session.seat.matches;
        let wants_next = is_of_latest_match && self.wants_next;
        if wants_next && !session.friend_wants_next && !session.seat.wants_next {
            session.requests.push(Request::FriendIsReady);
        }
        session.friend_wants_next = wants_next;
        if is_of_latest_match && is_on_board && !session.has_foul {
            let pause = session.pacing.hear(self.pauses, self.is_ready, local.pace);
            session.requests.push(self.dispatch.map_or(Request::CallOff, Request::Receive));
            session.requests.extend(pause);
        }
    }
}
