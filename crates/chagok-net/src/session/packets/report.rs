//! The report: the state of the sender's latest match, which every heartbeat carries.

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

    fn send_due(session: &mut Session, local: LocalState) {
        session.serial += 1;
        let Status { matches, wants_next, pauses, is_ready, .. } = session.status_sent;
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
        let is_on_board = catch_up(self.matches, session, local);
        let is_of_latest_match = self.matches == session.seat.matches;
        note_wish_for_next(is_of_latest_match && self.wants_next, session);
        if is_of_latest_match && is_on_board && !session.has_foul {
            let pause = session.pacing.hear(self.pauses, self.is_ready, local.pace);
            session.requests.push(self.dispatch.map_or(Request::CallOff, Request::Receive));
            session.requests.extend(pause);
        }
    }
}

/// Brings this side's count of matches up to the friend's. Returns whether its latest match is then on the board.
fn catch_up(friends_matches: u32, session: &mut Session, local: LocalState) -> bool {
    if friends_matches <= session.seat.matches {
        return local.run.is_some();
    }
    if session.seat.wants_next && friends_matches == session.seat.matches + 1 && local.can_begin {
        return session.begin_match(local);
    }
    // The friend has begun matches without this side, as when it takes an empty seat. Adopt their count.
    if local.is_in_match() {
        session.requests.push(Request::CallOff);
    }
    session.seat.matches = friends_matches;
    session.seat.forget_match();
    session.last_dispatch = None;
    false
}

fn note_wish_for_next(friend_wants_next: bool, session: &mut Session) {
    if friend_wants_next && !session.friend_wants_next && !session.seat.wants_next {
        session.requests.push(Request::FriendIsReady);
    }
    session.friend_wants_next = friend_wants_next;
}
