//! Shows the state of an online match: in the Room panel, in a pause, and on a result.

use super::choices::FriendStatus;
use crate::lobby::Lobby;
use crate::markup::button::Button;
use crate::markup::commands::LinkCommand;
use crate::markup::names::{Field, Flag, Text};
use crate::markup::view::{Property, View};
use crate::panels::panel::Panel;
use crate::panels::versus::VersusPanel;
use crate::texts::Texts;
use chagok_base::clock::Instant;
use chagok_base::named::Named;
use chagok_net::room::{Presence, Trouble};
use chagok_net::seat::Seat;
use chagok_net::session::Session;
use chagok_play::phase::Phase;
use chagok_play::play::Play;

pub fn fill_invited(texts: &Texts, view: &mut View) {
    view.flag(Flag("invited"), true);
    view.text(Text("room-terms"), &"");
    view.text(Text("room-status"), &texts.get("room.invited"));
}

/// Returns the friend's state. `play` is the session's latest match, if that is on the board.
pub fn friend_status(session: &Session, play: Option<&Play>, now: Instant) -> FriendStatus {
    let is_ready = play.is_some_and(|play| matches!(play.phase(), Phase::Ready));
    FriendStatus {
        presence: session.presence(now),
        is_awaited: is_ready || session.seat().wants_next,
        is_idle: session.is_friend_idle(now),
    }
}

pub fn fill_status(session: &Session, play: Option<&Play>, friend: FriendStatus, texts: &Texts, view: &mut View) {
    view.flag(Flag("friend-here"), friend.presence == Presence::Here);
    view.flag(Flag("awaits-friend"), friend.is_awaited);
    view.flag(Flag("troubled"), matches!(friend.presence, Presence::Missing(_)));
    view.text(Text("room-status"), &status(session, play, friend, texts));
    view.text(Text("wins"), &wins(session, texts));
}

pub fn fill_panel(session: &Session, presence: Presence, link: &str, lobby: &Lobby, texts: &Texts, view: &mut View) {
    let seat = session.seat();
    let title = lobby.rules_by_id(&seat.rules_id).map(|rules| texts.rules_title(&rules.id, &rules.name));
    view.text(
        Text("room-terms"),
        &title.map(|title| format!("{title} · {}", texts.get("versus.length"))).unwrap_or_default(),
    );
    if seat.is_inviter && presence != Presence::Here {
        view.flag(Flag("shows-invitation"), true);
        view.field(Field("invitation"), &link);
        view.set(Property::QrCode, &session.qr_path());
    }
}

/// Returns the buttons for when the friend cannot be reached. Omits those that would replace a game in progress.
pub fn ways_forward(seat: &Seat, presence: Presence, is_in_game: bool) -> Vec<Button> {
    let mut buttons = vec![Button::new(LinkCommand::Reconnect, "button.try-again")];
    if !is_in_game && presence == Presence::Missing(Trouble::NoDirectLink) {
        buttons.push(Button::new(LinkCommand::RaceInstead, "room.race"));
    }
    if !is_in_game && seat.is_inviter && seat.is_reserved() {
        buttons.push(Button::new(LinkCommand::InviteAnother, "room.invite-another"));
    }
    if !is_in_game && !seat.is_inviter {
        buttons.push(Button::opening(VersusPanel::NAME, "room.other-ways"));
    }
    buttons
}

fn status(session: &Session, play: Option<&Play>, friend: FriendStatus, texts: &Texts) -> String {
    let seat = session.seat();
    let is_in_match = play.is_some_and(|play| !play.is_over());
    let key = match friend.presence {
        Presence::Missing(trouble) => &format!("trouble.{}", trouble.name()),
        Presence::Awaited if !seat.friends_token.is_empty() => "room.away",
        Presence::Awaited if seat.is_inviter => "room.waiting",
        Presence::Awaited => "room.joining",
        Presence::Here if friend.is_idle => "room.idle",
        Presence::Here if friend.is_awaited => "room.awaits-friend",
        Presence::Here if session.is_friend_waiting(is_in_match) => "room.friend-ready",
        Presence::Here if is_in_match => "room.paused",
        Presence::Here if play.is_some() => "room.rematch",
        Presence::Here => "room.here",
    };
    texts.fill(key, &[&friends_name(seat, texts)])
}

pub fn friends_name<'a>(seat: &'a Seat, texts: &'a Texts) -> &'a str {
    name_or(&seat.friends_name, texts.get("player.friend"))
}

/// Formats the count of matches won by each player. Empty until one has been won.
fn wins(session: &Session, texts: &Texts) -> String {
    let seat = session.seat();
    let [own, friends] = seat.wins;
    if own == 0 && friends == 0 {
        return String::new();
    }
    let own_name = name_or(&seat.name, texts.get("player.nameless"));
    texts.fill("room.wins", &[&own_name, &own, &friends, &name_or(&seat.friends_name, texts.get("player.guest"))])
}

fn name_or<'a>(name: &'a str, stand_in: &'a str) -> &'a str {
    if name.is_empty() { stand_in } else { name }
}
