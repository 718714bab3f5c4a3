//! Schedules background jobs: one slice of the most urgent job at a time, yielding to the browser in between.

use super::App;
use crate::page::effect::HostRequest;
use chagok_base::job::{Job, SLICE};

impl App {
    /// Sends finished results to the page, and requests another slice if any work is left.
    pub(super) fn schedule(&mut self) {
        for answer in self.searches.take_answers() {
            self.outbox.ask(answer);
        }
        if !self.standings_tickets.is_empty()
            && let Some(rows) = self.standings_for_script().map(<[_]>::to_vec)
        {
            for ticket in self.standings_tickets.drain(..) {
                self.outbox.ask(HostRequest::Standings { ticket, rows: rows.clone() });
            }
        }
        let awaits_deal = self.lobby.has_work() && self.stage.screen().is_start();
        if !awaits_deal && self.finder.take_readiness() {
            self.outbox.ask(HostRequest::Ready);
        }
        if !self.is_slice_scheduled && self.next_job().is_some() {
            self.is_slice_scheduled = true;
            self.outbox.ask(HostRequest::Yield);
        }
    }

    pub(super) fn run_slice(&mut self) {
        self.is_slice_scheduled = false;
        if let Some(job) = self.next_job() {
            job.work(SLICE);
        }
    }

    fn next_job(&mut self) -> Option<&mut dyn Job> {
        // Verifying standings could delay input, so it waits during play unless a script has asked for them.
        let may_rank = !self.stage.screen().takes_game_keys() || !self.standings_tickets.is_empty();
        let [game, panel] = self.stage.jobs();
        let standings: Option<&mut dyn Job> = if may_rank { Some(&mut self.standings) } else { None };
        let tables = self.tables.next_job().filter(|_| may_rank);
        let by_priority = [game, panel, Some(&mut self.lobby), standings, tables, Some(&mut self.searches)];
        by_priority.into_iter().flatten().find(|job| job.has_work())
    }
}
