//! Connects an online match ("match by link") to the board.
//! The [`Session`] decides what happens, and this file carries out its requests.

use super::App;
use crate::go::{Go, Leaving};
use crate::keeping;
use crate::live_game::LiveGame;
use crate::lobby::Lobby;
use crate::markup::commands::LinkCommand;
use crate::markup::names::{Field, Flag, List};
use crate::markup::view::{Focus, View};
use crate::page::effect::{Delivery, Effect, HostRequest};
use crate::page::outbox::Topic;
use crate::page::surroundings::Host;
use crate::panels::panel::Panel;
use crate::panels::result::ResultPanel;
use crate::panels::room::RoomPanel;
use crate::screen::Screen;
use crate::stage::Stage;
use crate::view::choices::FriendStatus;
use crate::view::room;
use chagok_base::clock::Instant;
use chagok_base::sentence::Sentence;
use chagok_engine::mode::Mode;
use chagok_engine::replay::{Dispatch, LinkedMatch, Run};
use chagok_engine::side::Side;
use chagok_net::invitation;
use chagok_net::pacing::Pace;
use chagok_net::request::Request;
use chagok_net::room::Presence;
use chagok_net::session::{LocalState, Session};
use chagok_play::extra_presses::ExtraPresses;
use chagok_play::origin::Origin;
use chagok_play::phase::{Pause, Phase};
use chagok_play::play::Play;
use chagok_profile::kept_game::Slot;
use chagok_profile::settings::Settings;

/// The element's part in an online match.
#[derive(Default)]
pub enum Link {
    /// Not yet checked for a seat from an earlier visit.
    #[default]
    Unknown,
    Alone,
    /// The player has opened an invitation with this secret. No connection is made until they join.
    Invited(String),
    /// Another tab held this seat, and has until this time to stop.
    Claiming {
        secret: String,
        until: Instant,
    },
    Seated(Box<Session>),
}

impl Link {
    pub fn session(&self) -> Option<&Session> {
        if let Self::Seated(session) = self { Some(session) } else { None }
    }

    pub fn deadline(&self) -> Option<Instant> {
        if let Self::Claiming { until, .. } = self { Some(*until) } else { self.session().map(Session::deadline) }
    }
}

impl App {
    pub(super) fn can_invite(&self) -> bool {
        self.lobby.attributes().online && !self.surroundings.page_address.is_empty()
    }

    /// Returns the session's latest match, if it is on the board.
    pub(super) fn match_by_link(&self) -> Option<&Play> {
        latest_match(self.link.session()?, self.stage.screen())
    }

    pub(super) fn friend_in_match(&self) -> Option<FriendStatus> {
        Some(room::friend_status(self.link.session()?, Some(self.match_by_link()?), self.stage.now()))
    }

    pub(super) fn obey_in_room(&mut self, command: LinkCommand) -> Option<Go> {
        match command {
            LinkCommand::Join => self.join(),
            LinkCommand::TakeSeat => self.take_seat_from_other_tab(),
            LinkCommand::InviteAnother if self.is_in_match() => {}
            LinkCommand::InviteAnother => {
                let rules_id = self.link.session()?.seat().rules_id.clone();
                self.leave_room();
                self.invite(&rules_id).ok();
            }
            LinkCommand::CopyInvitation => {
                self.outbox.ask(HostRequest::Deliver(Delivery::Clipboard, self.invitation()?))
            }
            LinkCommand::SendInvitation => {
                self.outbox.ask(HostRequest::Deliver(Delivery::SheetWithoutPicture, self.invitation()?));
            }
            LinkCommand::Reconnect => self.connect(),
            LinkCommand::CallOff => self.call_off(),
            LinkCommand::LeaveRoom => {
                self.leave_room();
                let has_own_game = self.stage.screen().in_progress().is_some();
                return Some(if has_own_game { Go::Back } else { Go::Start(Leaving::Aside) });
            }
            LinkCommand::RaceInstead => {
                let rules_id = self.link.session()?.seat().rules_id.clone();
                self.leave_room();
                self.begin_by_rules(&rules_id, Mode::Sprint, None);
                self.outbox.notify(sentence!("notice.race-instead"));
            }
        }
        None
    }

