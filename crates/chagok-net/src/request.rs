//! The requests that a session makes of its caller, to be carried out in order.

use crate::network::Network;
use chagok_engine::replay::{Dispatch, Run};

pub enum Request {
    Room(RoomRequest),
    /// Put this match on the board, and give its id to `Session::note_game_id`.
    BeginMatch(Box<Run>),
    /// Pass the friend's inputs to the match. If it rejects them, call `Session::note_foul`.
    Receive(Dispatch),
    CountDown,
    Pause,
    /// End the match on the board with no winner.
    CallOff,
    /// Tell the player that the friend has arrived or come back.
    FriendCame,
    /// The friend has pressed Play, and the player has not.
    FriendIsReady,
    /// Another tab has taken the seat. Drop the session and its match without ending it.
    SeatMoved,
}

/// Work for the page's network code, which answers with a `RoomEvent`.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomRequest {
    /// Loads the networking script and joins the room, leaving any other.
    Open {
        secret: String,
        link: String,
        network: Network,
    },
    Send {
        peer: u32,
        packet: Vec<u8>,
    },
    /// Closes the connection to one peer.
    Disconnect {
        peer: u32,
    },
    /// Closes every connection, and leaves the invitation in the address for another try.
    HangUp,
    /// Closes every connection, and takes the invitation out of the address.
    Close {
        secret: String,
    },
}
