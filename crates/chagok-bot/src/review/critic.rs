//! Judges one placement against the player's alternatives, using only what the player could see.
//!
//! People play to survive or to attack, so a placement is an error only if it is costly by both measures.

use super::reason::{self, Reason};
use crate::choice::{Choice, Choices};
use crate::evaluation::{Afterstate, Features, is_losing};
use crate::placements::MOVES;
use crate::plan::{candidates, physics_at_speed, worth_with_next};
use crate::strategy::TUNED;
use crate::thinker::Thinker;
use chagok_engine::block::{Block, Kind};
use chagok_engine::game::Game;
use chagok_engine::input::Lock;
use chagok_engine::mode::Mode;
use chagok_engine::physics::Physics;
use chagok_engine::setup::Setup;
use std::rc::Rc;

/// Smallest loss of survival worth that counts as an error. Less is a matter of taste.
const MIN_COST_TO_SURVIVE: i32 = 500;
/// The same for attack worth. Half of it is enough against a placement that covers `MANY_CELLS`.
const MIN_COST_TO_ATTACK: i32 = 200;
/// Multiplier for a gap in worth that remains after all visible blocks are placed.
const LASTING_WEIGHT: i32 = 2;
/// Cap on one error's cost, so that a fatal one does not outweigh all the others.
const HIGHEST_COST: i32 = 20_000;
/// Number of covered cells from which a placement is judged more strictly.
pub const MANY_CELLS: i32 = 3;
const NODES: usize = 2000;
/// Cost of one beam search node, in search states.
const WORK_PER_NODE: usize = 2;

/// The blocks that the player could see as a block entered.
pub struct Situation {
    /// The block in play, and then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
}

impl Situation {
    pub fn of(lock: &Lock, setup: &Setup) -> Self {
        let mut state = lock.start;
        let mut queue = Vec::from_iter(state.take_next(setup));
        queue.extend(state.upcoming(setup, setup.rules.previews));
        Self { queue, hold: state.hold }
    }
}

pub struct Fault {
    pub cost: i32,
    pub better: Block,
    pub reason: Reason,
}

pub struct Critic<'a> {
    lock: &'a Lock,
    /// The game as it was when the block entered, with only the visible blocks in its queue.
    position: Game,
    is_digging: bool,
}

impl<'a> Critic<'a> {
    pub fn new(lock: &'a Lock, situation: &Situation, setup: &Setup) -> Self {
        let position = Setup {
            level: lock.level,
            gravity: setup.gravity,
            rows: lock.before.rows().to_vec(),
            queue: situation.queue.clone(),
            hold: situation.hold,
            objective: Some(Rc::default()),
            ..Setup::new(setup.rules.clone(), Mode::Marathon, 0)
        };
        Self { lock, position: Game::new(Rc::new(position)), is_digging: setup.dig_rows() > 0 }
    }

    /// Returns what was wrong with the placement, if anything. Adds the states searched to `work`.
    pub fn find_fault(&self, work: &mut usize) -> Option<Fault> {
        let (cost, safest, reason) = self.explain(&self.safer_placements(work)?)?;
        let fault = Fault { cost: cost.min(HIGHEST_COST), better: safest, reason };
        if self.is_digging || reason == Reason::EndedTheGame {
            return Some(fault);
        }
        let Some((cost, strongest)) = self.cost_to_attack(work) else { return Some(fault) };
        let covers_many = matches!(reason, Reason::Covers(MANY_CELLS..));
        if cost < if covers_many { MIN_COST_TO_ATTACK / 2 } else { MIN_COST_TO_ATTACK } {
            return None;
        }
        // The safest placement often fills the well, so suggest the strongest attack if it avoids the same fault.
        let mends_it = reason::find(self.position.physics(), self.lock.block, strongest) == Some(reason);
        Some(if mends_it { Fault { better: strongest, ..fault } } else { fault })
    }

