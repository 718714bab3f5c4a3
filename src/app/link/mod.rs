//! Two people play each other from two places, by a link. The page finds the friend's browser and carries letters to
//! it, and everything else is decided here.

pub mod letter;
mod pacing;
pub mod room;
mod seat;
mod session;
mod terms;
pub mod view;

use crate::app::go::{Go, Leaving};
use crate::app::host::context::Context;
use crate::app::host::effect::{Delivery, HostRequest, RoomRequest};
use crate::app::lobby::Lobby;
use crate::app::lobby::starting::Starter;
use crate::app::panels::Panel;
use crate::app::play::stage::Stage;
use crate::app::view::names::{Command, PanelName};
use chagok_base::clock::Instant;
use chagok_base::sentence::Result;
use chagok_engine::mode::Mode;
use room::{Presence, RoomEvent};
use seat::{Seat, random_word};
use session::Session;

/// A secret is two random words.
const SECRET_LENGTH: usize = 32;

#[derive(Default)]
pub enum Link {
    /// This tab may have a seat from before a reload.
    #[default]
    Unsought,
    Alone,
    /// The player has opened a link with this secret. Nothing is contacted until they join.
    Invited(String),
    Seated(Box<Session>),
}

pub fn can_invite(lobby: &Lobby, cx: &Context) -> bool {
    lobby.attributes().online && !cx.surroundings.post.is_empty()
}

impl Link {
    pub fn deadline(&self) -> Option<Instant> {
        self.session().map(Session::deadline)
    }

    /// Returns the link. A player who is in a room already gets that one's again.
    pub fn invite(&mut self, rules_id: &str, starter: &mut Starter) -> Result<String> {
        let Starter { lobby, stage, profile, cx } = starter;
        let rules =
            lobby.rules_by_id(rules_id).filter(|_| can_invite(lobby, cx)).ok_or_else(|| sentence!("error.offline"))?;
        let is_in_a_room = |session: &Session| {
            session.seat().is_inviter || session.is_in_match(stage) || session.presence(cx.now) == Presence::Here
        };
        let level = profile.settings.level_for(&rules);
        if !self.session().is_some_and(is_in_a_room) {
            self.leave(starter);
            let secret = random_word(&*starter.cx.device) + &random_word(&*starter.cx.device);
            self.sit_down(Seat::new(secret, true, &*starter.cx.device), starter);
        }
        let Self::Seated(session) = self else { return Err(sentence!("error.offline")) };
        session.offer(&rules.id, level, starter.cx.now);
        starter.open_panel(PanelName::Room);
        Ok(session.link(starter.cx))
    }

    /// Takes the fragment of an address that begins with `#match=`.
    pub fn follow_link(&mut self, fragment: &str, starter: &mut Starter) {
        let secret: String = fragment
            .trim_start_matches(session::FRAGMENT)
            .chars()
            .take_while(char::is_ascii_hexdigit)
            .take(SECRET_LENGTH)
            .collect();
        match self.session() {
            _ if !starter.lobby.attributes().online => {
                starter.cx.outbox.notify(sentence!("error.link").because(sentence!("error.offline")))
            }
            _ if secret.len() < SECRET_LENGTH => {
                starter.cx.outbox.notify(sentence!("error.link").because(sentence!("error.link.cut")))
            }
            Some(session) if session.seat().secret == secret => {}
            Some(session) if session.is_in_match(starter.stage) => {
                starter.cx.outbox.notify(sentence!("notice.in-match"))
            }
            _ => {
                self.leave(starter);
                *self = Self::Invited(secret);
                starter.open_panel(PanelName::Room);
            }
        }
    }

    pub fn hear(&mut self, event: RoomEvent, starter: &mut Starter) {
        if let Self::Seated(session) = self {
            session.hear(event, starter);
        }
    }

