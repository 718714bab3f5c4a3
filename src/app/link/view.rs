//! Shows how things stand with the friend: in the room's panel, in a pause, and on a result.

use super::Link;
use super::room::{Presence, Trouble};
use super::session::Session;
use crate::app::host::context::Context;
use crate::app::host::texts::Texts;
use crate::app::lobby::Lobby;
use crate::app::play::stage::Stage;
use crate::app::play::{Phase, Play};
use crate::app::view::data::{Focus, Property, View};
use crate::app::view::names::{Entry, Flag, PanelName, Text};
use chagok_base::named::Named;
use chagok_profile::settings::Settings;

pub fn fill(link: &Link, stage: &Stage, lobby: &Lobby, settings: &Settings, cx: &Context, view: &mut View) {
    let is_panel_open = view.panel == Some(PanelName::Room);
    if is_panel_open {
        view.entry(Entry::OwnName, &settings.player_name().unwrap_or_default());
        view.focus = Focus::Play;
    }
    match link {
        Link::Invited(_) => {
            view.flag(Flag::Invited, true);
            view.text(Text::RoomTerms, &"");
            view.text(Text::RoomStatus, &cx.texts.get("room.invited"));
        }
        Link::Seated(session) => {
            let play = session.play(stage);
            if is_panel_open || play.is_some_and(|play| !play.is_running()) {
                fill_standing(session, stage, cx, view);
            }
            if is_panel_open {
                fill_panel(session, lobby, cx, view);
            }
            view.flag(Flag::InRoom, is_panel_open || play.is_some());
        }
        Link::Unsought | Link::Alone => {}
    }
}

fn fill_standing(session: &Session, stage: &Stage, cx: &Context, view: &mut View) {
    let presence = session.presence(cx.now);
    let is_ready = session.play(stage).is_some_and(|play| matches!(play.phase(), Phase::Ready));
    let is_waiting = is_ready || session.seat().wants_next;
    view.flag(Flag::FriendHere, presence == Presence::Here);
    view.flag(Flag::AwaitsFriend, is_waiting);
    view.flag(Flag::Troubled, matches!(presence, Presence::Missing(_)));
    view.flag(Flag::NoDirectLink, presence == Presence::Missing(Trouble::NoDirectLink));
    view.flag(Flag::HasJoined, !session.seat().is_inviter);
    view.text(Text::RoomStatus, &status(session, is_waiting, stage, cx));
    view.text(Text::Tally, &tally(session, &cx.texts));
}

fn fill_panel(session: &Session, lobby: &Lobby, cx: &Context, view: &mut View) {
    let seat = session.seat();
    let title = lobby.rules_by_id(&seat.rules_id).map(|rules| cx.texts.rules_title(&rules.id, &rules.name));
    view.text(
        Text::RoomTerms,
        &title.map(|title| format!("{title} · {}", cx.texts.get("versus.length"))).unwrap_or_default(),
    );
    if seat.is_inviter && session.presence(cx.now) != Presence::Here {
        view.flag(Flag::ShowsInvitation, true);
        view.entry(Entry::Invitation, &session.link(cx));
        view.set(Property::QrCode, &session.qr_path());
    }
}

fn status(session: &Session, is_waiting: bool, stage: &Stage, cx: &Context) -> String {
    let seat = session.seat();
    let is_in_match = session.is_in_match(stage);
    let key = match session.presence(cx.now) {
        Presence::Missing(trouble) => &format!("trouble.{}", trouble.name()),
        Presence::Awaited if !seat.friends_token.is_empty() => "room.away",
        Presence::Awaited if seat.is_inviter => "room.waiting",
        Presence::Awaited => "room.joining",
        Presence::Here if is_waiting => "room.awaits-friend",
        Presence::Here if session.is_friend_waiting(stage) => "room.friend-ready",
        Presence::Here if is_in_match => "room.paused",
        Presence::Here if session.play(stage).is_some_and(Play::is_over) => "room.rematch",
        Presence::Here => "room.here",
    };
    cx.texts.fill(key, &[&name_or(&seat.friends_name, cx.texts.get("player.friend"))])
}

/// It is empty until a match has been won.
fn tally(session: &Session, texts: &Texts) -> String {
    let seat = session.seat();
    let [own, friends] = seat.wins;
    if own == 0 && friends == 0 {
        return String::new();
    }
    let own_name = name_or(&seat.name, texts.get("player.nameless"));
    texts.fill("room.tally", &[&own_name, &own, &friends, &name_or(&seat.friends_name, texts.get("player.guest"))])
}

fn name_or<'a>(name: &'a str, stand_in: &'a str) -> &'a str {
    if name.is_empty() { stand_in } else { name }
}
