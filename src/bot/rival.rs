//! The bot in the second seat of a match. It thinks a little at a time, and moves as a person would, key by key.

use super::choice::Plan;
use super::placements::{MOVES, Search};
use super::plan::plan_to_survive;
use super::strategy::TUNED;
use super::thinker::Thinker;
use crate::engine::dealer::Random;
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::setup::RIVALS;

struct Character {
    block_ms: u32,
    /// With none, it only tries to survive.
    nodes: usize,
    /// How many placements in a hundred are not its best.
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
/// A block's time would allow this many keys, so that most blocks wait a moment before they drop.
const KEYS_A_BLOCK: u32 = 9;

#[derive(Default)]
enum Doing {
    #[default]
    Looking,
    Thinking(Box<Thinker>),
    Moving(Plan),
}

#[derive(Default)]
pub struct Rival {
    due: u32,
    doing: Doing,
    /// How many blocks were locked when it began on this one, and when that was.
    began: (u32, u32),
}

impl Rival {
    /// Returns when it next wants a turn, in the game's time.
    pub fn due(&self) -> u32 {
        self.due
    }

    /// One slice of thought, or one key.
    pub fn take_turn(&mut self, game: &Game) -> Option<Action> {
        let (character, now, blocks) =
            (&CHARACTERS[game.setup.rival as usize - 1], game.now(), game.progress().tally.blocks);
        let key_ms = (character.block_ms / KEYS_A_BLOCK).min(game.fall_ms().max(60));
        self.due = now + BETWEEN_THOUGHTS_MS;
        let Some(falling) = game.falling() else {
            (self.doing, self.due) = (Doing::Looking, game.deadline().unwrap_or(now + 100).max(self.due));
            return None;
        };
        if self.began.0 != blocks {
            (self.doing, self.began) = (Doing::Looking, (blocks, now));
        }
        let mut random = Random::new(game.setup.seed ^ u64::from(game.setup.rival), blocks.into());
        let rank = if random.below(100) < character.slips { 1 + random.below(4) } else { 0 };
        match &mut self.doing {
            Doing::Looking => {
                let thinker = Some(character.nodes)
                    .filter(|&nodes| nodes > 0)
                    .and_then(|nodes| Thinker::new(game, &TUNED, nodes));
                self.doing = match thinker {
                    Some(thinker) => Doing::Thinking(Box::new(thinker)),
                    None => Doing::Moving(plan_to_survive(game, rank)?),
                };
            }
            Doing::Thinking(thinker) => {
                if rank > 0 || !thinker.step() {
                    self.doing = Doing::Moving(thinker.plan(rank));
                }
            }
            Doing::Moving(plan) if plan.actions.first() == Some(&Action::Hold) => {
                self.due = now + key_ms;
                return Some(plan.actions.remove(0));
            }
            Doing::Moving(plan) => {
                // Gravity has moved the block since the last key, so the way is found afresh. A spin is worth more.
                let (physics, wanted) = (game.physics(), game.rules().footprint(plan.block));
                let search = Search::new(physics, falling, &MOVES);
                let places = search.placements.iter().filter(|place| game.rules().footprint(place.block) == wanted);
                let Some(&place) = places.max_by_key(|place| place.spin as u8) else {
                    self.doing = Doing::Looking;
                    return None;
                };
                let (path, locks_at) = (search.path(physics, place), self.began.1 + character.block_ms);
                if path.len() == 1 && now < locks_at {
                    self.due = locks_at.min(now + 4 * key_ms);
                    return None;
                }
                self.due =
                    now + if path.len() == 1 || path.first() == Some(&Action::Down) { key_ms / 6 } else { key_ms };
                return path.first().copied();
            }
        }
        None
    }
}