    /// Picks the alternative to show, with the reason why it is better.
    fn explain(&self, safer: &[(i32, Block)]) -> Option<(i32, Block, Reason)> {
        let against = |&(cost, block): &(i32, Block)| {
            Some((cost, block, reason::find(self.position.physics(), self.lock.block, block)?))
        };
        // The very safest may cover cells too, which the next block would fill. That excuses one covered cell only.
        let covers_several = |(_, _, reason): &(i32, Block, Reason)| matches!(reason, Reason::Covers(2..));
        against(safer.first()?).or_else(|| safer.iter().filter_map(against).find(covers_several))
    }

    /// Returns the alternatives that are much safer, each with the survival worth that was lost, the safest first.
    /// Leaves out those that would not have saved the game.
    fn safer_placements(&self, work: &mut usize) -> Option<Vec<(i32, Block)>> {
        let game = &self.position;
        let physics = physics_at_speed(game);
        let choices = Choices::new(physics, &game.setup, game.falling()?, *game.state(), &MOVES);
        *work += choices.all().iter().map(|choice| choice.search.work()).sum::<usize>();
        let candidates = candidates(physics, &choices);
        // Most placements are plainly sound, and need no look ahead.
        if candidates.entries().first()?.worth - Afterstate::of(physics, self.lock.block).worth() < MIN_COST_TO_SURVIVE
        {
            return None;
        }

        let played = choices.all().iter().find(|choice| choice.uses_hold == self.lock.turn.used_hold)?;
        // A next block that would fill one or two covered cells makes up for them. More than that is left to the
        // beam search to judge, which sees what the repair costs.
        let new_holes =
            Features::of(&Afterstate::of(physics, self.lock.block).grid).holes - Features::of(physics.grid).holes;
        let looks_ahead = new_holes < MANY_CELLS || !Thinker::suits(physics.rules, physics.grid);
        let mut worth_of = |choice, block| {
            if looks_ahead {
                self.worth_ahead(physics, choice, block, work)
            } else {
                Afterstate::of(physics, block).worth()
            }
        };
        let played_worth = worth_of(played, self.lock.block);
        let mut safer: Vec<(i32, Block)> = Vec::new();
        for candidate in candidates.entries() {
            let block = choices.placement(candidate.item).block;
            let worth = worth_of(choices.choice(candidate.item), block);
            let cost = worth - played_worth;
            if cost >= MIN_COST_TO_SURVIVE && !is_losing(worth) {
                safer.insert(safer.partition_point(|&(other, _)| other >= cost), (cost, block));
            }
        }
        Some(safer)
    }

    /// Evaluates a placement together with the best placement of the next or the held block.
    fn worth_ahead(&self, physics: Physics, choice: &Choice, block: Block, work: &mut usize) -> i32 {
        let followers = choice.state.upcoming(&self.position.setup, 1).into_iter().chain(choice.state.hold);
        let worths = followers.map(|next| worth_with_next(physics, block, next, work));
        worths.max().unwrap_or_else(|| Afterstate::of(physics, block).worth())
    }

    /// Returns the attack worth that the placement lost, and the strongest alternative. `None` if the beam search
    /// cannot judge it.
    fn cost_to_attack(&self, work: &mut usize) -> Option<(i32, Block)> {
        let mut free = Thinker::new(&self.position, &TUNED, NODES)?;
        let mut bound = Thinker::new(&self.position, &TUNED, NODES)?.beginning_with(self.lock.block)?;
        *work += 2 * NODES * WORK_PER_NODE;
        if bound.look_for_all_clear() {
            return Some((0, self.lock.block));
        }
        // A repair uses up blocks that could have built something, so the gap counts at every depth, not only the last.
        let mut gaps = vec![free.best_worth() - bound.best_worth()];
        let mut has_more = true;
        while has_more {
            has_more = free.step() | bound.step();
            gaps.push(free.best_worth() - bound.best_worth());
        }
        let on_the_way = gaps.iter().sum::<i32>() / gaps.len() as i32;
        Some((on_the_way.max(LASTING_WEIGHT * gaps.last()?), free.plan(0).block))
    }
}