    /// Intercepts navigation while in a room: Play asks for the next match, and nothing may replace an unfinished
    /// match. Returns the navigation to carry out, if any.
    pub(super) fn divert_in_room(&mut self, go: Go) -> Option<Go> {
        let Some(session) = self.link.session() else { return Some(go) };
        match go {
            Go::Play if self.is_in_match() => Some(go),
            _ if self.is_in_match() && go.takes_the_board() => {
                self.outbox.notify(sentence!("notice.in-match"));
                None
            }
            Go::Play | Go::Restart if self.is_room_open() || self.match_by_link().is_some() => {
                if session.presence(self.stage.now()) != Presence::Here {
                    return Some(Go::Open(RoomPanel::NAME));
                }
                self.with_session(|session, _| session.ask_for_next());
                None
            }
            _ => Some(go),
        }
    }

    /// Keeps the session in step with the board. Does nothing until the first search for a saved game has ended.
    pub(super) fn follow_link(&mut self) {
        let is_online = self.lobby.attributes().online;
        match self.link {
            _ if !self.finder.has_searched() => {}
            Link::Unknown if is_online => self.come_back(),
            Link::Claiming { ref secret, until } if until <= self.stage.now() => self.finish_claim(&secret.clone()),
            Link::Seated(_) if is_online => while self.with_session(Session::follow) {},
            Link::Invited(_) if is_online && self.is_room_open() => {}
            Link::Invited(_) | Link::Seated(_) => self.leave_room(),
            Link::Unknown | Link::Alone | Link::Claiming { .. } => {}
        }
    }

    pub(super) fn send_to_friend(&mut self) {
        self.follow_link();
        self.with_session(Session::send_if_due);
    }

    /// Saves the seat and sends a last packet, since no timer will run again.
    pub(super) fn send_before_closing(&mut self) {
        self.follow_game();
        self.follow_link();
        self.with_session(|session, local| _ = session.send(local));
    }

    /// Calls the session, if there is one, and carries out its requests. Returns whether there were any.
    pub(super) fn with_session(&mut self, call: impl FnOnce(&mut Session, LocalState)) -> bool {
        let Link::Seated(session) = &mut self.link else { return false };
        let local = local_state(session, &self.stage, &self.lobby, &self.profile.settings);
        let local = LocalState { is_page_closing: self.surroundings.is_closing, ..local };
        call(session, local);
        let requests = session.take_requests();
        self.carry_out(requests)
    }

    pub(super) fn fill_link(&self, view: &mut View) {
        let (texts, play) = (&self.texts, self.match_by_link());
        if self.is_room_open() {
            view.field(Field("ownName"), &self.profile.settings.player_name().unwrap_or_default());
            view.focus = Focus::Play;
        }
        let session = match &self.link {
            Link::Seated(session) => session,
            Link::Invited(_) => return room::fill_invited(texts, view),
            Link::Unknown | Link::Alone | Link::Claiming { .. } => return,
        };
        let friend = room::friend_status(session, play, self.stage.now());
        view.flag(Flag("in-room"), self.is_room_open() || play.is_some());
        if self.is_room_open() || play.is_some_and(|play| !play.is_running()) {
            room::fill_status(session, play, friend, texts, view);
        }
        if self.is_room_open() {
            room::fill_panel(
                session,
                friend.presence,
                &self.invitation().unwrap_or_default(),
                &self.lobby,
                texts,
                view,
            );
            let ways = room::ways_forward(session.seat(), friend.presence, view.has(Flag("in-game")));
            view.buttons(List("room-actions"), &ways, texts);
        }
    }

    fn carry_out(&mut self, requests: Vec<Request>) -> bool {
        let has_any = !requests.is_empty();
        for request in requests {
            match request {
                Request::Room(request) => self.outbox.ask(HostRequest::Room(request)),
                Request::BeginMatch(run) => self.begin_match(*run),
                Request::Receive(dispatch) => self.receive_inputs(&dispatch),
                Request::CountDown => {
                    self.stage.count_down();
                    self.outbox.push_effect(Effect::Reveal);
                }
                Request::Pause => self.stage.pause(Pause::Asked),
                Request::CallOff => self.call_off(),
                Request::FriendCame => self.tell_of_friend(sentence!("notice.friend-came", self.friends_name())),
                Request::FriendIsReady => self.tell_of_friend(sentence!("room.friend-ready", self.friends_name())),
                Request::SeatMoved => self.yield_seat_to_other_tab(),
            }
            self.follow_game();
        }
        has_any
    }

