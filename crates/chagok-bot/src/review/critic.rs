//! Judges one placement against the player's alternatives, using only what the player could see.
//!
//! People play to survive or to attack, so a placement is an error only if it is costly by both measures.

use super::reason::{self, Reason};
use crate::choice::{Choice, Choices};
use crate::evaluation::{Afterstate, is_losing};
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
const LEAST_COST_TO_SURVIVE: i32 = 500;
const LEAST_COST_TO_ATTACK: i32 = 200;
/// Multiplier for a gap in worth that remains after all visible blocks are placed.
const LASTING_WEIGHT: i32 = 2;
/// Cap on one error's cost, so that a fatal one does not outweigh all the others.
const HIGHEST_COST: i32 = 20_000;
const NODES: usize = 2000;
/// Cost of one beam search node, in search states.
const WORK_A_NODE: usize = 2;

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
        let (cost, safest) = self.cost_to_survive(work)?;
        let reason = reason::find(self.position.physics(), self.lock.block, safest)?;
        let fault = Fault { cost: cost.min(HIGHEST_COST), better: safest, reason };
        if self.is_digging || reason == Reason::EndedTheGame {
            return Some(fault);
        }
        let Some((cost, strongest)) = self.cost_to_attack(work) else { return Some(fault) };
        if cost < LEAST_COST_TO_ATTACK {
            return None;
        }
        // The safest placement often fills the well, so suggest the strongest attack if it avoids the same fault.
        let mends_it = reason::find(self.position.physics(), self.lock.block, strongest) == Some(reason);
        Some(if mends_it { Fault { better: strongest, ..fault } } else { fault })
    }

    /// Returns the survival worth that the placement lost, and the safest alternative. `None` if the loss is small, or
    /// if nothing would have saved the game.
    fn cost_to_survive(&self, work: &mut usize) -> Option<(i32, Block)> {
        let game = &self.position;
        let physics = physics_at_speed(game);
        let choices = Choices::new(physics, &game.setup, game.falling()?, *game.state(), &MOVES);
        *work += choices.all().iter().map(|choice| choice.search.work()).sum::<usize>();
        let candidates = candidates(physics, &choices);
        // Most placements are plainly sound, and need no look ahead.
        if candidates.entries().first()?.worth - Afterstate::of(physics, self.lock.block).worth()
            < LEAST_COST_TO_SURVIVE
        {
            return None;
        }

        let (best, safest) = (candidates.entries().iter().rev())
            .map(|candidate| (choices.choice(candidate.item), choices.placement(candidate.item).block))
            .map(|(choice, block)| (self.worth_ahead(physics, choice, block, work), block))
            .max_by_key(|&(worth, _)| worth)?;
        let played = choices.all().iter().find(|choice| choice.uses_hold == self.lock.turn.used_hold)?;
        let cost = best - self.worth_ahead(physics, played, self.lock.block, work);
        (cost >= LEAST_COST_TO_SURVIVE && !is_losing(best)).then_some((cost, safest))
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
        *work += 2 * NODES * WORK_A_NODE;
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
