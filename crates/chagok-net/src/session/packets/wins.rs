//! The count of won matches, which is sent between matches.

use super::{MAX_COUNT, Packet, PacketKind};
use crate::seat::Seat;
use crate::session::{LocalState, Session};
use chagok_engine::replay::{Reader, write_numbers};

#[derive(Clone, Debug, PartialEq)]
pub struct Wins {
    /// Number of matches begun.
    pub matches: u32,
    /// Matches won by the sender and by the receiver.
    pub wins: [u32; 2],
}

impl PacketKind for Wins {
    type Memory = ();

    fn write(&self, out: &mut Vec<u8>) {
        write_numbers(out, &[self.matches, self.wins[0], self.wins[1]]);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self { matches: reader.number(MAX_COUNT)?, wins: [reader.number(MAX_COUNT)?, reader.number(MAX_COUNT)?] })
    }

    fn send_due(session: &mut Session, local: LocalState) {
        let Seat { matches, wins, .. } = session.seat;
        if has_counted(&session.seat, matches, local) {
            session.tell_friend(&Packet::Wins(Self { matches, wins }));
        }
    }

    fn hear(self, _: u32, session: &mut Session, local: LocalState) {
        if has_counted(&session.seat, self.matches, local) {
            session.seat.merge_wins(self.wins);
        }
    }
}

/// Whether the seat's wins cover exactly this many matches, so that no win of the friend's count is added again later.
fn has_counted(seat: &Seat, matches: u32, local: LocalState) -> bool {
    matches == seat.matches && !local.is_in_match() && (seat.is_counted || local.run.is_none())
}
