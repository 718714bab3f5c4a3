//! Writes and reads the header of a short code: the author's name and the setup.

use super::bits::Bits;
use crate::contest::Contest;
use crate::mode::Mode;
use crate::player::{FULL_ATTACK, Friend, MAX_NAME_BYTES, Player};
use crate::replay::bytes::damaged;
use crate::rules::{BUILT_IN, RULES_VERSION, Rules};
use crate::setup::{MAX_LINE_GOAL, RIVALS, Setup};
use chagok_base::named::Named;
use chagok_base::sentence::Result;
use std::rc::Rc;

/// Rule set number for the contest's own rule file. The built-in sets are numbered from 1.
const RULE_FILE: u32 = 0;
/// Exp-Golomb order of the header's numbers, which are all small.
const ORDER: u32 = 2;
/// Rival number that means a human opponent.
const FRIEND: u32 = 0;

pub fn write_name(name: &str, bits: &mut Bits) {
    bits.write_number(name.len() as u32, ORDER);
    for byte in name.bytes() {
        bits.write_fixed(byte.into(), u8::BITS);
    }
}

pub fn read_name(bits: &mut Bits) -> Option<String> {
    let length = bits.read_number(ORDER).filter(|&length| length as usize <= MAX_NAME_BYTES)?;
    let bytes: Option<Vec<u8>> = (0..length).map(|_| Some(bits.read_fixed(u8::BITS)? as u8)).collect();
    String::from_utf8(bytes?).ok()
}

/// Writes a setup. Returns `None` if it has a starting position, or a rule file outside a contest.
pub fn write_setup(setup: &Setup, bits: &mut Bits) -> Option<()> {
    let built_in = BUILT_IN.iter().position(|&name| name == setup.rules.source);
    if setup.has_position() || (built_in.is_none() && setup.contest.is_none()) {
        return None;
    }
    bits.write_flag(setup.contest.is_some());
    if let Some(id) = setup.contest_id() {
        bits.write_fixed(id.into(), u32::BITS);
    }
    bits.write_number(built_in.map_or(RULE_FILE, |index| index as u32 + 1), ORDER);
    bits.write_number(setup.rules.version, ORDER);
    bits.write_number(setup.mode.index() as u32, ORDER);
    bits.write_number(setup.level, ORDER);
    if let Some(lines) = setup.line_goal {
        bits.write_number(lines, ORDER);
    }
    if setup.mode == Mode::Versus {
        bits.write_number(if setup.friend.is_some() { FRIEND } else { setup.rival }, ORDER);
    }
    if let Some(friend) = setup.friend {
        bits.write_choice(friend as u32, Friend::ALL.len() as u32);
    }
    bits.write_flag(setup.gravity);
    bits.write_flag(setup.ranked);
    bits.write_fixed(setup.seed, u64::BITS);
    Some(())
}

/// Writes the second player's name and both handicaps, which follow the setup in a match between people. The first
/// player's name is the author's.
pub fn write_players(first: &Player, second: &Player, bits: &mut Bits) {
    write_name(&second.name, bits);
    for player in [first, second] {
        bits.write_number(FULL_ATTACK - player.attack_percent, ORDER);
    }
}

/// Returns the setup of each side of a match.
pub fn read_players(setup: Setup, author: &str, bits: &mut Bits) -> Option<[Setup; 2]> {
    let mut players = [Player::named(author), Player::default()];
    if setup.friend.is_some() {
        players[1].name = read_name(bits)?;
        for player in &mut players {
            player.attack_percent = FULL_ATTACK.checked_sub(bits.read_number(ORDER)?)?;
        }
    }
    Some(players.map(|player| Setup { player, ..setup.clone() }))
}

/// Reads a setup. `known` is the setup of the page's contest, which supplies the title and any rule file.
pub fn read_setup(bits: &mut Bits, known: Option<&Setup>) -> Result<Setup> {
    let has_contest = bits.read_flag().ok_or_else(damaged)?;
    let id = if has_contest { Some(bits.read_fixed(u32::BITS).ok_or_else(damaged)? as u32) } else { None };
    let known = known.filter(|known| has_contest && known.contest_id() == id);
    let contest = match known {
        Some(known) => known.contest.clone(),
        None => id.map(|id| Rc::new(Contest { id, title: String::new() })),
    };
    let rules = read_rules(bits, known)?;
    let setup =
        read_terms(bits, rules).filter(|setup| !has_contest || setup.mode.has_rank_list()).ok_or_else(damaged)?;
    Ok(Setup { contest, ..setup })
}

fn read_rules(bits: &mut Bits, known: Option<&Setup>) -> Result<Rc<Rules>> {
    let index = bits.read_number(ORDER).ok_or_else(damaged)?;
    let version = bits.read_number(ORDER).filter(|&version| version > 0).ok_or_else(damaged)?;
    if index == RULE_FILE {
        return known.map(|known| known.rules.clone()).ok_or_else(|| sentence!("error.replay.contest-rules"));
    }
    let name = BUILT_IN.get(index as usize - 1).filter(|_| version <= RULES_VERSION);
    Rules::of_version(name.ok_or_else(|| sentence!("error.newer"))?, version)
}

fn read_terms(bits: &mut Bits, rules: Rc<Rules>) -> Option<Setup> {
    let mut setup = Setup::new(rules, *Mode::ALL.get(bits.read_number(ORDER)? as usize)?, 0);
    let mut number_in =
        |least: u32, most: u32| bits.read_number(ORDER).filter(|number| (least..=most).contains(number));
    setup.level = number_in(setup.rules.levels.lowest, setup.rules.levels.highest_start)?;
    if setup.line_goal.is_some() {
        setup.line_goal = Some(number_in(1, MAX_LINE_GOAL)?);
    }
    if setup.mode == Mode::Versus {
        match number_in(FRIEND, RIVALS)? {
            FRIEND => setup.friend = Some(Friend::ALL[bits.read_choice(Friend::ALL.len() as u32)? as usize]),
            rival => setup.rival = rival,
        }
    }
    setup.gravity = bits.read_flag()?;
    setup.ranked = bits.read_flag()?;
    setup.seed = bits.read_fixed(u64::BITS)?;
    Some(setup)
}
