//! The solver, a slice at a time, for the element's `solve()` and `survey()`.

use super::effect::Effect;
use super::lobby::Lobby;
use super::world::World;
use crate::bot::choice::Plan;
use crate::bot::solver::{Solver, Verdict};
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::pattern::Pattern;
use crate::engine::setup::Setup;
use crate::json::Value;
use crate::named::Named;
use std::rc::Rc;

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
pub struct Checks(pub Vec<(u32, Solver, Option<Survey>)>);

/// How many of a pattern's queues solve a puzzle.
pub struct Survey {
    setup: Rc<Setup>,
    pattern: Pattern,
    tried: u32,
    solved: u32,
    /// The search gave up on these.
    unknown: u32,
    work: usize,
}

impl Survey {
    /// In search states: under a minute.
    const MAX_WORK: usize = 60_000_000;
    const WORK_FOR_ONE: usize = 1_500_000;
    /// A prime, so that steps of it visit every queue once, and any first few are a fair sample.
    const STRIDE: u64 = 2_654_435_761;

    fn next_search(&self) -> Solver {
        let queue = match self.pattern.count() {
            1 => self.setup.queue.clone(),
            u32::MAX => self.pattern.deal(self.tried.into()),
            count => self.pattern.nth((u64::from(self.tried) * Self::STRIDE % u64::from(count)) as usize),
        };
        Solver::new(&Game::new(Rc::new(Setup { queue, ..(*self.setup).clone() })))
    }

    fn answer(&self) -> Value {
        object! { "queues": self.pattern.count(), "tried": self.tried, "solved": self.solved, "unknown": self.unknown }
    }
}

impl Checks {
    pub fn survey(&mut self, ticket: u32, lobby: &Lobby, world: &mut World) {
        self.end_surveys(world);
        let (setup, pattern) = (lobby.preview.setup.clone(), lobby.attributes.queue.clone());
        let survey = Survey { setup, pattern, tried: 0, solved: 0, unknown: 0, work: 0 };
        self.0.push((ticket, survey.next_search(), Some(survey)));
    }

    /// With what they have found so far.
    pub fn end_surveys(&mut self, world: &mut World) {
        self.0.retain(|(ticket, _, survey)| {
            survey.as_ref().map(|survey| world.cause(Effect::Solved(*ticket, survey.answer()))).is_none()
        });
    }

    /// The newest first, since that is the one that an author is waiting for.
    pub fn work(&mut self, world: &mut World) {
        let Some((ticket, solver, survey)) = self.0.last_mut() else { return };
        let is_overdue = survey.is_some() && solver.states_searched() > Survey::WORK_FOR_ONE;
        let Some(verdict) = solver.work(SLICE).or(is_overdue.then_some(Verdict::GaveUp)) else { return };
        let answer = match (survey, verdict) {
            (Some(survey), verdict) => {
                (survey.tried, survey.work) = (survey.tried + 1, survey.work + solver.states_searched().max(SLICE / 2));
                survey.solved += u32::from(matches!(verdict, Verdict::Solved(_)));
                survey.unknown += u32::from(verdict == Verdict::GaveUp);
                if survey.tried < survey.pattern.count() && survey.work < Survey::MAX_WORK {
                    return *solver = survey.next_search();
                }
                survey.answer()
            }
            (None, Verdict::Solved(plans)) => {
                object! { "status": "solved", "actions": action_names(&all_actions(plans)) }
            }
            (None, verdict) => {
                object! { "status": if verdict == Verdict::GaveUp { "gave-up" } else { "unsolvable" }, "actions": action_names(&[]) }
            }
        };
        world.cause(Effect::Solved(*ticket, answer));
        self.0.pop();
    }
}
