//! Takes and leaves a seat at an online match: inviting, opening an invitation, coming back, and changing tabs.

use super::App;
use super::link::Link;
use crate::page::effect::{Effect, HostRequest};
use crate::page::outbox::Topic;
use crate::panels::panel::Panel;
use crate::panels::result::ResultPanel;
use crate::panels::room::RoomPanel;
use chagok_base::clock::Millis;
use chagok_base::sentence::Result;
use chagok_net::invitation;
use chagok_net::request::RoomRequest;
use chagok_net::room::Presence;
use chagok_net::seat::{self, Seat};
use chagok_net::seat_store::SeatStore;
use chagok_net::session::Session;

/// The time in which a tab learns that it must give up its seat, and its last save reaches the other tabs.
const HANDOVER_MS: Millis = 400;

impl App {
    /// Opens a room and returns its invitation link. Reuses the current room if that is still in use.
    pub(super) fn invite(&mut self, rules_id: &str) -> Result<String> {
        let offline = || sentence!("error.offline");
        let rules = self.lobby.rules_by_id(rules_id).filter(|_| self.can_invite()).ok_or_else(offline)?;
        let is_in_use = |session: &Session| {
            session.seat().is_inviter || self.is_in_match() || session.presence(self.stage.now()) == Presence::Here
        };
        if !self.link.session().is_some_and(is_in_use) {
            self.leave_room();
            self.sit_down(Seat::new(seat::new_secret(&*self.device), true, &*self.device));
        }
        let level = self.profile.settings.level_for(&rules);
        self.with_session(|session, local| session.offer(&rules.id, level, local.now));
        self.open_panel(RoomPanel::NAME);
        self.invitation().ok_or_else(offline)
    }

    /// Opens an invitation from a URL fragment that starts with `#match=`. A browser that has a seat there takes it up.
    pub(super) fn open_invitation(&mut self, fragment: &str) {
        if self.stage.is_refused() {
            return;
        }
        let bad_link = |cause| sentence!("error.link").because(cause);
        match invitation::secret_in(fragment) {
            _ if !self.lobby.attributes().online => self.outbox.notify(bad_link(sentence!("error.offline"))),
            None => self.outbox.notify(bad_link(sentence!("error.link.cut"))),
            Some(secret) if self.link.session().is_some_and(|session| session.seat().secret == secret) => {
                if self.match_by_link().is_none() {
                    self.open_panel(RoomPanel::NAME);
                }
            }
            Some(_) if self.is_in_match() => self.outbox.notify(sentence!("notice.in-match")),
            Some(secret) => {
                self.stand_up();
                if let Some(seat) = self.seat_store().find(&secret).filter(|seat| !seat.has_left) {
                    self.take_up(seat);
                } else {
                    self.link = Link::Invited(secret);
                }
                if self.match_by_link().is_none() {
                    self.open_panel(RoomPanel::NAME);
                }
            }
        }
        self.outbox.push_effect(Effect::Reveal);
    }

    /// Accepts the invitation on show. Another tab may have done so meanwhile.
    pub(super) fn join(&mut self) {
        let Link::Invited(secret) = &self.link else { return };
        match self.seat_store().find(secret) {
            Some(seat) => self.take_up(seat),
            None => self.sit_down(Seat::new(secret.clone(), false, &*self.device)),
        }
    }

    /// Takes up the seat that the player has at this page, if any. One that another tab holds is only pointed to.
    pub(super) fn come_back(&mut self) {
        self.link = Link::Alone;
        let store = self.seat_store();
        match store.latest() {
            Some(seat) if store.is_in_other_tab(&seat) => self.say_seat_is_elsewhere(),
            Some(seat) => self.take_up(seat),
            None => {}
        }
    }

    pub(super) fn take_seat_from_other_tab(&mut self) {
        self.outbox.withdraw(Topic::SeatElsewhere);
        if let (Link::Alone, Some(seat)) = (&self.link, self.seat_store().latest()) {
            self.take_up(seat);
        }
    }

    pub(super) fn yield_seat_to_other_tab(&mut self) {
        self.stand_up();
        self.say_seat_is_elsewhere();
    }

    pub(super) fn connect(&mut self) {
        let (address, network) = (self.surroundings.page_address.clone(), self.lobby.attributes().network.clone());
        self.with_session(|session, local| session.connect(&address, network, local.now));
    }

    /// Gives up the seat for good, and tells the friend.
    pub(super) fn leave_room(&mut self) {
        match &self.link {
            Link::Seated(_) => {
                self.call_off();
                self.with_session(Session::leave);
            }
            Link::Invited(secret) => self.outbox.ask(HostRequest::Room(RoomRequest::Close { secret: secret.clone() })),
            Link::Unknown | Link::Alone | Link::Claiming { .. } => {}
        }
        self.link = Link::Alone;
    }

    /// Disconnects and takes the match off the board, but leaves the stored seat as it is.
    fn stand_up(&mut self) {
        let Some(secret) = self.link.session().map(|session| session.seat().secret.clone()) else { return };
        if self.match_by_link().is_some() {
            self.stage.clear();
        } else if self.is_room_open() {
            self.stage.close_panel();
        }
        self.link = Link::Alone;
        self.outbox.ask(HostRequest::Room(RoomRequest::Close { secret }));
    }

    fn take_up(&mut self, seat: Seat) {
        if self.seat_store().evict(&seat) {
            self.link = Link::Claiming { secret: seat.secret, until: self.stage.now() + HANDOVER_MS };
        } else {
            self.restore_seat(seat);
        }
    }

    /// Takes up a seat whose last holder has had time to stop.
    pub(super) fn finish_claim(&mut self, secret: &str) {
        self.link = Link::Alone;
        if let Some(seat) = self.seat_store().find(secret) {
            self.restore_seat(seat);
        }
    }

    fn restore_seat(&mut self, seat: Seat) {
        if let Some(run) = seat.saved_run().filter(|_| !seat.is_off_board) {
            self.put_match_on_board(run, seat.game_id.clone());
            self.open_panel(ResultPanel::NAME);
        } else if self.stage.screen().is_idle() {
            self.open_panel(RoomPanel::NAME);
        }
        self.sit_down(seat);
    }

    fn sit_down(&mut self, seat: Seat) {
        self.outbox.withdraw(Topic::SeatElsewhere);
        self.link = Link::Seated(Box::new(Session::new(seat, self.seat_store(), self.stage.now())));
        self.connect();
    }

    fn say_seat_is_elsewhere(&mut self) {
        self.outbox.notify_of(Topic::SeatElsewhere, sentence!("notice.seat-elsewhere"));
    }

    fn seat_store(&self) -> SeatStore {
        SeatStore::new(&self.surroundings.identity, self.lobby.attributes().saves, self.device.clone())
    }
}
