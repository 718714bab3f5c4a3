//! Joins each kind of packet to the session: when it is sent, and what hearing it does.

use super::{LocalState, Session, Status};
use crate::pacing::Pace;
use crate::packet::{Greeting, Packet, Refusal, Report, Tally};
use crate::request::Request;
use crate::room::Trouble;
use crate::terms;
use chagok_base::clock::Millis;
use chagok_base::name;

const HEARTBEAT_MS: Millis = 100;
const HEARTBEAT_AT_REST_MS: Millis = 500;

impl Session {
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

        self.told = self.status(local.now);
        self.serial += 1;
        self.next_beat = local.now + if self.told.is_ready { HEARTBEAT_MS } else { HEARTBEAT_AT_REST_MS };
        let greeting = Packet::Greeting(Greeting {
            token: self.seat.token.clone(),
            name: self.seat.name.clone(),
            offer: terms::offer(&self.seat, local.rule_files),
        });
        self.room.disconnect_others(self.seat.is_reserved(), local.now, &mut self.requests);
        if !self.seat.is_inviter && self.room.is_turned_away() {
            self.room.hang_up(&mut self.requests);
        }
        self.room.tell_others(&greeting, local.now, &mut self.requests);
        if local.pace != Pace::Running {
            self.room.tell_friend(&greeting, &mut self.requests);
        }
        let Status { matches, wants_next, pauses, is_ready, .. } = self.told;
        let dispatch = local.dispatch().or_else(|| self.last_dispatch.clone());
        let report = Report { serial: self.serial, matches, wants_next, pauses, is_ready, dispatch };
        self.room.tell_friend(&Packet::Report(report), &mut self.requests);
        if self.has_counted(matches, local) {
            self.room.tell_friend(&Packet::Tally(Tally { matches, wins: self.seat.wins }), &mut self.requests);
        }
        true
    }

    pub(super) fn hear_packet(&mut self, peer: u32, packet: Packet, local: LocalState) {
        match packet {
            Packet::OfOtherVersion => self.room.note_other_version(peer, local.now),
            Packet::Greeting(greeting) => self.hear_greeting(peer, greeting, local),
            Packet::Refusal(refusal) => self.hear_refusal(peer, refusal, local),
            // The kinds below count only from the friend.
            _ if !self.room.is_friend(peer) => {}
            Packet::Report(report) => self.hear_report(report, local),
            Packet::Tally(tally) => self.hear_tally(tally, local),
        }
    }

    fn hear_greeting(&mut self, peer: u32, greeting: Greeting, local: LocalState) {
        // Exactly one of a pair is the inviter, and only the inviter makes an offer.
        if greeting.offer.is_some() == self.seat.is_inviter {
            return;
        }
        let is_known = greeting.token == self.seat.friends_token;
        let was_here = self.room.has_friend(local.now);
        let is_seat_in_use = was_here && !self.room.is_friend(peer);
        if !is_known && self.seat.is_reserved() {
            self.room.refuse(peer, Refusal::Full);
            return;
        }
        // A friend who has reloaded gets their seat once their old connection has fallen silent.
        if is_seat_in_use {
            return;
        }
        if let Some(offer) = greeting.offer.filter(|_| !local.is_in_match()) {
            if !terms::can_accept(&offer, local.rule_files) {
                self.room.refuse(peer, Refusal::OtherRules);
                self.room.note_trouble(Trouble::OtherRules, local.now);
                return;
            }
            self.seat.rules_id = offer.rules_id;
            self.seat.level = offer.level;
        }
        self.room.admit(peer, local.now);
        self.seat.friends_name = name::clean(&greeting.name);
        self.seat.has_friend_left = false;
        if !is_known {
            self.seat.friends_token = greeting.token;
            self.seat.wins = [0; 2];
            self.seat.wants_next = false;
            self.friend_wants_next = false;
        }
        if !was_here {
            self.requests.push(Request::FriendCame);
        }
    }

    fn hear_refusal(&mut self, peer: u32, refusal: Refusal, local: LocalState) {
        // A stranger must not end a friendship that has begun, even while the friend is away.
        let has_played = self.seat.is_reserved() && self.seat.matches > 0;
        let has_no_say = self.room.has_friend(local.now) || has_played || refusal == Refusal::Leaving;
        if !self.room.is_friend(peer) && has_no_say {
            return;
        }
        if local.is_in_match() {
            self.requests.push(Request::CallOff);
        }
        if refusal == Refusal::Full && !self.seat.is_inviter {
            self.room.hang_up(&mut self.requests);
        }
        self.seat.has_friend_left = true;
        self.room.lose_friend(match refusal {
            Refusal::Full => Trouble::Full,
            Refusal::OtherRules => Trouble::OtherRules,
            Refusal::Leaving => Trouble::Left,
        });
    }

    fn hear_report(&mut self, report: Report, local: LocalState) {
        if !self.room.take_serial(report.serial, local.now) {
            return;
        }
        let mut is_on_board = local.run.is_some();
        let has_friend_begun = self.seat.wants_next && report.matches.checked_sub(1) == Some(self.seat.matches);
        if has_friend_begun && local.can_begin {
            is_on_board = self.begin_match(local);
        }
        if report.matches > self.seat.matches {
            // The friend has begun more matches, as when this side takes an empty seat. Adopt their count.
            if local.is_in_match() {
                self.requests.push(Request::CallOff);
            }
            self.seat.matches = report.matches;
            self.seat.forget_match();
            self.last_dispatch = None;
            is_on_board = false;
        }
        let is_of_latest_match = report.matches == self.seat.matches;
        let wants_next = is_of_latest_match && report.wants_next;
        if wants_next && !self.friend_wants_next && !self.seat.wants_next {
            self.requests.push(Request::FriendIsReady);
        }
        self.friend_wants_next = wants_next;
        if is_of_latest_match && is_on_board && !self.has_foul {
            let pause = self.pacing.hear(&report, local.pace);
            self.requests.push(report.dispatch.map_or(Request::CallOff, Request::Receive));
            self.requests.extend(pause);
        }
    }

    fn hear_tally(&mut self, tally: Tally, local: LocalState) {
        if self.has_counted(tally.matches, local) {
            self.seat.merge_tally(tally.wins);
        }
    }

    /// Whether the tally covers exactly this many matches, so that no win of the friend's count is added again later.
    fn has_counted(&self, matches: u32, local: LocalState) -> bool {
        matches == self.seat.matches && !local.is_in_match() && (self.seat.is_counted || local.run.is_none())
    }
}
