//! The bot as an opponent in a match. It thinks in slices, and moves key by key at a human pace.

use super::choice::Plan;
use super::placements::{MOVES, Search};
use super::plan::plan_to_survive;
use super::strategy::TUNED;
use super::thinker::Thinker;
use chagok_engine::block::Block;
use chagok_engine::dealer::Random;
use chagok_engine::game::Game;
use chagok_engine::input::Action;
use chagok_engine::physics::Falling;
use chagok_engine::setup::RIVALS;

/// The settings of one difficulty level.
struct Character {
    /// Minimum time spent on a block.
    block_ms: u32,
    /// Beam search nodes per block. With 0, the rival plays only to survive.
    nodes: usize,
    /// Percentage of placements that are deliberate mistakes.
    slips: usize,
}

const CHARACTERS: [Character; RIVALS as usize] = [
    Character { block_ms: 2000, nodes: 0, slips: 45 },
    Character { block_ms: 1300, nodes: 0, slips: 6 },
    Character { block_ms: 900, nodes: 800, slips: 2 },
    Character { block_ms: 540, nodes: 1200, slips: 1 },
    Character { block_ms: 333, nodes: 3600, slips: 0 },
];
const BETWEEN_THOUGHTS_MS: u32 = 4;
/// Key intervals in `block_ms`. Most blocks need fewer, and so wait a moment before they drop.
const KEYS_PER_BLOCK: u32 = 9;
/// Shortest key interval that fast gravity can force.
const HURRIED_KEY_MS: u32 = 60;
/// Factor by which the pause after a soft drop step, or after a block's last key, is shorter than usual.
const QUICK_KEYS_PER_KEY: u32 = 6;
/// Key intervals between checks on the block while the rival waits to drop it.
const KEYS_BETWEEN_CHECKS: u32 = 4;
/// Polling interval while no block is in play and the game has no deadline.
const IDLE_MS: u32 = 100;
/// Number of next-best placements that a mistake is chosen from.
const WORST_SLIP: usize = 4;

#[derive(Default)]
enum RivalActivity {
    #[default]
    Looking,
    Thinking(Box<Thinker>),
    Moving(Plan),
}

#[derive(Default)]
pub struct Rival {
    due: u32,
    activity: RivalActivity,
    /// Number of locked blocks when the rival began on the block in play.
    blocks_before: u32,
    began_at: u32,
}

impl Rival {
    /// Returns the game time at which [`Self::next_move`] should next be called.
    pub fn due(&self) -> u32 {
        self.due
    }

    /// Thinks for one slice, or returns one key.
    pub fn next_move(&mut self, game: &Game) -> Option<Action> {
        let now = game.now();
        self.due = now + BETWEEN_THOUGHTS_MS;
        let Some(falling) = game.falling() else {
            self.activity = RivalActivity::Looking;
            self.due = self.due.max(game.deadline().unwrap_or(now + IDLE_MS));
            return None;
        };
        let blocks = game.state().tally.blocks;
        if self.blocks_before != blocks {
            self.activity = RivalActivity::Looking;
            self.blocks_before = blocks;
            self.began_at = now;
        }
        match &mut self.activity {
            RivalActivity::Looking => {
                self.activity = look(game);
                None
            }
            RivalActivity::Thinking(thinker) => {
                // A deliberate mistake needs no deeper search.
                let rank = rank_to_play(game);
                if rank > 0 || !thinker.step() {
                    self.activity = RivalActivity::Moving(thinker.plan(rank));
                }
                None
            }
            RivalActivity::Moving(plan) if plan.actions.first() == Some(&Action::Hold) => {
                self.due = now + key_ms(game);
                Some(plan.actions.remove(0))
            }
            RivalActivity::Moving(plan) => {
                let target = plan.block;
                self.move_towards(target, falling, game)
            }
        }
    }

    fn move_towards(&mut self, target: Block, falling: Falling, game: &Game) -> Option<Action> {
        // Gravity may have moved the block since the last key, so find the path again.
        let Some(path) = path_to(target, falling, game) else {
            self.activity = RivalActivity::Looking;
            return None;
        };
        let now = game.now();
        let key_ms = key_ms(game);
        let is_last_key = path.len() == 1;
        let locks_at = self.began_at + character(game).block_ms;
        if is_last_key && now < locks_at {
            self.due = locks_at.min(now + KEYS_BETWEEN_CHECKS * key_ms);
            return None;
        }
        let key = path.first().copied();
        let pause = if is_last_key || key == Some(Action::Down) { key_ms / QUICK_KEYS_PER_KEY } else { key_ms };
        self.due = now + pause;
        key
    }
}

fn character(game: &Game) -> &'static Character {
    &CHARACTERS[game.setup.rival as usize - 1]
}

fn key_ms(game: &Game) -> u32 {
    let at_ease = character(game).block_ms / KEYS_PER_BLOCK;
    let hurried = game.fall_ms().max(HURRIED_KEY_MS);
    at_ease.min(hurried)
}

/// Returns 0 for the best placement, and more for a mistake. Every call for the same block gives the same answer.
fn rank_to_play(game: &Game) -> usize {
    let mut random = Random::new(game.setup.seed ^ u64::from(game.setup.rival), game.state().tally.blocks.into());
    let slips = random.below(100) < character(game).slips;
    if slips { 1 + random.below(WORST_SLIP) } else { 0 }
}

/// Starts a beam search for the block in play, or else plans for survival at once.
fn look(game: &Game) -> RivalActivity {
    let nodes = character(game).nodes;
    if nodes > 0
        && let Some(thinker) = Thinker::new(game, &TUNED, nodes)
    {
        return RivalActivity::Thinking(Box::new(thinker));
    }
    plan_to_survive(game, rank_to_play(game)).map_or(RivalActivity::Looking, RivalActivity::Moving)
}

/// Returns a path to the target's cells, preferring the one with the best spin.
fn path_to(target: Block, falling: Falling, game: &Game) -> Option<Vec<Action>> {
    let physics = game.physics();
    let cells = physics.rules.footprint(target);
    let search = Search::new(physics, falling, &MOVES);
    let ways = search.placements.iter().filter(|placement| physics.rules.footprint(placement.block) == cells);
    let best = ways.max_by_key(|placement| placement.spin as u8)?;
    Some(search.path(physics, *best))
}
