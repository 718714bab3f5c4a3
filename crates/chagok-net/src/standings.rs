//! Computes a contest's standings by replaying the short codes found in the page's comments, a slice at a time.

use chagok_base::Map;
use chagok_base::job::Job;
use chagok_base::name;
use chagok_base::sorted_set::SortedSet;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::replay::short::{self, Unpacking};
use chagok_engine::setup::Setup;
use serde::Serialize;

/// Cost of one unit of unpacking work, in the bot's search states.
const COST_OF_A_STATE: usize = 2;
/// Characters that can be scanned for a code in the time of one unit of work.
const LETTERS_A_STATE: usize = 16;
/// Work limit for one code. No game played by hand needs this much, so a code that does is left out.
const MOST_WORK_FOR_A_CODE: usize = 4_000_000;

/// What the page has read of the comments so far.
#[derive(Clone, Debug, Default)]
pub struct Comments {
    /// Words that may contain a code, oldest comment first.
    pub words: Vec<String>,
    pub reading: Reading,
}

named! {
    /// How far the page has got in reading the comments.
    #[derive(Default)]
    pub enum Reading {
        /// The page specifies no comments to read.
        #[default]
        Nothing = "nothing",
        Begun = "begun",
        Whole = "whole",
        /// The comments exceed a limit, so only some were read.
        Partial = "partial",
        Failed = "failed",
    }
}

/// One row of the table. The element's `standings()` resolves to a list of these.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub name: String,
    pub score: i64,
    pub lines: u32,
    pub time_ms: u32,
    pub code: String,
}

#[derive(Default)]
pub struct Standings {
    contest: Option<Setup>,
    comments: Comments,
    /// Number of words checked so far.
    progress: usize,
    /// The current word's code, while it is being replayed.
    unpacking: Option<(String, Unpacking)>,
    /// Cache of the result of every word checked so far; `None` for a word with no valid entry.
    results: Map<Option<Standing>>,
    /// Each name's best result, best first.
    table: Vec<Standing>,
    is_stale: bool,
}

/// Returns whether a game qualifies as a contest result: finished, with gravity and without help.
pub fn is_valid_entry(game: &Game) -> bool {
    let is_finished = if game.setup.mode.ranks_by_time() { game.won() } else { game.ending().is_some() };
    is_finished && game.setup.gravity && !game.is_assisted()
}

impl Job for Standings {
    fn has_work(&self) -> bool {
        self.is_stale
    }

    fn work(&mut self, budget: usize) {
        let mut budget = budget / COST_OF_A_STATE;
        while budget > 0 {
            if self.progress == self.comments.words.len() {
                self.draw_up_table();
                return;
            }
            budget = budget.saturating_sub(self.work_on_word(budget));
        }
    }
}

impl Standings {
    pub fn table(&self) -> &[Standing] {
        &self.table
    }

    /// Returns the place, from 1, that a game would take among other players' results. `None` if the table is empty.
    pub fn place_of(&self, game: &Game, own_name: Option<&str>) -> Option<u32> {
        let mode = game.setup.mode;
        let own = mode.sort_key(game.state().tally.score, game.now());
        let others = self.table.iter().filter(|other| Some(other.name.as_str()) != own_name);
        let ahead = others.filter(|other| mode.sort_key(other.score, other.time_ms) <= own).count();
        (!self.table.is_empty()).then_some(ahead as u32 + 1)
    }

    pub fn reading(&self) -> Reading {
        if self.is_stale && self.table.is_empty() { Reading::Begun } else { self.comments.reading }
    }

    pub fn follow_contest(&mut self, contest: Option<&Setup>) {
        if self.contest.as_ref().and_then(Setup::contest_id) != contest.and_then(Setup::contest_id) {
            self.contest = contest.cloned();
            self.results.clear();
            self.table.clear();
            self.begin_again();
        }
    }

    pub fn take_in(&mut self, comments: Comments) {
        let has_new_words = comments.words != self.comments.words;
        self.comments = comments;
        if has_new_words {
            self.begin_again();
        }
    }

    fn begin_again(&mut self) {
        self.progress = 0;
        self.unpacking = None;
        self.is_stale = true;
    }

    /// Works on the current word, and returns the work spent.
    fn work_on_word(&mut self, budget: usize) -> usize {
        let word = &self.comments.words[self.progress];
        let mut work = 1 + word.len() / LETTERS_A_STATE;
        if self.results.contains_key(word) {
            self.progress += 1;
            return work;
        }
        let Some((code, mut unpacking)) = self.unpacking.take().or_else(|| code_for(self.contest.as_ref()?, word))
        else {
            self.finish_word(None);
            return work;
        };
        let before = unpacking.work_done();
        let has_more = unpacking.work(before + budget);
        work += unpacking.work_done() - before;
        match has_more {
            Ok(true) if unpacking.work_done() < MOST_WORK_FOR_A_CODE => self.unpacking = Some((code, unpacking)),
            Ok(false) => self.finish_word(standing_of(&unpacking, code)),
            Ok(true) | Err(_) => self.finish_word(None),
        }
        work
    }

    fn finish_word(&mut self, result: Option<Standing>) {
        self.results.insert(self.comments.words[self.progress].clone(), result);
        self.progress += 1;
    }

    /// Rebuilds the table. Of equal results, the one posted first ranks higher.
    fn draw_up_table(&mut self) {
        let mode = self.contest.as_ref().map_or(Mode::Marathon, |contest| contest.mode);
        let result_at = |place: usize| self.results.get(&self.comments.words[place])?.as_ref();
        let key_of = |place| result_at(place).map(|result| (mode.sort_key(result.score, result.time_ms), place));
        let mut in_order: Vec<_> = (0..self.comments.words.len()).filter_map(key_of).collect();
        in_order.sort_unstable();
        let mut names = SortedSet::default();
        let results = in_order.into_iter().filter_map(|(_, place)| result_at(place));
        self.table = results.filter(|result| names.insert(result.name.as_str())).cloned().collect();
        self.is_stale = false;
    }
}

/// Finds a code for this contest in a word. The contest's id could be copied, so the whole setup must match.
fn code_for(contest: &Setup, word: &str) -> Option<(String, Unpacking)> {
    short::find(word).find_map(|code| {
        let unpacking = Unpacking::begin(code, Some(contest)).ok()?;
        let is_of_contest = Setup { ranked: contest.ranked, ..(*unpacking.run().game().setup).clone() } == *contest;
        is_of_contest.then(|| (code.into(), unpacking))
    })
}

fn standing_of(unpacked: &Unpacking, code: String) -> Option<Standing> {
    let game = unpacked.run().game();
    let tally = game.state().tally;
    is_valid_entry(game).then(|| Standing {
        name: name::clean(unpacked.author()),
        score: tally.score,
        lines: tally.lines,
        time_ms: game.now(),
        code,
    })
}
