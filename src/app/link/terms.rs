//! Both sides make the same match of a seat, without sending its setup.

use super::letter::Offer;
use super::seat::Seat;
use crate::app::lobby::Lobby;
use chagok_base::hash::hash;
use chagok_engine::mode::Mode;
use chagok_engine::player::{Friend, Player};
use chagok_engine::replay::Run;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;

/// Only the one who invited makes one.
pub fn offer(seat: &Seat, lobby: &Lobby) -> Option<Offer> {
    let rules_hash = lobby.rules_by_id(&seat.rules_id).map_or(0, |rules| hash_of(&rules));
    seat.is_inviter.then(|| Offer { rules_id: seat.rules_id.clone(), rules_hash, level: seat.level })
}

/// Whether this page has the very same rules.
pub fn can_accept(offer: &Offer, lobby: &Lobby) -> bool {
    lobby
        .rules_by_id(&offer.rules_id)
        .is_some_and(|rules| rules.id == offer.rules_id && hash_of(&rules) == offer.rules_hash)
}

/// Each side's handling comes as its first input.
pub fn latest_match(seat: &Seat, lobby: &Lobby) -> Option<Run> {
    let rules = lobby.rules_by_id(&seat.rules_id)?;
    let level = seat.level.clamp(rules.levels.lowest, rules.levels.highest_start);
    let seed = hash(format!("{} {}", seat.secret, seat.matches).as_bytes());
    let setup = Setup { level, friend: Some(Friend::ByLink), ..Setup::new(rules, Mode::Versus, seed) };
    let side = |name| Setup { player: Player::named(name), ..setup.clone() };
    Some(Run::by_link(side(&seat.name), side(&seat.friends_name)))
}

fn hash_of(rules: &Rules) -> u32 {
    hash(format!("{} {}", rules.version, rules.source).as_bytes()) as u32
}