    /// Takes a command for which `Command::is_of_link` holds.
    pub fn click(&mut self, command: Command, starter: &mut Starter) -> Option<Go> {
        let deliver = |delivery, session: &Session, cx: &mut Context| {
            cx.outbox.ask(HostRequest::Deliver(delivery, session.link(cx)))
        };
        match (command, &mut *self) {
            (Command::Join, Self::Invited(secret)) => {
                let seat = Seat::new(secret.clone(), false, &*starter.cx.device);
                self.sit_down(seat, starter);
            }
            (Command::CopyInvitation, Self::Seated(session)) => deliver(Delivery::Clipboard, session, starter.cx),
            (Command::SendInvitation, Self::Seated(session)) => {
                deliver(Delivery::SheetWithoutPicture, session, starter.cx)
            }
            (Command::Reconnect, Self::Seated(session)) => session.connect(starter.lobby, starter.cx),
            (Command::CallOff, _) => session::call_off(starter),
            (Command::LeaveRoom, _) => {
                self.leave(starter);
                let has_own_game = starter.stage.screen().in_progress().is_some();
                return Some(if has_own_game { Go::Back } else { Go::Start(Leaving::Aside) });
            }
            (Command::RaceInstead, Self::Seated(session)) => {
                let rules_id = session.seat().rules_id.clone();
                self.leave(starter);
                starter.by_rules(&rules_id, Mode::Sprint, None);
                starter.cx.outbox.notify(sentence!("notice.race-instead"));
            }
            _ => {}
        }
        None
    }

    /// In a room, Play asks for the next match. Nothing else may take the board from a match by a slip.
    pub fn divert(&mut self, go: Go, stage: &Stage, cx: &mut Context) -> Option<Go> {
        let Self::Seated(session) = self else { return Some(go) };
        let is_in_room = stage.panel().is_some_and(|panel| panel.name() == PanelName::Room);
        match go {
            Go::Play if session.is_in_match(stage) => Some(go),
            _ if session.is_in_match(stage) && go.takes_the_board() => {
                cx.outbox.notify(sentence!("notice.in-match"));
                None
            }
            Go::Play | Go::Restart if is_in_room || session.play(stage).is_some() => {
                if session.presence(cx.now) != Presence::Here {
                    return Some(Go::Open(PanelName::Room));
                }
                session.ask_for_next();
                None
            }
            _ => Some(go),
        }
    }

    /// Call it after each message, once saved games have had their turn.
    pub fn keep_up(&mut self, is_alarm: bool, starter: &mut Starter) {
        let is_online = starter.lobby.attributes().online;
        match self {
            Self::Unsought if is_online => self.come_back(starter),
            Self::Seated(session) if is_online => session.keep_up(is_alarm, starter),
            Self::Invited(_) if is_online && matches!(starter.stage.panel(), Some(Panel::Plain(PanelName::Room))) => {}
            Self::Invited(_) | Self::Seated(_) => self.leave(starter),
            Self::Unsought | Self::Alone => {}
        }
    }

    fn session(&self) -> Option<&Session> {
        if let Self::Seated(session) = self { Some(session) } else { None }
    }

    fn sit_down(&mut self, seat: Seat, starter: &mut Starter) {
        *self = Self::Seated(Box::new(Session::open(seat, starter.lobby, starter.cx)));
    }

    fn come_back(&mut self, starter: &mut Starter) {
        *self = Self::Alone;
        let Some(seat) = Seat::load(&starter.cx.surroundings.place, &*starter.cx.device) else { return };
        match seat.saved_run() {
            Some(run) => starter.rejoin(run, &seat.game_id),
            None if starter.stage.screen().in_progress().is_none() => starter.open_panel(PanelName::Room),
            None => {}
        }
        self.sit_down(seat, starter);
    }

    fn leave(&mut self, starter: &mut Starter) {
        match std::mem::replace(self, Self::Alone) {
            Self::Seated(session) => {
                session::call_off(starter);
                session.leave(starter);
            }
            Self::Invited(secret) => starter.cx.outbox.ask(HostRequest::Room(RoomRequest::Close { secret })),
            Self::Unsought | Self::Alone => {}
        }
    }
}
