//! Reads the options of `engine.js`, which mean what the game's attributes of the same names do.

use crate::given::Given;
use crate::sandbox::Sandbox;
use chagok_base::hash::hash;
use chagok_base::sentence::Result;
use chagok_engine::mode::Mode;
use chagok_engine::notation::read_board;
use chagok_engine::pattern::Pattern;
use chagok_engine::rules::{BUILT_IN, Rules};
use chagok_engine::setup::Setup;
use chagok_engine::{Game, GameState};
use chagok_page::values::{GivenAttributes, in_range, read_hold, read_level, read_rules};
use std::rc::Rc;

/// The most blocks that one call deals.
pub const MAX_COUNT: u32 = 1_000_000;

pub fn create_game(options: &GivenAttributes) -> Result<Sandbox> {
    let mut setup = setup_of(Given(options))?;
    setup.rows = Given(options).read("board", |text| read_board(text, &setup.rules))?.unwrap_or_default();
    Ok(Sandbox::new(Game::new(Rc::new(setup))))
}

/// Returns the names of the first `count` blocks.
pub fn deal(options: &GivenAttributes) -> Result<String> {
    let setup = setup_of(Given(options))?;
    let count = Given(options).read("count", |text| in_range(text, 0, MAX_COUNT))?;
    let count = count.ok_or_else(|| sentence!("error.count", MAX_COUNT))?;
    let kinds = GameState::new(&setup).upcoming(&setup, count as usize);
    Ok(kinds.into_iter().map(|kind| setup.rules.block(kind).name).collect())
}

fn setup_of(given: Given) -> Result<Setup> {
    let rules = given.read_long("rules", |text| read_rules(text, None))?;
    setup_by(rules.map_or_else(|| Rules::from_source(BUILT_IN[0]), Ok)?, given)
}

/// Builds a setup without gravity from `seed`, `level`, `queue` and `hold`.
pub(crate) fn setup_by(rules: Rc<Rules>, given: Given) -> Result<Setup> {
    let seed = hash(given.text("seed").unwrap_or_default().as_bytes());
    let level = given.read("level", |text| read_level(text, &rules))?.unwrap_or(rules.levels.lowest);
    let pattern = given.read("queue", |text| Pattern::read(text, &rules))?.filter(|pattern| !pattern.is_empty());
    let queue = pattern.map(|pattern| pattern.deal(seed)).unwrap_or_default();
    let hold = given.read("hold", |text| read_hold(text, &rules))?;
    Ok(Setup { level, queue, hold, gravity: false, ..Setup::new(rules, Mode::Marathon, seed) })
}
