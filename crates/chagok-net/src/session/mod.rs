//! The protocol's state machine for one player. A session lasts from inviting or joining until the player leaves, over
//! any number of matches. [`packets`] has what it sends, and what it does with what it hears.

mod heartbeat;
pub mod packets;

use crate::invitation;
use crate::network::Network;
use crate::pacing::{Pace, Pacing};
use crate::request::{Request, RoomRequest};
use crate::room::{Presence, Refusal, Room, RoomEvent, Trouble};
use crate::seat::Seat;
use crate::seat_store::SeatStore;
use crate::terms;
use chagok_base::clock::{Instant, Millis};
use chagok_base::name;
use chagok_engine::input::Ending;
use chagok_engine::replay::{Dispatch, LinkedMatch, Run};
use chagok_engine::rules::Rules;
use chagok_engine::side::Side;
use packets::{Memory, Packet};
use std::rc::Rc;

/// Wait for a friend who is connected but does not resume, after which the match may be called off.
const IDLE_FRIEND_MS: Millis = 30_000;

/// A snapshot of the caller's state, passed in with each call.
#[derive(Clone, Copy)]
pub struct LocalState<'a> {
    pub now: Instant,
    /// The session's latest match, if it is on the board.
    pub run: Option<&'a Run>,
    pub pace: Pace,
    /// Whether a new match could be put on the board.
    pub can_begin: bool,
    pub is_page_closing: bool,
    pub player_name: &'a str,
    /// Rule files that are available beside the built-in rules.
    pub rule_files: &'a [Rc<Rules>],
}

impl LocalState<'_> {
    pub fn is_in_match(&self) -> bool {
        self.run.is_some_and(|run| run.game().ending().is_none())
    }

    fn dispatch(&self) -> Option<Dispatch> {
        self.run?.linked().map(LinkedMatch::dispatch)
    }
}

pub struct Session {
    seat: Seat,
    room: Room,
    pacing: Pacing,
    memory: Memory,
    friend_wants_next: bool,
    /// The final dispatch of a match that has left the board. It is resent, since the friend may not have it yet.
    last_dispatch: Option<Dispatch>,
    /// Whether the friend sent invalid inputs, which called the latest match off. Their further inputs are ignored.
    has_foul: bool,
    /// The number of the last report sent. It is not in `memory`, since it must never fall while a peer stays connected.
    serial: u32,
    next_beat: Instant,
    /// Any change from this is sent at once, ahead of the heartbeat.
    status_sent: Status,
    qr_path: String,
    /// Since when the player has waited for the friend to resume.
    ready_since: Option<Instant>,
    store: SeatStore,
    requests: Vec<Request>,
}

#[derive(Default, PartialEq)]
struct Status {
    has_friend: bool,
    matches: u32,
    wants_next: bool,
    pauses: u32,
    is_ready: bool,
}

