//! A session lasts from an invitation, or from joining one, until the player leaves. It has any number of matches.

use super::letter::{Greeting, Letter, Refusal, Report};
use super::pacing::Pacing;
use super::room::{Presence, Room, RoomEvent, Trouble};
use super::seat::{self, Seat};
use super::terms;
use crate::app::host::context::Context;
use crate::app::host::effect::{HostRequest, RoomRequest};
use crate::app::host::outbox::Topic;
use crate::app::lobby::Lobby;
use crate::app::lobby::starting::Starter;
use crate::app::play::stage::Stage;
use crate::app::play::{Play, keeping};
use crate::app::view::names::PanelName;
use chagok_base::clock::Instant;
use chagok_base::name;
use chagok_engine::input::Ending;
use chagok_engine::replay::{Dispatch, LinkedMatch};
use chagok_engine::side::Side;

pub const FRAGMENT: &str = "#match=";
const HEARTBEAT_MS: Instant = 100;
const HEARTBEAT_AT_REST_MS: Instant = 500;

pub struct Session {
    seat: Seat,
    room: Room,
    pacing: Pacing,
    friend_wants_next: bool,
    /// The friend may still need the end of a match that has left the board.
    last_dispatch: Option<Dispatch>,
    /// The latest match was called off for what the friend sent, so the rest of that is not read.
    has_foul: bool,
    serial: u32,
    next_beat: Instant,
    /// The friend was last told this. Anything else is told at once.
    told: Outline,
    qr_path: String,
}

#[derive(Default, PartialEq)]
struct Outline {
    has_friend: bool,
    matches: u32,
    wants_next: bool,
    pauses: u32,
    is_ready: bool,
}

