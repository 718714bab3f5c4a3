//! Runs the solver in time slices for the element's `solve()` and `survey()` methods.

use super::effect::HostRequest;
use super::state::{Solution, SolutionStatus, SurveyReport};
use chagok_base::job::{Job, SLICE};
use chagok_bot::solver::{SolveResult, Solver};
use chagok_engine::game::Game;
use chagok_engine::pattern::Pattern;
use chagok_engine::setup::Setup;
use chagok_page::state::action_names;
use std::rc::Rc;

/// The pending searches. Each works on the puzzle as it was when called, and its ticket identifies that call.
#[derive(Default)]
pub struct Searches {
    open: Vec<ScriptSearch>,
    answers: Vec<HostRequest>,
}

enum ScriptSearch {
    Solve { ticket: u32, solver: Solver },
    Survey { ticket: u32, survey: Survey },
}

impl Searches {
    /// Takes the results and progress reports that have not been sent to the page yet.
    pub fn take_answers(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.answers)
    }

    pub fn solve(&mut self, ticket: u32, setup: Rc<Setup>) {
        self.open.push(ScriptSearch::Solve { ticket, solver: Solver::new(&Game::new(setup)) });
        self.work(SLICE);
    }

    pub fn survey(&mut self, ticket: u32, setup: Rc<Setup>, pattern: Pattern) {
        self.end_surveys();
        let survey = Survey::new(setup, pattern);
        self.answers.push(survey.progress(ticket));
        self.open.push(ScriptSearch::Survey { ticket, survey });
    }

    /// Stops every survey, answering each with what it has found so far.
    pub fn end_surveys(&mut self) {
        for search in &self.open {
            if let ScriptSearch::Survey { ticket, survey } = search {
                self.answers.push(HostRequest::Surveyed { ticket: *ticket, report: survey.report });
            }
        }
        self.open.retain(|search| matches!(search, ScriptSearch::Solve { .. }));
    }
}

impl Job for Searches {
    fn has_work(&self) -> bool {
        !self.open.is_empty()
    }

    /// Works on the newest search first, since that is the one that a puzzle's author is waiting for.
    fn work(&mut self, budget: usize) {
        let answer = match self.open.last_mut() {
            Some(ScriptSearch::Solve { ticket, solver }) => {
                solver.work(budget).map(|result| HostRequest::Solved { ticket: *ticket, solution: solution_of(result) })
            }
            Some(ScriptSearch::Survey { ticket, survey }) => {
                let finished = survey.work(budget);
                self.answers.push(survey.progress(*ticket));
                finished.map(|report| HostRequest::Surveyed { ticket: *ticket, report })
            }
            None => None,
        };
        if let Some(answer) = answer {
            self.answers.push(answer);
            self.open.pop();
        }
    }
}

fn solution_of(result: SolveResult) -> Solution {
    let (status, plans) = match result {
        SolveResult::Solved(plans) => (SolutionStatus::Solved, plans),
        SolveResult::Unsolvable => (SolutionStatus::Unsolvable, Vec::new()),
        SolveResult::GaveUp => (SolutionStatus::GaveUp, Vec::new()),
    };
    Solution { status, actions: plans.iter().flat_map(|plan| action_names(&plan.actions)).collect() }
}

/// A count of how many of a pattern's queues can solve a puzzle.
struct Survey {
    setup: Rc<Setup>,
    pattern: Pattern,
    solver: Solver,
    report: SurveyReport,
    work: usize,
}

impl Survey {
    /// The budget of a whole survey, in search states. Takes under a minute.
    const MAX_WORK: usize = 60_000_000;
    /// The budget of one queue, after which it counts as unknown.
    const WORK_FOR_ONE: usize = 1_500_000;
    /// The step between queue indices.
    /// A prime, so that every queue is visited once and the first few are a fair sample.
    const STRIDE: u64 = 2_654_435_761;

    fn new(setup: Rc<Setup>, pattern: Pattern) -> Self {
        let report = SurveyReport { queues: pattern.count(), ..SurveyReport::default() };
        Self { solver: Self::solver_for(0, &setup, &pattern), setup, pattern, report, work: 0 }
    }

    /// Reports progress as the share of queues tried or of the budget spent, whichever is greater.
    fn progress(&self, ticket: u32) -> HostRequest {
        let of_queues = u64::from(self.report.tried) * 100 / u64::from(self.report.queues);
        let of_work = self.work / (Self::MAX_WORK / 100);
        HostRequest::Surveying { ticket, report: self.report, percent: (of_queues as u32).max(of_work as u32).min(100) }
    }

    /// Works for one slice. Returns the report once the survey is finished.
    fn work(&mut self, budget: usize) -> Option<SurveyReport> {
        let is_overdue = self.solver.states_searched() > Self::WORK_FOR_ONE;
        match self.solver.work(budget) {
            None if !is_overdue => return None,
            None | Some(SolveResult::GaveUp) => self.report.unknown += 1,
            Some(SolveResult::Solved(_)) => self.report.solved += 1,
            Some(SolveResult::Unsolvable) => {}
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
