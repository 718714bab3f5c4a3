//! Computes the standings of a contest or a Daily by playing short codes back, a slice at a time.

use crate::entry::{Entry, Standing, code_for, moves_hash};
use chagok_base::Map;
use chagok_base::device::Device;
use chagok_base::job::Job;
use chagok_base::name;
use chagok_base::sorted_set::SortedSet;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_engine::replay::short::Unpacking;
use chagok_engine::setup::Setup;
use std::rc::Rc;

/// Cost of one unit of unpacking work, in the bot's search states.
const STATES_PER_WORK_UNIT: usize = 2;
/// Characters that can be scanned for a code in the time of one unit of work.
const CHARS_PER_WORK_UNIT: usize = 16;
/// Work limit for one code. No game played by hand needs this much, so a code that does is left out.
const MAX_WORK_PER_CODE: usize = 4_000_000;

/// What the page has read of the comments so far.
#[derive(Clone, Debug, Default)]
pub struct Comments {
    /// Short codes, oldest comment first.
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
        /// Only some were read: the rest are past a limit, hidden, or on pages that nothing links to.
        Partial = "partial",
        /// The selector matches nothing on the page.
        Missing = "missing",
        Failed = "failed",
    }
}

pub struct Standings {
    device: Rc<dyn Device>,
    contest: Option<Setup>,
    comments: Comments,
    /// Number of words checked so far.
    progress: usize,
    /// The current word's code, while it is being replayed.
    unpacking: Option<(String, Unpacking)>,
    /// Cache of the result of every word checked so far; `None` for a word with no valid entry.
    results: Map<Option<Entry>>,
    /// Each name's best result, best first.
    table: Vec<Standing>,
    is_stale: bool,
    sought: Option<SoughtGame>,
}

/// A game that is looked for in the table by its moves, whatever name it was posted under.
struct SoughtGame {
    id: String,
    /// Unknown until its replay has been given.
    moves_hash: Option<u64>,
}

impl Job for Standings {
    fn has_work(&self) -> bool {
        self.is_stale
    }

    fn work(&mut self, budget: usize) {
        let mut budget = budget / STATES_PER_WORK_UNIT;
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
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self {
            device,
            contest: None,
            comments: Comments::default(),
            progress: 0,
            unpacking: None,
            results: Map::new(),
            table: Vec::new(),
            is_stale: false,
            sought: None,
        }
    }

    pub fn contest(&self) -> Option<&Setup> {
        self.contest.as_ref()
    }

    /// Begins to look for a game, in place of any other. Returns whether it is new, and so `give_replay` is needed.
    pub fn seek_game(&mut self, id: &str) -> bool {
        let is_new = self.sought.as_ref().is_none_or(|sought| sought.id != id);
        if is_new {
            self.sought = Some(SoughtGame { id: id.into(), moves_hash: None });
        }
        is_new
    }

    /// Plays the replay back, if it is of the game that is sought.
    pub fn give_replay(&mut self, id: &str, replay: &Replay) {
        if let Some(sought) = self.sought.as_mut().filter(|sought| sought.id == id) {
            sought.moves_hash = Some(moves_hash(replay.clone()));
        }
    }

    /// Returns the row that holds this game, if it has been sought and its replay given.
    pub fn row_of_game(&self, id: &str) -> Option<&Standing> {
        let moves_hash = self.sought.as_ref().filter(|sought| sought.id == id)?.moves_hash?;
        self.table.iter().find(|row| self.entry_of(row).is_some_and(|entry| entry.moves_hash == moves_hash))
    }

    /// Returns the row of the table that has this name, or one that looks the same.
    pub fn row_named(&self, name: &str) -> Option<&Standing> {
        let key = name::key(name, &*self.device);
        let has_key = |row: &&Standing| self.entry_of(row).is_some_and(|entry| entry.name_key == key);
        self.table.iter().find(has_key).filter(|_| !key.is_empty())
    }