    fn friends_name(&self) -> &str {
        self.link.session().map_or("", |session| room::friends_name(session.seat(), &self.texts))
    }

    /// Shows news of the friend wherever the room's own status is out of sight.
    fn tell_of_friend(&mut self, news: Sentence) {
        if self.stage.is_tab_hidden() && self.surroundings.host == Host::Page {
            self.outbox.ask(HostRequest::ShowInTitle(self.texts.say(&news)));
        }
        let shows_match =
            self.match_by_link().is_some() && (self.stage.panel().is_none() || self.stage.shows::<ResultPanel>());
        if !shows_match && !self.is_room_open() {
            self.outbox.notify_of(Topic::FriendCame, news);
        }
    }

    /// Puts a new match on the board. It stays paused if the tab is hidden or the player is busy with something else.
    fn begin_match(&mut self, run: Run) {
        let is_attentive = !self.stage.is_tab_hidden() && !self.stage.screen().is_running_for_player();
        let game_id = self.profile.replays.new_id();
        self.with_session(|session, _| session.note_game_id(&game_id));
        self.put_match_on_board(run, game_id);
        if is_attentive {
            self.resume();
        }
    }

    /// Puts a match on the board. Its slot has no key, because the seat saves the match.
    pub(super) fn put_match_on_board(&mut self, run: Run, game_id: String) {
        let (page_key, keeps_replay) = (self.lobby.page_key().into(), self.lobby.attributes().saves);
        let play = Play::paused(run, Origin::Lobby { fumen_page: 0 }, ExtraPresses::default());
        self.put_on_board(LiveGame { play, slot: Slot { game_id, key: None, page_key, keeps_replay } }, Leaving::Aside);
    }

    fn receive_inputs(&mut self, dispatch: &Dispatch) {
        let Some(live) = self.stage.live_game_mut() else { return };
        // The replay may have been stored before the friend's last inputs arrived. If so, store it again.
        let is_incomplete = |play: &Play| play.is_over() && play.game_of(Side::Second).ending().is_none();
        let was_incomplete = is_incomplete(&live.play);
        let is_fair = live.play.change_linked(|linked| linked.receive(dispatch));
        if was_incomplete && !is_incomplete(&live.play) {
            keeping::store_replay(live, &mut self.profile, &*self.device);
        }
        if is_fair == Some(false) {
            self.with_session(|session, _| session.note_foul());
            self.call_off();
            self.outbox.notify(sentence!("notice.foul"));
        }
    }

    /// Ends the match on the board with no winner.
    pub(super) fn call_off(&mut self) {
        if let Some(play) = self.stage.play_mut() {
            play.change_linked(LinkedMatch::call_off);
        }
        self.follow_game();
    }

    pub(super) fn invitation(&self) -> Option<String> {
        Some(invitation::link(&self.surroundings.page_address, &self.link.session()?.seat().secret))
    }

    pub(super) fn is_in_match(&self) -> bool {
        self.match_by_link().is_some_and(|play| !play.is_over())
    }

    pub(super) fn is_room_open(&self) -> bool {
        self.stage.shows::<RoomPanel>()
    }
}

fn latest_match<'a>(session: &Session, screen: &'a Screen) -> Option<&'a Play> {
    let live =
        screen.on_board().filter(|live| live.play.is_by_link() && live.slot.game_id == session.seat().game_id)?;
    Some(&live.play)
}

fn local_state<'a>(session: &Session, stage: &'a Stage, lobby: &'a Lobby, settings: &'a Settings) -> LocalState<'a> {
    let play = latest_match(session, stage.screen());
    let pace = match play.map(Play::phase) {
        Some(Phase::Ready) => Pace::Ready,
        Some(Phase::Countdown { .. }) => Pace::Countdown,
        Some(Phase::Running(_)) => Pace::Running,
        _ => Pace::Still,
    };
    LocalState {
        now: stage.now(),
        run: play.map(Play::run),
        pace,
        can_begin: !stage.is_refused(),
        is_page_closing: false,
        player_name: settings.player_name().unwrap_or_default(),
        rule_files: lobby.rule_files(),
    }
}
