//! One stored table, with the standings that its codes give.

use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_engine::daily;
use chagok_engine::mode::Mode;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_net::standings::{Comments, Reading, Standings};
use chagok_profile::tables::Tables;
use std::rc::Rc;

pub struct Collected {
    id: String,
    setup: Setup,
    standings: Standings,
    /// The store's revision when the codes were last taken from it.
    revision: Option<u32>,
}

/// Returns the setup that a result of this day must have.
pub fn daily_setup(day: i64, rules: &Rc<Rules>) -> Setup {
    Setup::new(rules.clone(), Mode::Daily, daily::seed(day))
}

pub fn id_of_day(day: i64, rules: &Rules) -> String {
    format!("daily-{day}-{}", rules.id)
}

pub fn id_of_contest(contest: &Setup) -> String {
    format!("contest-{:x}", contest.contest_id().unwrap_or(0))
}

impl Collected {
    pub fn of_contest(contest: &Setup, device: &Rc<dyn Device>) -> Self {
        Self::new(id_of_contest(contest), contest.clone(), device)
    }

    pub fn of_day(day: i64, rules: &Rc<Rules>, device: &Rc<dyn Device>) -> Self {
        Self::new(id_of_day(day, rules), daily_setup(day, rules), device)
    }

    fn new(id: String, setup: Setup, device: &Rc<dyn Device>) -> Self {
        let mut standings = Standings::new(device.clone());
        standings.follow_contest(Some(&setup));
        Self { id, setup, standings, revision: None }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    pub fn standings_mut(&mut self) -> &mut Standings {
        &mut self.standings
    }

    pub fn is_settled(&self) -> bool {
        self.revision.is_some() && !self.standings.has_work()
    }

    pub fn job(&mut self) -> &mut dyn Job {
        &mut self.standings
    }

    pub fn follow_store(&mut self, store: &Tables) {
        if self.revision != Some(store.revision())
            && let Some(table) = store.get(&self.id)
        {
            self.revision = Some(store.revision());
            self.standings.take_in(Comments { words: table.codes(), reading: Reading::Whole });
        }
    }

    /// Removes a row, with every other result under its name, since the next best would take its place.
    pub fn remove_row(&self, code: &str, store: &mut Tables) {
        let Some(row) = self.standings.table().iter().find(|row| row.code == code) else { return };
        store.remove(&self.id, &Vec::from_iter(self.standings.results_beside(row).map(|result| result.code.clone())));
    }
}