impl Session {
    /// Creates a session, which makes no connection until `connect`.
    pub fn new(mut seat: Seat, store: SeatStore, now: Instant) -> Self {
        seat.has_left = false;
        Self {
            pacing: Pacing::after_reload(seat.pauses),
            last_dispatch: seat
                .saved_run()
                .filter(|_| seat.is_off_board)
                .and_then(|run| Some(run.linked()?.dispatch())),
            seat,
            room: Room::new(now),
            memory: Memory::default(),
            friend_wants_next: false,
            has_foul: false,
            serial: 0,
            next_beat: now,
            status_sent: Status::default(),
            qr_path: String::new(),
            ready_since: None,
            store,
            requests: Vec::new(),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    /// Returns the invitation's QR code as an SVG path, once the page has drawn it.
    pub fn qr_path(&self) -> &str {
        &self.qr_path
    }

    pub fn presence(&self, now: Instant) -> Presence {
        let has_met = !self.seat.friends_token.is_empty();
        let if_nobody_comes =
            if has_met { Some(Trouble::Gone) } else { (!self.seat.is_inviter).then_some(Trouble::Nobody) };
        match self.room.presence(if_nobody_comes, now) {
            Presence::Awaited | Presence::Missing(Trouble::Gone) if has_met && self.seat.has_friend_left => {
                Presence::Missing(Trouble::Left)
            }
            presence => presence,
        }
    }

    /// Returns whether the friend has pressed Play or, during a match, Resume.
    pub fn is_friend_waiting(&self, is_in_match: bool) -> bool {
        if is_in_match { self.pacing.is_friend_ready() } else { self.friend_wants_next }
    }

    /// Whether the player has waited long for the friend to resume the match.
    pub fn is_friend_idle(&self, now: Instant) -> bool {
        self.ready_since.is_some_and(|since| now - since >= IDLE_FRIEND_MS)
    }

    /// Returns when `send_if_due` should be called next.
    pub fn deadline(&self) -> Instant {
        self.next_beat
    }

    /// Joins the room, forgetting any peers and trouble from an earlier try.
    pub fn connect(&mut self, page_address: &str, network: Network, now: Instant) {
        self.room = Room::new(now);
        let secret = self.seat.secret.clone();
        let link = invitation::link(page_address, &secret);
        self.requests.push(Request::Room(RoomRequest::Open { secret, link, network }));
    }

    /// Sets the inviter's rules and level. Does nothing while the friend is here, or once Play has been pressed.
    pub fn offer(&mut self, rules_id: &str, level: u32, now: Instant) {
        if self.seat.is_inviter && !self.room.has_friend(now) && !self.seat.wants_next {
            self.seat.rules_id = rules_id.into();
            self.seat.level = level;
        }
    }

    pub fn ask_for_next(&mut self) {
        self.seat.wants_next = true;
    }

    pub fn note_game_id(&mut self, id: &str) {
        self.seat.game_id = id.into();
    }

    pub fn note_foul(&mut self) {
        self.has_foul = true;
    }

    /// Tells the friend that the player is leaving. The session must not be used afterwards.
    pub fn leave(&mut self, local: LocalState) {
        if self.send(local) {
            self.tell_friend(&Packet::Refusal(Refusal::Leaving));
            (self.seat.has_left, self.seat.is_off_board, self.seat.is_attended) = (true, true, false);
            self.seat.wants_next = false;
            self.store.save(&mut self.seat);
        }
        self.requests.push(Request::Room(RoomRequest::Close { secret: self.seat.secret.clone() }));
    }

    pub fn hear(&mut self, event: RoomEvent, local: LocalState) {
        let now = local.now;
        match event {
            RoomEvent::RelayAnswered => self.room.note_relays(None),
            RoomEvent::RelaysFail(trouble) => self.room.note_relays(Some(trouble)),
            RoomEvent::SomeoneSeen => self.room.note_someone(now),
            RoomEvent::Joined(peer) => {
                self.room.add(peer, now);
                self.next_beat = now;
            }
            RoomEvent::Parted(peer) => self.room.remove(peer),
            RoomEvent::Failed(trouble) => self.room.note_trouble(trouble, now),
            RoomEvent::CodeDrawn(path) => self.qr_path = path,
            RoomEvent::Packet(peer, bytes) => {
                if let Some(packet) = Packet::read(&bytes) {
                    packet.hear(peer, self, local);
                }
            }
        }
    }

    /// Reacts to this side's state: begins, starts or pauses the match. Call it after any change, and again after
    /// carrying out its requests.
    pub fn follow(&mut self, local: LocalState) {
        let has_friend = self.room.has_friend(local.now);
        self.friend_wants_next &= has_friend;
        self.ready_since = (local.pace == Pace::Ready).then(|| self.ready_since.unwrap_or(local.now));
        if self.seat.wants_next && self.friend_wants_next && local.can_begin {
            self.begin_match(local);
        } else if local.is_in_match() {
            self.requests.extend(self.pacing.keep_together(has_friend, local.pace));
        } else {
            self.pacing.note(Pace::Still);
            self.follow_between_matches(local);
        }
        if self.status(local.now) != self.status_sent {
            self.next_beat = self.next_beat.min(local.now);
        }
    }

    fn follow_between_matches(&mut self, local: LocalState) {
        // Both sides build the match's setup from the names, so they must not change once Play is pressed.
        if !self.seat.wants_next {
            self.seat.name = name::clean(local.player_name);
        }
        let Some(game) = local.run.map(Run::game) else { return };
        self.last_dispatch = local.dispatch();
        self.seat.note_run(local.run);
        if !std::mem::replace(&mut self.seat.is_counted, true) && game.ending() != Some(Ending::Limit) {
            let winner = if game.won() { Side::First } else { Side::Second };
            self.seat.wins[winner.index()] = self.seat.wins[winner.index()].saturating_add(1);
        }
    }

    fn status(&self, now: Instant) -> Status {
        let has_friend = self.room.has_friend(now);
        let Seat { matches, wants_next, .. } = self.seat;
        let is_ready = has_friend && self.pacing.is_ready();
        Status { has_friend, matches, wants_next, pauses: self.pacing.pauses(), is_ready }
    }

    /// Begins the next match. Returns false if this page lacks its rules.
    fn begin_match(&mut self, local: LocalState) -> bool {
        self.seat.matches = self.seat.matches.saturating_add(1);
        self.seat.wants_next = false;
        self.seat.is_counted = false;
        self.seat.forget_match();
        self.friend_wants_next = false;
        self.has_foul = false;
        self.last_dispatch = None;
        self.pacing = Pacing::default();
        let Some(run) = terms::latest_match(&self.seat, local.rule_files) else { return false };
        self.requests.push(Request::BeginMatch(Box::new(run)));
        true
    }
}
