//! Tracks the peers in a room, which of them is the friend, and why the friend may be missing.
//!
//! The room is where everyone who opens one invitation meets. The friend is the one peer who holds the other seat.

use crate::packet::{Packet, Refusal};
use crate::request::{Request, RoomRequest};
use chagok_base::clock::Instant;

/// Silence after which the friend counts as away, and the match pauses.
const SILENCE_MS: Instant = 3000;
/// Wait for a relay, a direct connection or the friend, after which a `Trouble` is reported.
const PATIENCE_MS: Instant = 15_000;
/// Time for which a peer without a seat stays connected. It must receive the refusal, and a friend who has reloaded
/// must wait for their old connection to time out.
const LINGER_MS: Instant = SILENCE_MS + 1500;

named! {
    /// A reason why the friend is missing, shown as the text `trouble.<name>`. The page reports the first four.
    pub enum Trouble {
        /// The page or the browser forbids the connection.
        Policy = "policy",
        /// The page is not on HTTPS.
        Insecure = "insecure",
        /// The browser rejects the `rtc` attribute.
        BadConfiguration = "configuration",
        /// The networking script could not be loaded.
        Unloaded = "unloaded",
        NoRelay = "no-relay",
        NoDirectLink = "no-direct-link",
        /// The inviter has never appeared.
        Nobody = "nobody",
        /// The friend was here, and has gone silent.
        Gone = "gone",
        /// The friend left on purpose.
        Left = "left",
        Full = "full",
        OtherVersion = "other-version",
        OtherRules = "other-rules",
    }
}

/// An event from the page's networking script, which gives each directly connected peer a number.
#[derive(Clone, Debug)]
pub enum RoomEvent {
    RelayAnswered,
    /// Another browser has signalled through a relay.
    SomeoneSeen,
    Joined(u32),
    Parted(u32),
    Packet(u32, Vec<u8>),
    Failed(Trouble),
    /// The invitation's QR code, as an SVG path.
    CodeDrawn(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Here,
    Awaited,
    Missing(Trouble),
}

struct Peer {
    number: u32,
    joined_at: Instant,
    /// The refusal that this peer is sent in place of a greeting.
    refusal: Option<Refusal>,
}

struct Friend {
    peer: u32,
    last_serial: u32,
}

/// A connection attempt: a browser that signals through the relays, but has no direct connection yet.
#[derive(Clone, Copy)]
struct Attempt {
    since: Instant,
    last_seen: Instant,
}

pub struct Room {
    /// When the friend was last heard, or else when the room was opened.
    quiet_since: Instant,
    has_relay: bool,
    attempt: Option<Attempt>,
    peers: Vec<Peer>,
    friend: Option<Friend>,
    trouble: Option<Trouble>,
}

impl Room {
    pub fn new(now: Instant) -> Self {
        Self { quiet_since: now, has_relay: false, attempt: None, peers: Vec::new(), friend: None, trouble: None }
    }

    pub fn has_friend(&self, now: Instant) -> bool {
        self.friend.is_some() && now - self.quiet_since < SILENCE_MS
    }

    pub fn is_friend(&self, peer: u32) -> bool {
        self.friend.as_ref().is_some_and(|friend| friend.peer == peer)
    }

    /// Returns whether the friend is here, and if not, why. `if_nobody_comes` is the trouble to report after a long
    /// wait in which nobody tries to connect; `None` waits for ever.
    pub fn presence(&self, if_nobody_comes: Option<Trouble>, now: Instant) -> Presence {
        let is_overdue = |since: Instant| now - since >= PATIENCE_MS;
        let trouble = match self.live_attempt(now) {
            _ if self.has_friend(now) => return Presence::Here,
            _ if self.trouble.is_some() => self.trouble,
            _ if !self.has_relay => is_overdue(self.quiet_since).then_some(Trouble::NoRelay),
            Some(attempt) => is_overdue(attempt.since).then_some(Trouble::NoDirectLink),
            None => if_nobody_comes.filter(|_| is_overdue(self.quiet_since)),
        };
        trouble.map_or(Presence::Awaited, Presence::Missing)
    }

    pub fn note_relay(&mut self) {
        self.has_relay = true;
        // A policy may forbid only some of the relays.
        self.trouble.take_if(|trouble| *trouble == Trouble::Policy);
    }

