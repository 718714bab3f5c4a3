//! The bot's advice for the block in play.

use super::speech;
use crate::app::search::SLICE;
use crate::app::world::World;
use crate::bot::choice::Plan;
use crate::bot::plan::plan;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::block::Block;
use crate::engine::game::Game;
use crate::engine::input::Action;

/// A script wants its hint at once. If a puzzle needs more than this, only the outline waits for the solution.
const WORK_AT_ONCE: usize = 70_000;

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Searching(Box<Solver>),
    Shown(Block),
}

impl Hint {
    /// Returns the actions too.
    pub fn ask(game: &Game, world: &mut World) -> (Self, Vec<Action>) {
        let mut solver = game.setup.objective.as_ref().map(|_| Box::new(Solver::new(game)));
        let verdict = solver.as_mut().and_then(|solver| solver.work(WORK_AT_ONCE));
        let plan = first_step(verdict.as_ref(), game);
        let hint = match solver.filter(|_| verdict.is_none()) {
            Some(solver) => Self::Searching(solver),
            None => Self::show(plan.as_ref(), game, world),
        };
        (hint, plan.map(|plan| plan.actions).unwrap_or_default())
    }

    pub fn work(&mut self, game: &Game, world: &mut World) {
        if let Self::Searching(solver) = self
            && let Some(verdict) = solver.work(SLICE)
        {
            *self = Self::show(first_step(Some(&verdict), game).as_ref(), game, world);
        }
    }

    /// Hold brings in another block, and only a hint for that one still stands.
    pub fn after_hold(&mut self, game: &Game) {
        if !matches!((&*self, game.falling()), (Self::Shown(block), Some(falling)) if block.kind == falling.block.kind)
        {
            *self = Self::None;
        }
    }

    fn show(plan: Option<&Plan>, game: &Game, world: &mut World) -> Self {
        let Some(plan) = plan else {
            world.notify(if game.can_undo() { sentence!("hint.lost") } else { sentence!("notice.unsolvable") });
            return Self::None;
        };
        let uses_hold = plan.actions.first() == Some(&Action::Hold);
        if uses_hold {
            world.call_out("hint.hold");
        }
        let place = speech::of_landing(plan.block, game, &world.texts);
        world.announce(&world.texts.fill(if uses_hold { "say.hint-hold" } else { "say.hint" }, &[&place]));
        Self::Shown(plan.block)
    }
}

/// Of the solution, if there is one. If that is not known, the bot's usual choice.
fn first_step(verdict: Option<&Verdict>, game: &Game) -> Option<Plan> {
    match verdict {
        Some(Verdict::Solved(plans)) => plans.first().cloned(),
        Some(Verdict::Unsolvable) => None,
        _ => plan(game),
    }
}