impl Session {
    pub fn open(seat: Seat, lobby: &Lobby, cx: &mut Context) -> Self {
        let mut session = Self {
            pacing: Pacing::after_reload(seat.pauses),
            seat,
            room: Room::new(cx.now),
            friend_wants_next: false,
            last_dispatch: None,
            has_foul: false,
            serial: 0,
            next_beat: cx.now,
            told: Outline::default(),
            qr_path: String::new(),
        };
        session.connect(lobby, cx);
        session
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn link(&self, cx: &Context) -> String {
        format!("{}{FRAGMENT}{}", cx.surroundings.post, self.seat.secret)
    }

    pub fn qr_path(&self) -> &str {
        &self.qr_path
    }

    pub fn presence(&self, now: Instant) -> Presence {
        let has_met = !self.seat.friends_token.is_empty();
        let if_nobody_comes =
            if has_met { Some(Trouble::Gone) } else { (!self.seat.is_inviter).then_some(Trouble::Nobody) };
        self.room.presence(if_nobody_comes, now)
    }

    /// Whether the friend has pressed Play, or in a match Resume.
    pub fn is_friend_waiting(&self, stage: &Stage) -> bool {
        if self.is_in_match(stage) { self.pacing.is_friend_ready() } else { self.friend_wants_next }
    }

    /// Returns the latest match, if it is on the board.
    pub fn play<'a>(&self, stage: &'a Stage) -> Option<&'a Play> {
        stage.screen().play().filter(|play| play.is_by_link() && play.filing().id == self.seat.game_id)
    }

    pub fn is_in_match(&self, stage: &Stage) -> bool {
        self.play(stage).is_some_and(|play| !play.is_over())
    }

    pub fn deadline(&self) -> Instant {
        self.next_beat
    }

    /// Enters the room afresh.
    pub fn connect(&mut self, lobby: &Lobby, cx: &mut Context) {
        self.room = Room::new(cx.now);
        let network = lobby.attributes().network.clone();
        cx.outbox.ask(HostRequest::Room(RoomRequest::Open {
            secret: self.seat.secret.clone(),
            link: self.link(cx),
            network,
        }));
    }

    /// A friend who is here has agreed to the rules as they are.
    pub fn offer(&mut self, rules_id: &str, level: u32, now: Instant) {
        if self.seat.is_inviter && !self.room.has_friend(now) && !self.seat.wants_next {
            self.seat.rules_id = rules_id.into();
            self.seat.level = level;
        }
    }

    pub fn ask_for_next(&mut self) {
        self.seat.wants_next = true;
    }

    pub fn leave(mut self, starter: &mut Starter) {
        self.beat(starter);
        let cx = &mut *starter.cx;
        self.room.tell_friend(&Letter::Refusal(Refusal::Leaving), &mut cx.outbox);
        seat::forget(&cx.surroundings.place, &*cx.device);
        cx.outbox.ask(HostRequest::Room(RoomRequest::Close { secret: self.seat.secret }));
    }

    pub fn hear(&mut self, event: RoomEvent, starter: &mut Starter) {
        let now = starter.cx.now;
        match event {
            RoomEvent::RelayAnswered => self.room.note_relay(),
            RoomEvent::SomeoneSeen => self.room.note_someone(now),
            RoomEvent::Joined(peer) => {
                self.room.add(peer, now);
                self.next_beat = now;
            }
            RoomEvent::Parted(peer) => self.room.remove(peer),
            RoomEvent::Failed(trouble) => self.room.note_trouble(trouble),
            RoomEvent::CodeDrawn(path) => self.qr_path = path,
            RoomEvent::Letter(peer, bytes) => match Letter::read(&bytes) {
                Some(Letter::Greeting(greeting)) => self.hear_greeting(peer, greeting, starter),
                Some(Letter::Report(report)) if self.room.take_serial(peer, report.serial, now) => {
                    self.hear_report(&report, starter)
                }
                Some(Letter::Refusal(refusal)) => self.hear_refusal(peer, refusal, starter),
                Some(Letter::OfOtherVersion) if !self.room.has_friend(now) => {
                    self.room.note_trouble(Trouble::OtherVersion)
                }
                _ => {}
            },
        }
    }

    /// Call it after each message. Only the timer sends, so that no key waits for that.
    pub fn keep_up(&mut self, is_alarm: bool, starter: &mut Starter) {
        let now = starter.cx.now;
        let has_friend = self.room.has_friend(now);
        self.friend_wants_next &= has_friend;
        if self.seat.wants_next && self.friend_wants_next {
            self.begin_match(starter);
        }
        if self.is_in_match(starter.stage) {
            self.pacing.keep_together(has_friend, starter);
        } else {
            self.pacing.note(None);
            self.keep_up_between_matches(starter);
        }
        if self.outline(now) != self.told {
            self.next_beat = self.next_beat.min(now);
        }
        if is_alarm && self.next_beat <= now {
            self.beat(starter);
        }
    }

    fn keep_up_between_matches(&mut self, Starter { stage, profile, .. }: &Starter) {
        // Both sides write the names into a match, so they stay as they were when Play was pressed.
        if !self.seat.wants_next {
            self.seat.name = name::clean(profile.settings.player_name().unwrap_or_default());
        }
        let Some(play) = self.play(stage) else { return };
        self.last_dispatch = play.run().linked().map(LinkedMatch::dispatch);
        if !std::mem::replace(&mut self.seat.is_counted, true) && play.game().ending() != Some(Ending::Limit) {
            let winner = if play.game().won() { Side::First } else { Side::Second };
            self.seat.wins[winner.index()] = self.seat.wins[winner.index()].saturating_add(1);
        }
    }

    fn outline(&self, now: Instant) -> Outline {
        let has_friend = self.room.has_friend(now);
        let Seat { matches, wants_next, .. } = self.seat;
        Outline {
            has_friend,
            matches,
            wants_next,
            pauses: self.pacing.pauses(),
            is_ready: has_friend && self.pacing.is_ready(),
        }
    }

    /// It saves before it sends, so that a reload never takes back what the friend has seen.
    fn beat(&mut self, Starter { lobby, stage, cx, .. }: &mut Starter) {
        let play = self.play(stage);
        self.seat.pauses = self.pacing.pauses();
        self.seat.save(play.map(Play::run), &cx.surroundings.place, &*cx.device);

        self.told = self.outline(cx.now);
        self.serial += 1;
        self.next_beat = cx.now + if self.told.is_ready { HEARTBEAT_MS } else { HEARTBEAT_AT_REST_MS };
        let Seat { token, name, .. } = &self.seat;
        let greeting = Letter::Greeting(Greeting {
            token: token.clone(),
            name: name.clone(),
            offer: terms::offer(&self.seat, lobby),
        });
        self.room.disconnect_others(cx.now, &mut cx.outbox);
        self.room.tell_others(&greeting, cx.now, &mut cx.outbox);
        if !play.is_some_and(Play::is_playing) {
            self.room.tell_friend(&greeting, &mut cx.outbox);
        }
        let Outline { matches, wants_next, pauses, is_ready, .. } = self.told;
        let dispatch =
            play.and_then(|play| play.run().linked()).map(LinkedMatch::dispatch).or_else(|| self.last_dispatch.clone());
        let report = Report { serial: self.serial, matches, wants_next, pauses, is_ready, dispatch };
        self.room.tell_friend(&Letter::Report(report), &mut cx.outbox);
    }

    fn hear_greeting(&mut self, peer: u32, greeting: Greeting, starter: &mut Starter) {
        let now = starter.cx.now;
        // Two who have both followed the link are no pair.
        if greeting.offer.is_some() == self.seat.is_inviter {
            return;
        }
        let is_in_match = self.is_in_match(starter.stage);
        let is_known = greeting.token == self.seat.friends_token;
        let is_seat_in_use = self.room.has_friend(now) && !self.room.is_friend(peer);
        if !is_known && (is_seat_in_use || is_in_match) {
            self.room.refuse(peer, Refusal::Full);
            return;
        }
        // A friend who has reloaded gets their seat once their old link has fallen silent.
        if is_seat_in_use {
            return;
        }
        if let Some(offer) = greeting.offer.filter(|_| !is_in_match) {
            if !terms::can_accept(&offer, starter.lobby) {
                self.room.refuse(peer, Refusal::OtherRules);
                self.room.note_trouble(Trouble::OtherRules);
                return;
            }
            self.seat.rules_id = offer.rules_id;
            self.seat.level = offer.level;
        }
        self.room.admit(peer, now);
        self.seat.friends_name = name::clean(&greeting.name);
        if !is_known {
            self.meet(greeting.token, starter);
        }
    }

    fn meet(&mut self, token: String, starter: &mut Starter) {
        self.seat.friends_token = token;
        self.seat.wins = [0; 2];
        self.seat.wants_next = false;
        self.friend_wants_next = false;
        if starter.stage.screen().is_running_for_player() {
            starter.cx.outbox.notify_of(Topic::FriendCame, sentence!("notice.friend-came"));
        } else if !starter.stage.is_refused() {
            starter.open_panel(PanelName::Room);
        }
    }

    fn hear_refusal(&mut self, peer: u32, refusal: Refusal, starter: &mut Starter) {
        let is_in_match = self.is_in_match(starter.stage);
        if !self.room.is_friend(peer)
            && (self.room.has_friend(starter.cx.now) || is_in_match || refusal == Refusal::Leaving)
        {
            return;
        }
        if is_in_match {
            call_off(starter);
        }
        if refusal == Refusal::Full && !self.seat.is_inviter {
            self.room.hang_up(&mut starter.cx.outbox);
        }
        self.room.lose_friend(match refusal {
            Refusal::Full => Trouble::Full,
            Refusal::OtherRules => Trouble::OtherRules,
            Refusal::Leaving => Trouble::Left,
        });
    }

    fn hear_report(&mut self, report: &Report, starter: &mut Starter) {
        if self.seat.wants_next && report.matches.checked_sub(1) == Some(self.seat.matches) {
            self.begin_match(starter);
        }
        if report.matches > self.seat.matches {
            // Someone who takes an empty seat counts on from where the room is.
            if self.is_in_match(starter.stage) {
                call_off(starter);
            }
            self.seat.matches = report.matches;
            self.seat.game_id.clear();
            self.last_dispatch = None;
        }
        let is_of_latest_match = report.matches == self.seat.matches;
        self.friend_wants_next = is_of_latest_match && report.wants_next;
        if is_of_latest_match && self.play(starter.stage).is_some() && !self.has_foul {
            match &report.dispatch {
                Some(dispatch) => self.hear_dispatch(dispatch, starter),
                None => call_off(starter),
            }
            self.pacing.hear(report, starter);
        }
    }

    fn hear_dispatch(&mut self, dispatch: &Dispatch, starter: &mut Starter) {
        let Starter { stage, profile, cx, .. } = starter;
        let lacks_only_friends_end = |play: &Play| play.is_over() && play.game_of(Side::Second).ending().is_none();
        let was_incomplete = stage.screen().play().is_some_and(lacks_only_friends_end);
        let is_fair =
            stage.change_play(profile, cx, |play, cx| play.change_linked(cx, |linked| linked.receive(dispatch)));
        if was_incomplete && let Some(play) = stage.screen().play().filter(|play| !lacks_only_friends_end(play)) {
            keeping::store_replay(play, profile, &*cx.device);
        }
        if is_fair.flatten() == Some(false) {
            self.has_foul = true;
            call_off(starter);
            starter.cx.outbox.notify(sentence!("notice.foul"));
        }
    }

    fn begin_match(&mut self, starter: &mut Starter) {
        if starter.stage.is_refused() {
            return;
        }
        self.seat.matches = self.seat.matches.saturating_add(1);
        self.seat.wants_next = false;
        self.seat.is_counted = false;
        self.friend_wants_next = false;
        self.has_foul = false;
        self.last_dispatch = None;
        self.pacing = Pacing::default();
        self.seat.game_id = starter.profile.replays.new_id();
        if let Some(run) = terms::latest_match(&self.seat, starter.lobby) {
            starter.by_link(run, &self.seat.game_id);
        }
    }
}

/// Ends the match on the board with no winner.
pub fn call_off(Starter { stage, profile, cx, .. }: &mut Starter) {
    stage.change_play(profile, cx, |play, cx| play.change_linked(cx, LinkedMatch::call_off));
}
