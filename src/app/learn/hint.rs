//! A hint is the bot's advice for the block in play.

use super::SLICE;
use crate::app::host::context::Context;
use crate::app::host::outbox::Topic;
use crate::app::play::speech;
use chagok_bot::choice::Plan;
use chagok_bot::plan::plan;
use chagok_bot::solver::{Solver, Verdict};
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::Action;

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
    /// Returns the actions that follow the advice.
    pub fn ask(&mut self, game: &Game, cx: &mut Context) -> Vec<Action> {
        let mut solver = game.setup.objective.as_ref().map(|_| Box::new(Solver::new(game)));
        let verdict = solver.as_mut().and_then(|solver| solver.work(WORK_AT_ONCE));
        let plan = first_step(verdict.as_ref(), game);
        *self = match solver {
            Some(solver) if verdict.is_none() => Self::Searching(solver),
            _ => Self::show(plan.as_ref(), game, cx),
        };
        plan.map(|plan| plan.actions).unwrap_or_default()
    }

    pub fn is_searching(&self) -> bool {
        matches!(self, Self::Searching(_))
    }

    pub fn block(&self) -> Option<Block> {
        if let Self::Shown(block) = self { Some(*block) } else { None }
    }

    pub fn work(&mut self, game: &Game, cx: &mut Context) {
        if let Self::Searching(solver) = self
            && let Some(verdict) = solver.work(SLICE)
        {
            *self = Self::show(first_step(Some(&verdict), game).as_ref(), game, cx);
        }
    }

    /// Hold brings in another block, and only a hint for that one still stands.
    pub fn follow_hold(&mut self, game: &Game) {
        let is_for_this_block =
            self.block().zip(game.falling()).is_some_and(|(hinted, now)| hinted.kind == now.block.kind);
        if !is_for_this_block {
            *self = Self::None;
        }
    }

    fn show(plan: Option<&Plan>, game: &Game, cx: &mut Context) -> Self {
        let Some(plan) = plan else {
            if game.can_undo() {
                cx.outbox.notify_of(Topic::DeadEnd, sentence!("hint.lost"));
            } else {
                cx.outbox.notify(sentence!("notice.unsolvable"));
            }
            return Self::None;
        };
        let place = speech::of_landing(plan.block, game, &cx.texts);
        if plan.actions.first() == Some(&Action::Hold) {
            cx.outbox.call_out(cx.texts.get("hint.hold"));
            cx.outbox.announce(cx.texts.fill("say.hint-hold", &[&place]));
        } else {
            cx.outbox.announce(cx.texts.fill("say.hint", &[&place]));
        }
        Self::Shown(plan.block)
    }
}

/// Where it is not known whether there is a solution, the bot's usual choice stands in.
fn first_step(verdict: Option<&Verdict>, game: &Game) -> Option<Plan> {
    match verdict {
        Some(Verdict::Solved(plans)) => plans.first().cloned(),
        Some(Verdict::Unsolvable) => None,
        Some(Verdict::GaveUp) | None => plan(game),
    }
}
