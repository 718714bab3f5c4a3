//! Takes the codes of a link or a chat, finds each one's table, plays it back, and stores it if it is a result.

use super::collected::{daily_setup, id_of_contest, id_of_day};
use crate::lobby::daily::day_of_blocks;
use chagok_base::Map;
use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_base::sentence::Sentence;
use chagok_engine::replay::short::{self, Unpacking};
use chagok_engine::rules::Rules;
use chagok_engine::setup::Setup;
use chagok_net::standings::{Comments, Standings};
use chagok_profile::tables::{Added, Tables};
use std::collections::VecDeque;
use std::rc::Rc;

/// The cost of reading a code's header, in search states.
const COST_OF_SORTING: usize = 200;
/// The most codes that are judged before they are stored, and that are looked up in one go.
const ROUND: usize = 200;

/// What the page reports while it reads a chat. The chat's own text never leaves the page.
#[derive(Clone, Debug)]
pub enum ChatNews {
    Begun,
    /// Distinct codes, in the order of the chat.
    Codes(Vec<String>),
    Ended {
        damaged: u32,
    },
}

/// What became of a chat's codes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ChatReport {
    pub new: u32,
    pub known: u32,
    /// Those of the known results that the player has removed.
    pub removed: u32,
    pub unreadable: u32,
    pub of_other_games: u32,
    /// Results for which there was no room.
    pub refused: u32,
}

impl ChatReport {
    pub fn sentence(self) -> Sentence {
        let Self { new, known, removed, unreadable, of_other_games, refused } = self;
        if self == Self::default() {
            return sentence!("table.none");
        }
        let more = [
            (removed > 0).then(|| sentence!("table.removed", removed)),
            (of_other_games > 0).then(|| sentence!("table.others", of_other_games)),
            (refused > 0).then(|| sentence!("table.full", refused)),
        ];
        more.into_iter().flatten().fold(sentence!("table.report", new, known, unreadable), Sentence::because)
    }
}

/// The codes that wait for one table.
struct CodeBatch {
    setup: Setup,
    codes: VecDeque<String>,
}

pub struct Collector {
    /// The contest that the chat is read for. Without one, it is read for the Daily.
    contest: Option<Setup>,
    is_reading: bool,
    unsorted: VecDeque<String>,
    batches: Map<CodeBatch>,
    /// A table's id, and the codes that `judge` is playing back for it.
    round: Option<(String, Vec<String>)>,
    judge: Standings,
    report: Option<ChatReport>,
    is_work_untold: bool,
    is_report_untold: bool,
    untold_refusals: u32,
    device: Rc<dyn Device>,
}

impl Job for Collector {
    fn has_work(&self) -> bool {
        !self.unsorted.is_empty() || self.judge.has_work()
    }

    fn work(&mut self, budget: usize) {
        if self.judge.has_work() {
            return self.judge.work(budget);
        }
        let contest = self.contest.clone();
        for _ in 0..budget.div_ceil(COST_OF_SORTING) {
            let Some(code) = self.unsorted.pop_front() else { break };
            self.sort(code, contest.as_ref());
        }
    }
}

impl Collector {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self {
            contest: None,
            is_reading: false,
            unsorted: VecDeque::new(),
            batches: Map::new(),
            round: None,
            judge: Standings::new(device.clone()),
            report: None,
            is_work_untold: false,
            is_report_untold: false,
            untold_refusals: 0,
            device,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading || !self.unsorted.is_empty() || !self.batches.is_empty()
    }

    /// Returns how many of the codes that have been found are still to be judged.
    pub fn codes_left(&self) -> usize {
        let in_batches: usize = self.batches.values().map(|batch| batch.codes.len()).sum();
        self.unsorted.len() + in_batches + self.round.as_ref().map_or(0, |(_, codes)| codes.len())
    }

    /// Returns the counts of the latest chat, so far.
    pub fn report(&self) -> Option<ChatReport> {
        self.report
    }

    pub fn forget_report(&mut self) {
        if !self.is_busy() {
            self.report = None;
        }
    }

    /// Returns true once for a chat that is still being checked.
    pub fn take_work_untold(&mut self) -> bool {
        std::mem::take(&mut self.is_work_untold) && self.is_busy()
    }

