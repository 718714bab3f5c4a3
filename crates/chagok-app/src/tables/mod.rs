//! The tables that a browser collects from links and chats: those of the Daily, and of a contest that reads no comments.
//!
//! The profile stores their codes, and `chagok-net` judges those as it does a contest's comments.

mod collected;
pub mod collector;
pub mod drawer;
pub mod leaderboard;
pub mod own_best;

use chagok_base::calendar::week_of;
use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_net::standings::Standings;
use chagok_play::rival_games::RivalGames;
use chagok_profile::tables::Tables;
pub use collected::Collected;
use collected::daily_setup;
use collector::Collector;
use drawer::Drawer;
use std::rc::Rc;

/// Which of the Daily's tables are wanted.
#[derive(Clone, PartialEq)]
pub struct WantedDays {
    pub day: i64,
    pub rules: Rc<Rules>,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    Day,
    DayWithRivals,
    Week,
}

/// The tables that are on show or that a script waits for, and the work of adding to them.
pub struct OpenTables {
    pub collector: Collector,
    pub drawer: Drawer,
    contest: Option<Collected>,
    wanted: Option<WantedDays>,
    days: Vec<(i64, Collected)>,
    /// Kept after the panel has closed, since the player comes back to the same day after each race.
    rivals: Option<RivalGames>,
    device: Rc<dyn Device>,
}

impl OpenTables {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self {
            collector: Collector::new(device.clone()),
            drawer: Drawer::Closed,
            contest: None,
            wanted: None,
            days: Vec::new(),
            rivals: None,
            device,
        }
    }

    pub fn contest(&self) -> Option<&Collected> {
        self.contest.as_ref()
    }

    pub fn days(&self) -> &[(i64, Collected)] {
        &self.days
    }

    /// Returns the day's table in the Daily's panel, and elsewhere the contest's.
    pub fn on_show(&self, is_daily: bool) -> Option<&Collected> {
        if is_daily { self.days.first().map(|(_, table)| table) } else { self.contest() }
    }

    pub fn rivals(&self) -> Option<&RivalGames> {
        self.rivals.as_ref().filter(|_| self.wanted.as_ref().is_some_and(|wanted| wanted.span == Span::DayWithRivals))
    }

    /// Returns whether every table has been read and judged, with all results that were on their way.
    pub fn is_settled(&self) -> bool {
        !self.collector.is_busy() && self.all().all(Collected::is_settled)
    }

    pub fn follow_contest(&mut self, contest: Option<&Setup>) {
        if self.contest.as_ref().map(Collected::setup) != contest {
            self.contest = contest.map(|contest| Collected::of_contest(contest, &self.device));
            self.drawer = Drawer::Closed;
        }
    }

    pub fn follow_days(&mut self, wanted: Option<WantedDays>) {
        if wanted == self.wanted {
            return;
        }
        self.days.clear();
        if let Some(WantedDays { day, rules, span }) = &wanted {
            let days = if *span == Span::Week { week_of(*day) } else { *day..*day + 1 };
            self.days.extend(days.map(|day| (day, Collected::of_day(day, rules, &self.device))));
            let setup = daily_setup(*day, rules);
            if *span == Span::DayWithRivals && self.rivals.as_ref().is_none_or(|rivals| *rivals.setup() != setup) {
                self.rivals = Some(RivalGames::new(setup));
            }
        }
        self.wanted = wanted;
        // What was about to be shared or removed is no longer on show.
        if matches!(self.drawer, Drawer::Sharing(_) | Drawer::Removing { .. }) {
            self.drawer = Drawer::Closed;
        }
    }

    /// Stores what the collector has judged, asks for the tables that are needed, and takes in their changes.
    pub fn follow_store(&mut self, store: &mut Tables) {
        self.collector.follow_store(store);
        store.want(&Vec::from_iter(self.all().map(Collected::id).chain(self.collector.wanted_table())));
        for table in self.all_mut() {
            table.follow_store(store);
        }
    }

    /// Returns the standings of each table, with its day if it is a Daily's.
    pub fn standings_mut(&mut self) -> impl Iterator<Item = (Option<i64>, &mut Standings)> {
        let of_contest = self.contest.iter_mut().map(|table| (None, table.standings_mut()));
        of_contest.chain(self.days.iter_mut().map(|(day, table)| (Some(*day), table.standings_mut())))
    }

    pub fn next_job(&mut self) -> Option<&mut dyn Job> {
        let shows_rivals = self.rivals().is_some();
        let tables = self.contest.iter_mut().chain(self.days.iter_mut().map(|(_, table)| table));
        let rivals = self.rivals.iter_mut().filter(|_| shows_rivals).map(|rivals| rivals as &mut dyn Job);
        let mut jobs = tables.map(Collected::job).chain(rivals).chain([&mut self.collector as &mut dyn Job]);
        jobs.find(|job| job.has_work())
    }

    fn all(&self) -> impl Iterator<Item = &Collected> {
        self.contest.iter().chain(self.days.iter().map(|(_, table)| table))
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Collected> {
        self.contest.iter_mut().chain(self.days.iter_mut().map(|(_, table)| table))
    }
}
