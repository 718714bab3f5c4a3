//! The bot's suggested placement for the falling block.

use crate::event::PlayEvent;
use chagok_bot::choice::Plan;
use chagok_bot::plan::plan;
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::Action;

/// Search states spent at once, since a script's `hint()` must return immediately. If a puzzle needs more, the script
/// gets the bot's usual choice, and the outline waits for the full search.
const IMMEDIATE_WORK: usize = 70_000;

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Searching(Box<Solver>),
    Shown(Block),
}

impl Hint {
    /// Starts a hint. Returns the suggested actions, and the event to report unless the search is still running.
    pub fn ask(&mut self, game: &Game) -> (Vec<Action>, Option<PlayEvent>) {
        let mut solver = game.setup.objective.as_ref().map(|_| Box::new(Solver::new(game)));
        let result = solver.as_mut().and_then(|solver| solver.work(IMMEDIATE_WORK));
        let plan = first_step(result.as_ref(), game);
        let event = match solver {
            Some(solver) if result.is_none() => {
                *self = Self::Searching(solver);
                None
            }
            _ => Some(self.show(plan.as_ref())),
        };
        (plan.map(|plan| plan.actions).unwrap_or_default(), event)
    }

    pub fn is_searching(&self) -> bool {
        matches!(self, Self::Searching(_))
    }

    pub fn block(&self) -> Option<Block> {
        if let Self::Shown(block) = self { Some(*block) } else { None }
    }

    /// Searches one slice. Returns the event to report once the search has ended.
    pub fn work(&mut self, game: &Game, budget: usize) -> Option<PlayEvent> {
        let Self::Searching(solver) = self else { return None };
        let result = solver.work(budget)?;
        Some(self.show(first_step(Some(&result), game).as_ref()))
    }

    /// Drops the hint after a hold, unless it is for the kind of block that has just come in.
    pub fn follow_hold(&mut self, game: &Game) {
        let is_for_this_block =
            self.block().zip(game.falling()).is_some_and(|(hinted, now)| hinted.kind == now.block.kind);
        if !is_for_this_block {
            *self = Self::None;
        }
    }

    fn show(&mut self, plan: Option<&Plan>) -> PlayEvent {
        *self = plan.map_or(Self::None, |plan| Self::Shown(plan.block));
        match plan {
            Some(plan) => {
                PlayEvent::Hint { place: plan.block, needs_hold: plan.actions.first() == Some(&Action::Hold) }
            }
            None => PlayEvent::NoHint,
        }
    }
}

/// Returns the solution's first placement, or the bot's usual choice if the solver has no answer.
fn first_step(result: Option<&SolveResult>, game: &Game) -> Option<Plan> {
    match result {
        Some(SolveResult::Solved(plans)) => plans.first().cloned(),
        Some(SolveResult::Unsolvable) => None,
        Some(SolveResult::GaveUp) | None => plan(game),
    }
}