    /// Returns what the player has yet to be told, once all codes have been tried: a chat's counts, or that a link's
    /// result found no room.
    pub fn take_outcome(&mut self) -> Option<Sentence> {
        if self.is_busy() {
            return None;
        }
        let refused = std::mem::take(&mut self.untold_refusals);
        let report = self.report.filter(|_| std::mem::take(&mut self.is_report_untold));
        report.map(ChatReport::sentence).or_else(|| (refused > 0).then(|| sentence!("table.full", refused)))
    }

    /// `contest` is the one whose table is on show, if any.
    pub fn hear(&mut self, news: ChatNews, contest: Option<&Setup>) {
        match news {
            ChatNews::Begun => {
                self.forget_report();
                self.report.get_or_insert_default();
                self.contest = contest.cloned();
                self.is_reading = true;
                self.is_work_untold = true;
                self.is_report_untold = true;
            }
            ChatNews::Codes(codes) => self.unsorted.extend(codes),
            ChatNews::Ended { damaged } => {
                self.is_reading = false;
                self.count(|report| report.unreadable += damaged);
            }
        }
    }

    /// Collects the result in a link, if it is of a Daily or of this contest.
    pub fn take_link(&mut self, link: &str, contest: Option<&Setup>) {
        if let Some(code) = short::find(link).next() {
            self.forget_report();
            for contest in contest.map(Some).into_iter().chain([None]) {
                self.sort(code.into(), contest);
            }
        }
    }

    pub(super) fn wanted_table(&self) -> Option<&str> {
        match &self.round {
            Some((id, _)) => Some(id),
            // Sorting comes first, so that each table is written once.
            None if self.is_reading || !self.unsorted.is_empty() => None,
            None => self.batches.last().map(|(id, _)| id.as_str()),
        }
    }

    /// Stores a round that has been judged, and begins the next once its table has been read.
    pub(super) fn follow_store(&mut self, store: &mut Tables) {
        while !self.judge.has_work()
            && let Some(id) = self.wanted_table().map(String::from)
            && store.get(&id).is_some()
        {
            match self.round.take() {
                Some((_, codes)) => self.finish_round(&id, codes, store),
                None => self.begin_round(id, store),
            }
        }
    }

    fn sort(&mut self, code: String, contest: Option<&Setup>) {
        let header = short::find(&code).next().and_then(|code| Unpacking::begin(code, contest).ok());
        let Some(played) = header.as_ref().map(|header| &header.run().game().setup) else {
            return self.count(|report| report.unreadable += 1);
        };
        let table = match contest {
            Some(contest) if contest.contest_id() == played.contest_id() => {
                Some((id_of_contest(contest), contest.clone()))
            }
            Some(_) => None,
            None => day_of_blocks(played, &*self.device).and_then(|day| {
                let rules = Rules::from_source(&played.rules.id).ok()?;
                Some((id_of_day(day, &rules), daily_setup(day, &rules)))
            }),
        };
        let Some((id, setup)) = table else { return self.count(|report| report.of_other_games += 1) };
        match self.batches.get_mut(&id) {
            Some(batch) => batch.codes.push_back(code),
            None => _ = self.batches.insert(id, CodeBatch { setup, codes: [code].into() }),
        }
    }

    fn begin_round(&mut self, id: String, store: &Tables) {
        let (Some(table), Some(batch)) = (store.get(&id), self.batches.get_mut(&id)) else { return };
        let taken = batch.codes.len().min(ROUND);
        let removed = batch.codes.iter().take(taken).filter(|code| table.was_removed(code)).count() as u32;
        let words = Vec::from_iter(batch.codes.drain(..taken).filter(|code| !table.knows(code)));
        self.judge = Standings::new(self.device.clone());
        self.judge.follow_contest(Some(&batch.setup));
        self.judge.take_in(Comments { words: words.clone(), ..Comments::default() });
        self.count(|report| {
            report.known += (taken - words.len()) as u32;
            report.removed += removed;
        });
        self.round = Some((id, words));
    }

    fn finish_round(&mut self, id: &str, mut codes: Vec<String>, store: &mut Tables) {
        let judged = codes.len() as u32;
        codes.retain(|code| self.judge.accepts(code));
        let valid = codes.len() as u32;
        let Added { new, refused } = store.add(id, codes);
        self.untold_refusals += refused;
        self.count(|report| {
            report.new += new;
            report.known += valid - new - refused;
            report.unreadable += judged - valid;
            report.refused += refused;
        });
        self.batches.retain(|_, batch| !batch.codes.is_empty());
    }

    fn count(&mut self, change: impl FnOnce(&mut ChatReport)) {
        self.report.as_mut().map(change);
    }
}
