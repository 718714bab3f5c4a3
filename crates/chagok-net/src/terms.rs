//! The terms of a match by link. Each side derives the same setup from its own seat, so no setup is ever sent.

use crate::seat::Seat;
use chagok_base::hash::hash;
use chagok_engine::mode::Mode;
use chagok_engine::player::{Friend, Player};
use chagok_engine::replay::Run;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub rules_id: String,
    pub rules_hash: u32,
    pub level: u32,
}

/// Returns the terms to send in a greeting, or `None` unless this side is the inviter.
pub fn offer(seat: &Seat, rule_files: &[Rc<Rules>]) -> Option<Offer> {
    let rules_hash = Rules::by_id(&seat.rules_id, rule_files).map_or(0, |rules| hash_of(&rules));
    seat.is_inviter.then(|| Offer { rules_id: seat.rules_id.clone(), rules_hash, level: seat.level })
}

/// Returns whether this page has exactly the rules on offer.
pub fn can_accept(offer: &Offer, rule_files: &[Rc<Rules>]) -> bool {
    Rules::by_id(&offer.rules_id, rule_files)
        .is_some_and(|rules| rules.id == offer.rules_id && hash_of(&rules) == offer.rules_hash)
}

/// Builds the seat's latest match. Handling is not part of the setup: each side sends its own as its first input.
pub fn latest_match(seat: &Seat, rule_files: &[Rc<Rules>]) -> Option<Run> {
    let rules = Rules::by_id(&seat.rules_id, rule_files)?;
    let level = seat.level.clamp(rules.levels.lowest, rules.levels.highest_start);
    let seed = hash(format!("{} {}", seat.secret, seat.matches).as_bytes());
    let setup = Setup { level, friend: Some(Friend::ByLink), ..Setup::new(rules, Mode::Versus, seed) };
    let side = |name| Setup { player: Player::named(name), ..setup.clone() };
    Some(Run::by_link(side(&seat.name), side(&seat.friends_name)))
}

fn hash_of(rules: &Rules) -> u32 {
    hash(format!("{} {}", rules.version, rules.source).as_bytes()) as u32
}
