//! Runs the solver, a slice at a time, for the element's `solve()` and `survey()`.

use super::SLICE;
use crate::app::host::effect::HostRequest;
use crate::app::host::outbox::Outbox;
use crate::app::host::state::{Solution, SolutionStatus, SurveyReport, action_names};
use chagok_bot::solver::{Solver, Verdict};
use chagok_engine::game::Game;
use chagok_engine::pattern::Pattern;
use chagok_engine::setup::Setup;
use std::rc::Rc;

/// Each call gets the answer for the puzzle as it was then. Its ticket tells the page which call that is.
#[derive(Default)]
pub struct Searches(Vec<Search>);

enum Search {
    Solve { ticket: u32, solver: Solver },
    Survey { ticket: u32, survey: Survey },
}

impl Searches {
    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn solve(&mut self, ticket: u32, setup: Rc<Setup>, outbox: &mut Outbox) {
        self.0.push(Search::Solve { ticket, solver: Solver::new(&Game::new(setup)) });
        self.work(outbox);
    }

    pub fn survey(&mut self, ticket: u32, setup: Rc<Setup>, pattern: Pattern, outbox: &mut Outbox) {
        self.end_surveys(outbox);
        let survey = Survey::new(setup, pattern);
        outbox.ask(survey.progress(ticket));
        self.0.push(Search::Survey { ticket, survey });
    }

    /// Each answers with what it has found so far.
    pub fn end_surveys(&mut self, outbox: &mut Outbox) {
        for search in &self.0 {
            if let Search::Survey { ticket, survey } = search {
                outbox.ask(HostRequest::Surveyed { ticket: *ticket, report: survey.report });
            }
        }
        self.0.retain(|search| matches!(search, Search::Solve { .. }));
    }

    /// The newest goes first, since that is the one that an author is waiting for.
    pub fn work(&mut self, outbox: &mut Outbox) {
        let answer = match self.0.last_mut() {
            Some(Search::Solve { ticket, solver }) => solver
                .work(SLICE)
                .map(|verdict| HostRequest::Solved { ticket: *ticket, solution: solution_of(verdict) }),
            Some(Search::Survey { ticket, survey }) => {
                let finished = survey.work();
                outbox.ask(survey.progress(*ticket));
                finished.map(|report| HostRequest::Surveyed { ticket: *ticket, report })
            }
            None => None,
        };
        if let Some(answer) = answer {
            outbox.ask(answer);
            self.0.pop();
        }
    }
}

fn solution_of(verdict: Verdict) -> Solution {
    let (status, plans) = match verdict {
        Verdict::Solved(plans) => (SolutionStatus::Solved, plans),
        Verdict::Unsolvable => (SolutionStatus::Unsolvable, Vec::new()),
        Verdict::GaveUp => (SolutionStatus::GaveUp, Vec::new()),
    };
    Solution { status, actions: plans.iter().flat_map(|plan| action_names(&plan.actions)).collect() }
}

/// It finds how many of a pattern's queues solve a puzzle.
struct Survey {
    setup: Rc<Setup>,
    pattern: Pattern,
    solver: Solver,
    report: SurveyReport,
    work: usize,
}

impl Survey {
    /// This many search states take under a minute.
    const MAX_WORK: usize = 60_000_000;
    const WORK_FOR_ONE: usize = 1_500_000;
    /// It is a prime, so that steps of it visit every queue once, and any first few are a fair sample.
    const STRIDE: u64 = 2_654_435_761;

    fn new(setup: Rc<Setup>, pattern: Pattern) -> Self {
        let report = SurveyReport { queues: pattern.count(), ..SurveyReport::default() };
        Self { solver: Self::solver_for(0, &setup, &pattern), setup, pattern, report, work: 0 }
    }

    /// It ends when either the queues or its patience do.
    fn progress(&self, ticket: u32) -> HostRequest {
        let of_queues = u64::from(self.report.tried) * 100 / u64::from(self.report.queues);
        let of_work = self.work / (Self::MAX_WORK / 100);
        HostRequest::Surveying { ticket, report: self.report, percent: (of_queues as u32).max(of_work as u32).min(100) }
    }

    /// Returns the report once it is finished.
    fn work(&mut self) -> Option<SurveyReport> {
        let is_overdue = self.solver.states_searched() > Self::WORK_FOR_ONE;
        match self.solver.work(SLICE) {
            None if !is_overdue => return None,
            None | Some(Verdict::GaveUp) => self.report.unknown += 1,
            Some(Verdict::Solved(_)) => self.report.solved += 1,
            Some(Verdict::Unsolvable) => {}
        }
        self.report.tried += 1;
        self.work += self.solver.states_searched().max(SLICE / 2);
        if self.report.tried == self.report.queues || self.work >= Self::MAX_WORK {
            return Some(self.report);
        }
        self.solver = Self::solver_for(self.report.tried, &self.setup, &self.pattern);
        None
    }

    fn solver_for(number: u32, setup: &Setup, pattern: &Pattern) -> Solver {
        let queue = match pattern.count() {
            1 => setup.queue.clone(),
            u32::MAX => pattern.deal(number.into()),
            count => pattern.nth((u64::from(number) * Self::STRIDE % u64::from(count)) as usize),
        };
        Solver::new(&Game::new(Rc::new(Setup { queue, ..setup.clone() })))
    }
}
