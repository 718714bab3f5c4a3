//! The view of the whole stage draws on these, and hands each part the ones that it shows.

use super::on_show::OnShow;
use crate::app::contest::standings::Standings;
use crate::app::input::pad_seats::PadSeats;
use crate::app::learn::puzzles::Puzzles;
use crate::app::lobby::Lobby;
use chagok_profile::profile::Profile;

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub on_show: OnShow<'a>,
    pub lobby: &'a Lobby,
    pub profile: &'a Profile,
    pub puzzles: &'a Puzzles,
    pub can_invite: bool,
    pub pads: &'a PadSeats,
    pub standings: &'a Standings,
}
