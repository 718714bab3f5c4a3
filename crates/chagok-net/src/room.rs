//! Knows who is in the room, which of them is the friend, and why nobody may be.

use crate::packet::{Packet, Refusal};
use crate::request::{Request, RoomRequest};
use chagok_base::clock::Instant;

/// After this much silence the friend is away, and the match pauses.
const SILENCE_MS: Instant = 3000;
/// Whatever has not come in this time is said not to be coming.
const PATIENCE_MS: Instant = 15_000;
/// A browser that gets no seat stays connected this long. It must hear why, and a friend who has reloaded must outwait
/// the silence of their old connection.
const LINGER_MS: Instant = SILENCE_MS + 1500;

named! {
    /// Each has its sentence. The page reports the first four.
    pub enum Trouble {
        Policy = "policy",
        Insecure = "insecure",
        BadConfiguration = "configuration",
        Unloaded = "unloaded",
        NoRelay = "no-relay",
        NoDirectLink = "no-direct-link",
        Nobody = "nobody",
        Gone = "gone",
        Left = "left",
        Full = "full",
        OtherVersion = "other-version",
        OtherRules = "other-rules",
    }
}

/// The page tells of these. It numbers the browsers that it has a direct link to.
#[derive(Clone, Debug)]
pub enum RoomEvent {
    RelayAnswered,
    /// Another browser has spoken through a relay.
    SomeoneSeen,
    Joined(u32),
    Parted(u32),
    Packet(u32, Vec<u8>),
    Failed(Trouble),
    /// This is the link's QR code, as an SVG path.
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
    /// It gets this in place of a greeting.
    refusal: Option<Refusal>,
}

struct Friend {
    peer: u32,
    last_serial: u32,
}

/// Someone is speaking through the relays, and has no direct link yet.
#[derive(Clone, Copy)]
struct Attempt {
    since: Instant,
    last_seen: Instant,
}

pub struct Room {
    /// The friend was last heard at this time, or else the room was opened then.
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

    /// `if_nobody_comes` is what a long silence means to this player, if anything.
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

    /// Takes this peer for the friend, whose greeting has just come.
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

    /// Returns whether a report is the friend's, and later than any before it.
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

    /// A connection shows both addresses, so none stays open to anyone who was turned away.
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

    /// Leaves the relays and every other browser, until the player tries again.
    pub fn hang_up(&mut self, requests: &mut Vec<Request>) {
        self.peers.clear();
        requests.push(Request::Room(RoomRequest::HangUp));
    }

    /// A greeting shows the seat's token, so nobody else gets one while the friend is here.
    pub fn tell_others(&self, greeting: &Packet, now: Instant, requests: &mut Vec<Request>) {
        for peer in self.peers.iter().filter(|peer| !self.is_friend(peer.number)) {
            match peer.refusal {
                Some(refusal) => send(peer.number, &Packet::Refusal(refusal), requests),
                None if self.has_friend(now) => {}
                None => send(peer.number, greeting, requests),
            }
        }
    }

    /// Whoever is still trying speaks every few seconds.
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
