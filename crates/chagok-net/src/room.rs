//! Tracks the peers in a room, which of them is the friend, and why the friend may be missing.
//!
//! The room is where everyone who opens one invitation meets. The friend is the one peer who holds the other seat.

use crate::request::{Request, RoomRequest};
use chagok_base::clock::{Instant, Millis};

/// Silence after which the friend counts as away, and the match pauses.
const SILENCE_MS: Millis = 3000;
/// Wait for a relay or the friend, after which a `Trouble` is reported.
const PATIENCE_MS: Millis = 15_000;
/// Wait for some other relay to work, after which a relay's refusal is reported.
const REFUSAL_PATIENCE_MS: Millis = 4000;
/// Time that a connection attempt is given. The page reports its failure before this is over.
const ATTEMPT_MS: Millis = 30_000;
/// Time for which a peer without a seat stays connected. It must receive the refusal, and a friend who has reloaded
/// must wait for their old connection to time out.
const LINGER_MS: Millis = SILENCE_MS + 1500;

named! {
    /// A reason why the friend is missing, shown as the text `trouble.<name>`.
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
        SlowRelay = "slow-relay",
        /// The relays refuse this browser's events or its subscription.
        Refused = "refused",
        RateLimited = "rate-limited",
        /// The relays refuse this browser's events for their date.
        WrongClock = "wrong-clock",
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

impl Trouble {
    pub fn is_of_relays(self) -> bool {
        matches!(self, Self::NoRelay | Self::SlowRelay | Self::Refused | Self::RateLimited | Self::WrongClock)
    }
}

/// An event from the page's networking script, which gives each directly connected peer a number.
#[derive(Clone, Debug)]
pub enum RoomEvent {
    /// At least one relay works.
    RelayAnswered,
    /// No relay works, and this is the most telling reason.
    RelaysFail(Trouble),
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

/// A reason to part, which a peer is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    OtherRules,
    Leaving,
}

struct Peer {
    number: u32,
    joined_at: Instant,
    /// The refusal that this peer is sent in place of a greeting.
    refusal: Option<Refusal>,
    is_of_other_version: bool,
}

pub struct Room {
    /// When the friend was last heard, or else when the room was opened.
    quiet_since: Instant,
    /// Why no relay works, or `None` if one does.
    relay_trouble: Option<Trouble>,
    /// When a browser that has no direct connection yet last signalled through a relay.
    someone_seen_at: Option<Instant>,
    peers: Vec<Peer>,
    /// The friend's peer number.
    friend: Option<u32>,
    trouble: Option<Trouble>,
    has_hung_up: bool,
}

impl Room {
    pub fn new(now: Instant) -> Self {
        Self {
            quiet_since: now,
            relay_trouble: Some(Trouble::NoRelay),
            someone_seen_at: None,
            peers: Vec::new(),
            friend: None,
            trouble: None,
            has_hung_up: false,
        }
    }

    pub fn has_friend(&self, now: Instant) -> bool {
        self.friend.is_some() && now - self.quiet_since < SILENCE_MS
    }

    pub fn is_friend(&self, peer: u32) -> bool {
        self.friend == Some(peer)
    }

    pub fn friend(&self) -> Option<u32> {
        self.friend
    }

    /// Returns each peer but the friend, with its refusal if it has been turned away.
    pub fn others(&self) -> Vec<(u32, Option<Refusal>)> {
        self.peers.iter().filter(|peer| !self.is_friend(peer.number)).map(|peer| (peer.number, peer.refusal)).collect()
    }

    /// Returns whether the friend is here, and if not, why. `if_nobody_comes` is the trouble to report after a long
    /// wait in which nobody tries to connect; `None` waits for ever.
    pub fn presence(&self, if_nobody_comes: Option<Trouble>, now: Instant) -> Presence {
        let quiet_ms = now - self.quiet_since;
        let is_being_reached = self.someone_seen_at.is_some_and(|at| now - at < ATTEMPT_MS);
        let trouble = match self.relay_trouble {
            _ if self.has_friend(now) => return Presence::Here,
            _ if self.trouble.is_some() => self.trouble,
            Some(Trouble::NoRelay) if quiet_ms < PATIENCE_MS => None,
            Some(trouble) => (quiet_ms >= REFUSAL_PATIENCE_MS).then_some(trouble),
            None => if_nobody_comes.filter(|_| quiet_ms >= PATIENCE_MS && !is_being_reached),
        };
        trouble.map_or(Presence::Awaited, Presence::Missing)
    }

    pub fn note_relays(&mut self, relay_trouble: Option<Trouble>) {
        self.relay_trouble = relay_trouble;
        // A policy may forbid only some of the relays.
        self.trouble.take_if(|trouble| *trouble == Trouble::Policy && relay_trouble != Some(Trouble::NoRelay));
    }

    pub fn note_someone(&mut self, now: Instant) {
        if self.peers.is_empty() {
            self.someone_seen_at = Some(now);
        }
    }

    pub fn note_trouble(&mut self, trouble: Trouble, now: Instant) {
        // A visitor who cannot connect is no trouble between friends. A failing relay explains a failed connection.
        let is_beside_the_point = match trouble {
            Trouble::NoDirectLink => self.has_friend(now) || self.relay_trouble.is_some(),
            Trouble::Policy => self.relay_trouble != Some(Trouble::NoRelay),
            _ => false,
        };
        if !is_beside_the_point {
            self.trouble = Some(trouble);
        }
    }

    pub fn add(&mut self, number: u32, now: Instant) {
        self.someone_seen_at = None;
        self.trouble.take_if(|trouble| *trouble == Trouble::NoDirectLink);
        self.peers.push(Peer { number, joined_at: now, refusal: None, is_of_other_version: false });
    }

    pub fn note_other_version(&mut self, number: u32, now: Instant) {
        if let Some(peer) = self.peers.iter_mut().find(|peer| peer.number == number) {
            peer.is_of_other_version = true;
        }
        if !self.has_friend(now) {
            self.trouble = Some(Trouble::OtherVersion);
        }
    }

    pub fn remove(&mut self, number: u32) {
        self.peers.retain(|peer| peer.number != number);
        self.friend.take_if(|friend| *friend == number);
    }

    /// Makes this peer the friend, on receiving its greeting.
    pub fn admit(&mut self, peer: u32, now: Instant) {
        self.friend = Some(peer);
        self.set_refusal(peer, None);
        self.quiet_since = now;
        self.trouble = None;
    }

    pub fn refuse(&mut self, peer: u32, refusal: Refusal) {
        self.set_refusal(peer, Some(refusal));
        self.friend.take_if(|friend| *friend == peer);
    }

    pub fn lose_friend(&mut self, trouble: Trouble) {
        self.friend = None;
        self.trouble = Some(trouble);
    }

    /// Records that the friend has just been heard.
    pub fn note_sign_of_life(&mut self, now: Instant) {
        self.quiet_since = now;
    }

    /// Disconnects the peers that were turned away, since an open connection reveals both IP addresses.
    pub fn disconnect_others(&mut self, is_reserved: bool, now: Instant, requests: &mut Vec<Request>) {
        let is_turned_away = |peer: &mut Peer| {
            let is_refused = is_reserved || peer.refusal.is_some() || peer.is_of_other_version;
            self.friend != Some(peer.number) && is_refused && now - peer.joined_at >= LINGER_MS
        };
        for peer in self.peers.extract_if(.., is_turned_away) {
            requests.push(Request::Room(RoomRequest::Disconnect { peer: peer.number }));
        }
    }

    /// Whether this browser could not be seated, and its connections have closed.
    pub fn is_turned_away(&self) -> bool {
        let is_refused = matches!(self.trouble, Some(Trouble::OtherRules | Trouble::OtherVersion));
        is_refused && self.peers.is_empty() && !self.has_hung_up
    }

    /// Disconnects from the relays and every peer, until the player tries again.
    pub fn hang_up(&mut self, requests: &mut Vec<Request>) {
        self.peers.clear();
        self.has_hung_up = true;
        requests.push(Request::Room(RoomRequest::HangUp));
    }

    fn set_refusal(&mut self, number: u32, refusal: Option<Refusal>) {
        if let Some(peer) = self.peers.iter_mut().find(|peer| peer.number == number) {
            peer.refusal = refusal;
        }
    }
}
