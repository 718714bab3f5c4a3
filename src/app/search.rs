//! The solver, a slice at a time, for the element's `solve()`.

use super::effect::Effect;
use super::world::World;
use crate::bot::plan::Plan;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::input::Action;
use crate::json::Value;
use crate::named::Named;

/// Search states between two returns to the page: about ten milliseconds.
pub const SLICE: usize = 16_000;

pub fn action_names(actions: &[Action]) -> Value {
    Value::List(actions.iter().map(|action| action.name().into()).collect())
}

pub fn all_actions(plans: Vec<Plan>) -> Vec<Action> {
    plans.into_iter().flat_map(|plan| plan.actions).collect()
}

/// Each call gets the answer for the puzzle as it was then.
#[derive(Default)]
pub struct Checks(pub Vec<(u32, Solver)>);

impl Checks {
    /// The newest first, since that is the one that an author is waiting for.
    pub fn work(&mut self, world: &mut World) {
        let Some((ticket, solver)) = self.0.last_mut() else { return };
        let (status, actions) = match solver.work(SLICE) {
            None => return,
            Some(Verdict::Solved(plans)) => ("solved", all_actions(plans)),
            Some(Verdict::Unsolvable) => ("unsolvable", Vec::new()),
            Some(Verdict::GaveUp) => ("gave-up", Vec::new()),
        };
        world.cause(Effect::Solved(*ticket, object! { "status": status, "actions": action_names(&actions) }));
        self.0.pop();
    }
}