    /// Returns every result that was posted under a row's name, and not only the best.
    pub fn results_beside(&self, row: &Standing) -> impl Iterator<Item = &Standing> {
        let key = self.entry_of(row).map(|entry| &entry.name_key);
        let entries = self.results.values().flatten();
        entries.filter(move |entry| Some(&entry.name_key) == key).map(|entry| &entry.standing)
    }

    pub fn table(&self) -> &[Standing] {
        &self.table
    }

    /// Returns a text that is equal for rows, of any table, whose names look the same.
    pub fn name_key(&self, row: &Standing) -> &str {
        self.entry_of(row).map_or("", |entry| &entry.name_key)
    }

    /// Returns whether a code has been played back, and is a result of this contest.
    pub fn accepts(&self, code: &str) -> bool {
        self.results.get(code).is_some_and(Option::is_some)
    }

    /// Returns the rank, from 1, that a game would take among other players' results. `None` if the table is empty,
    /// or if the player's own row is better.
    pub fn rank_of(&self, game: &Game, own_row: Option<&Standing>) -> Option<u32> {
        let mode = game.setup.mode;
        let own = mode.sort_key(game.state().tally.score, game.now());
        let others = self.table.iter().filter(|&other| Some(other) != own_row);
        let ahead = others.filter(|other| mode.sort_key(other.score, other.time_ms) <= own).count();
        let is_outdone = own_row.is_some_and(|row| mode.sort_key(row.score, row.time_ms) < own);
        (!self.table.is_empty() && !is_outdone).then_some(ahead as u32 + 1)
    }

    pub fn reading(&self) -> Reading {
        if self.is_stale && self.table.is_empty() { Reading::Begun } else { self.comments.reading }
    }

    pub fn follow_contest(&mut self, contest: Option<&Setup>) {
        if self.contest.as_ref() != contest {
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

    fn entry_of(&self, row: &Standing) -> Option<&Entry> {
        self.results.get(&row.code)?.as_ref()
    }

    fn begin_again(&mut self) {
        self.progress = 0;
        self.unpacking = None;
        self.is_stale = true;
    }

    /// Works on the current word, and returns the work spent.
    fn work_on_word(&mut self, budget: usize) -> usize {
        let word = &self.comments.words[self.progress];
        let mut work = 1 + word.len() / CHARS_PER_WORK_UNIT;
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
            Ok(true) if unpacking.work_done() < MAX_WORK_PER_CODE => self.unpacking = Some((code, unpacking)),
            Ok(false) => self.finish_word(Entry::of(&unpacking, code, &*self.device)),
            Ok(true) | Err(_) => self.finish_word(None),
        }
        work
    }

    fn finish_word(&mut self, result: Option<Entry>) {
        self.results.insert(self.comments.words[self.progress].clone(), result);
        self.progress += 1;
    }

    /// Rebuilds the table. A copied game counts only where it was first posted, and of equal results the one posted
    /// first ranks higher.
    fn draw_up_table(&mut self) {
        let mode = self.contest.as_ref().map_or(Mode::Marathon, |contest| contest.mode);
        let mut games = SortedSet::default();
        let entries = self.comments.words.iter().filter_map(|word| self.results.get(word)?.as_ref());
        // A Daily can be shared without a name, and then again with one.
        let goes_first = |entry: &&Entry| mode != Mode::Daily || !entry.name_key.is_empty();
        let entries = entries.clone().filter(goes_first).chain(entries.filter(|entry| !goes_first(entry)));
        let originals = Vec::from_iter(entries.filter(|entry| games.insert(entry.moves_hash)));
        let merit = |entry: &Entry| mode.sort_key(entry.standing.score, entry.standing.time_ms);
        let mut in_order = Vec::from_iter(originals.iter().enumerate().map(|(index, entry)| (merit(entry), index)));
        in_order.sort_unstable();
        let mut names = SortedSet::default();
        let best =
            in_order.into_iter().map(|(_, index)| originals[index]).filter(|entry| names.insert(&*entry.name_key));
        self.table = best.map(|entry| entry.standing.clone()).collect();
        self.is_stale = false;
    }
}