    pub fn note_someone(&mut self, now: Instant) {
        if self.peers.is_empty() {
            self.attempt =
                Some(Attempt { since: self.live_attempt(now).map_or(now, |attempt| attempt.since), last_seen: now });
        }
    }

    pub fn note_trouble(&mut self, trouble: Trouble) {
        self.trouble = Some(trouble);
    }

    pub fn add(&mut self, number: u32, now: Instant) {
        self.attempt = None;
        self.peers.push(Peer { number, joined_at: now, refusal: None });
    }

    pub fn remove(&mut self, number: u32) {
        self.peers.retain(|peer| peer.number != number);
        self.friend.take_if(|friend| friend.peer == number);
    }

    /// Makes this peer the friend, on receiving its greeting.
    pub fn admit(&mut self, peer: u32, now: Instant) {
        if !self.is_friend(peer) {
            self.friend = Some(Friend { peer, last_serial: 0 });
        }
        self.set_refusal(peer, None);
        self.quiet_since = now;
        self.trouble = None;
    }

    pub fn refuse(&mut self, peer: u32, refusal: Refusal) {
        self.set_refusal(peer, Some(refusal));
        self.friend.take_if(|friend| friend.peer == peer);
    }

    pub fn lose_friend(&mut self, trouble: Trouble) {
        self.friend = None;
        self.trouble = Some(trouble);
    }

    /// Returns whether a report is from the friend and newer than all before it. If so, records it as a sign of life.
    pub fn take_serial(&mut self, peer: u32, serial: u32, now: Instant) -> bool {
        let friend = self.friend.as_mut().filter(|friend| friend.peer == peer && friend.last_serial < serial);
        let Some(friend) = friend else { return false };
        friend.last_serial = serial;
        self.quiet_since = now;
        true
    }

    pub fn tell_friend(&self, packet: &Packet, requests: &mut Vec<Request>) {
        if let Some(friend) = &self.friend {
            send(friend.peer, packet, requests);
        }
    }

    /// Disconnects the peers that were turned away, since an open connection reveals both IP addresses.
    pub fn disconnect_others(&mut self, now: Instant, requests: &mut Vec<Request>) {
        let (friend, is_full) = (self.friend.as_ref().map(|friend| friend.peer), self.has_friend(now));
        let is_turned_away = |peer: &mut Peer| {
            let has_no_seat = friend != Some(peer.number) && (is_full || peer.refusal == Some(Refusal::Full));
            has_no_seat && now - peer.joined_at >= LINGER_MS
        };
        for peer in self.peers.extract_if(.., is_turned_away) {
            requests.push(Request::Room(RoomRequest::Disconnect { peer: peer.number }));
        }
    }

    /// Disconnects from the relays and every peer, until the player tries again.
    pub fn hang_up(&mut self, requests: &mut Vec<Request>) {
        self.peers.clear();
        requests.push(Request::Room(RoomRequest::HangUp));
    }

    /// Sends each peer but the friend its refusal, or else the greeting. A greeting reveals the seat's token, so none
    /// is sent while the friend is here.
    pub fn tell_others(&self, greeting: &Packet, now: Instant, requests: &mut Vec<Request>) {
        for peer in self.peers.iter().filter(|peer| !self.is_friend(peer.number)) {
            match peer.refusal {
                Some(refusal) => send(peer.number, &Packet::Refusal(refusal), requests),
                None if self.has_friend(now) => {}
                None => send(peer.number, greeting, requests),
            }
        }
    }

    /// Returns the connection attempt unless it has gone quiet. A browser still trying signals every few seconds.
    fn live_attempt(&self, now: Instant) -> Option<Attempt> {
        self.attempt.filter(|attempt| now - attempt.last_seen <= PATIENCE_MS)
    }

    fn set_refusal(&mut self, number: u32, refusal: Option<Refusal>) {
        if let Some(peer) = self.peers.iter_mut().find(|peer| peer.number == number) {
            peer.refusal = refusal;
        }
    }
}

fn send(peer: u32, packet: &Packet, requests: &mut Vec<Request>) {
    requests.push(Request::Room(RoomRequest::Send { peer, packet: packet.write() }));
}
