//! One rank list: the top ten of a rule set and mode, and a history of its latest results.

use chagok_base::Map;
use chagok_base::device::DAY_MS;
use chagok_base::game_id::is_game_id;
use chagok_base::name;
use chagok_base::named::Named;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use chagok_engine::setup::Setup;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const CONTEST: &str = "contest-";
/// Separator between a rule set's id and a sprint's length, as in `modern+20`.
const LENGTH_SEPARATOR: char = '+';
const TOP: usize = 10;
const MAX_HISTORY: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct ListId {
    /// A rule set's id, perhaps with a sprint's length, or else `contest-` and a contest's id.
    pub rules: String,
    pub mode: Mode,
}

impl ListId {
    pub fn of(game: &Game) -> Self {
        Self::of_setup(&game.setup)
    }

    /// Returns the list for a setup. Each contest has its own list, and so does each length of sprint.
    pub fn of_setup(setup: &Setup) -> Self {
        let rules = match (setup.contest_id(), setup.own_line_goal()) {
            (Some(id), _) => format!("{CONTEST}{id:08x}"),
            (None, Some(lines)) => format!("{}{LENGTH_SEPARATOR}{lines}", setup.rules.id),
            (None, None) => setup.rules.id.clone(),
        };
        Self { rules, mode: setup.mode }
    }

    /// Returns the title that a setup's list is stored with: the contest's, or else the rule set's name.
    pub fn name_for(setup: &Setup) -> &str {
        setup.contest.as_ref().map_or(&setup.rules.name, |contest| &contest.title)
    }

    pub fn is_of_contest(&self) -> bool {
        self.rules.starts_with(CONTEST)
    }

    /// Returns `rules` without a sprint's length. The length is stored with the rules, but shown with the mode.
    pub fn bare_rules(&self) -> &str {
        self.rules.split(LENGTH_SEPARATOR).next().unwrap_or_default()
    }

    pub fn mode_and_length(&self) -> String {
        format!("{}{}", self.mode.name(), &self.rules[self.bare_rules().len()..])
    }

    /// Returns the list of the same mode and length under other rules. A contest has only its own length.
    pub fn with_rules(&self, bare_rules: &str) -> Self {
        let length = if bare_rules.starts_with(CONTEST) { "" } else { &self.rules[self.bare_rules().len()..] };
        Self { rules: format!("{bare_rules}{length}"), mode: self.mode }
    }

    pub fn with_mode_and_length(&self, text: &str) -> Option<Self> {
        let (mode, length) = text.split_at(text.find(LENGTH_SEPARATOR).unwrap_or(text.len()));
        Some(Self { rules: format!("{}{length}", self.bare_rules()), mode: Mode::parse(mode)? })
    }

    /// Returns the lines to clear, if the mode has such a goal. `None` for a contest, whose id does not record it.
    pub fn line_goal(&self) -> Option<u32> {
        let own = self.rules.split_once(LENGTH_SEPARATOR).and_then(|(_, lines)| lines.parse().ok());
        own.or(self.mode.line_goal()).filter(|_| !self.is_of_contest())
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let (rules, mode) = key.split_once('/')?;
        Some(Self { rules: rules.into(), mode: Mode::parse(mode)? })
    }

    pub fn key(&self) -> String {
        format!("{}/{}", self.rules, self.mode.name())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RankEntry {
    /// The id of the game, and of its replay.
    pub id: String,
    pub name: String,
    /// Number of renames. The name with more wins a merge.
    edits: u32,
    pub score: i64,
    pub lines: u32,
    pub level: u32,
    pub time_ms: u32,
    pub date: i64,
    /// The day of a Daily's blocks. Omitted when it is the UTC day of `date`.
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<i64>,
}

impl RankEntry {
    pub fn new(id: &str, game: &Game, name: &str, date: i64, day: i64) -> Self {
        let tally = game.state().tally;
        let entry = Self {
            id: id.into(),
            name: name.into(),
            edits: 0,
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            time_ms: game.now(),
            date,
            day: (game.setup.mode == Mode::Daily).then_some(day),
        };
        entry.tidied()
    }

    /// Returns the entry's day, counted from 1970.
    pub fn day(&self) -> i64 {
        self.day.unwrap_or(self.date.div_euclid(DAY_MS))
    }

    /// Returns the value that this mode ranks by: the time or the score.
    pub fn stat(&self, mode: Mode) -> i64 {
        if mode.ranks_by_time() { self.time_ms.into() } else { self.score }
    }

    fn tidied(self) -> Self {
        let day = self.day.filter(|&day| day != self.date.div_euclid(DAY_MS));
        Self { name: name::clean(&self.name), day, ..self }
    }

    fn point(&self, mode: Mode) -> Point {
        Point { id: self.id.clone(), date: self.date, stat: self.stat(mode) }
    }

    /// Orders two entries of one game, which may have ended differently in two places. The greater is kept.
    fn precedence(&self, mode: Mode) -> impl Ord {
        let ending = (mode.sort_key(self.score, self.time_ms), self.date, self.time_ms);
        (Reverse(ending), self.edits, self.name.as_str())
    }

    fn group(&self, mode: Mode) -> Reverse<i64> {
        group_of(mode, self.day())
    }

    /// Returns the sort key, least first. Of equal results the earlier comes first, and the id breaks any remaining tie
    /// the same way in every tab.
    fn order(&self, mode: Mode) -> (Reverse<i64>, i64, i64, &str) {
        (self.group(mode), mode.sort_key(self.score, self.time_ms), self.date, &self.id)
    }
}

/// One counted result in a list's history, for the chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(String, i64, i64)", into = "(String, i64, i64)")]
pub struct Point {
    pub id: String,
    pub date: i64,
    pub stat: i64,
}

impl From<(String, i64, i64)> for Point {
    fn from((id, date, stat): (String, i64, i64)) -> Self {
        Self { id, date, stat }
    }
}

impl From<Point> for (String, i64, i64) {
    fn from(point: Point) -> Self {
        (point.id, point.date, point.stat)
    }
}

/// A list's entries and history. The mode is part of the list's storage key, so methods take it as an argument.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankList {
    /// The rule set's name, or the contest's title.
    title: String,
    /// Number of times that the list was cleared. A merge keeps only the entries of the latest round.
    round: u32,
    entries: Vec<RankEntry>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    history: Vec<Point>,
}

impl RankList {
    pub fn new(title: &str) -> Self {
        Self { title: name::clean(title), round: 0, entries: Vec::new(), history: Vec::new() }
    }

    /// Validates and re-sorts a list from storage, which may have been edited by hand.
    pub fn checked(self, mode: Mode) -> Option<Self> {
        let are_entries_valid = self.entries.iter().all(|entry| is_game_id(&entry.id) && entry.score >= 0);
        if !are_entries_valid || self.history.iter().any(|point| point.stat < 0) {
            return None;
        }
        let mut list = Self { round: self.round, ..Self::new(&self.title) };
        list.unite(Self { entries: self.entries.into_iter().map(RankEntry::tidied).collect(), ..self }, mode);
        Some(list)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Returns the entries, best first. A Daily list is grouped by day, latest first.
    pub fn entries(&self) -> &[RankEntry] {
        &self.entries
    }

    /// Returns the top ten. `day` matters only in a Daily list.
    pub fn top(&self, mode: Mode, day: i64) -> &[RankEntry] {
        let group = group_of(mode, day);
        let start = self.entries.partition_point(|entry| entry.group(mode) < group);
        let end = self.entries.partition_point(|entry| entry.group(mode) <= group);
        &self.entries[start..end]
    }

    /// Returns the best score or time among the entries and the history, of any day.
    pub fn best_stat(&self, mode: Mode) -> Option<i64> {
        let of_history = self.history.iter().map(|point| point.stat);
        let stats = self.entries.iter().map(|entry| entry.stat(mode)).chain(of_history);
        if mode.ranks_by_time() { stats.min() } else { stats.max() }
    }

    /// Returns the latest results, oldest first, including entries from before a history was kept.
    pub fn history(&self, mode: Mode) -> Vec<Point> {
        let mut history = self.history.clone();
        for entry in &self.entries {
            if history.len() < MAX_HISTORY || entry.id > history[0].id {
                add_point(&mut history, entry.point(mode), mode);
            }
        }
        history
    }

    pub fn ids_in_history(&self) -> impl Iterator<Item = &String> {
        self.history.iter().map(|point| &point.id)
    }

    /// Adds a result. If the game is already in the list, the better of its two endings stays.
    pub fn add_result(&mut self, entry: RankEntry, mode: Mode) {
        add_point(&mut self.history, entry.point(mode), mode);
        let known = self.entries.iter().position(|known| known.id == entry.id);
        match known.map(|index| self.entries.remove(index)) {
            Some(known) if known.precedence(mode) > entry.precedence(mode) => self.add_entry(known, mode),
            _ => self.add_entry(entry, mode),
        }
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id && entry.name != name) {
            entry.name = name.into();
            entry.edits = entry.edits.saturating_add(1);
        }
    }

    /// Adopts the round of `other`, so that merging the two keeps the entries of both.
    pub fn take_round_of(&mut self, other: Option<&Self>) {
        self.round = other.map_or(0, |other| other.round);
    }

    /// Removes and returns the entries on show, with their history: one day of a Daily list, or all of any other.
    pub fn clear(&mut self, mode: Mode, day: i64) -> Self {
        self.round = self.round.saturating_add(1);
        let entries: Vec<_> = self.entries.extract_if(.., |entry| entry.group(mode) == group_of(mode, day)).collect();
        let is_shown = |point: &mut Point| mode != Mode::Daily || entries.iter().any(|entry| entry.id == point.id);
        let history = self.history.extract_if(.., is_shown).collect();
        Self { entries, history, ..Self::new(&self.title) }
    }

    /// Merges another copy. If one was cleared more often, it wins outright.
    pub fn merge(&mut self, other: Self, mode: Mode) {
        if other.title > self.title {
            self.title = other.title.clone();
        }
        if other.round > self.round {
            *self = Self { round: other.round, ..Self::new(&self.title) };
        }
        if other.round == self.round {
            self.unite(other, mode);
        }
    }

    /// Adds the entries and history of `other`, whatever its round.
    pub fn unite(&mut self, other: Self, mode: Mode) {
        // Index by id: a linear search for each entry would take seconds after years of Dailies.
        let mut indices: Map<usize> = Map::new();
        let mut distinct: Vec<RankEntry> = Vec::new();
        for entry in std::mem::take(&mut self.entries).into_iter().chain(other.entries) {
            match indices.get(&entry.id) {
                Some(&index) if entry.precedence(mode) > distinct[index].precedence(mode) => distinct[index] = entry,
                Some(_) => {}
                None => {
                    indices.insert(entry.id.clone(), distinct.len());
                    distinct.push(entry);
                }
            }
        }
        for entry in distinct {
            self.add_entry(entry, mode);
        }
        for point in other.history {
            add_point(&mut self.history, point, mode);
        }
    }

    fn add_entry(&mut self, entry: RankEntry, mode: Mode) {
        let group = entry.group(mode);
        let index = self.entries.partition_point(|other| other.order(mode) < entry.order(mode));
        self.entries.insert(index, entry);

        let past_the_top = self.entries.partition_point(|other| other.group(mode) < group) + TOP;
        if self.entries.get(past_the_top).is_some_and(|other| other.group(mode) == group) {
            self.entries.remove(past_the_top);
        }
    }
}

/// Returns the sort key of an entry's top ten. A Daily list has one for each day, latest first; others have only one.
fn group_of(mode: Mode, day: i64) -> Reverse<i64> {
    Reverse(if mode == Mode::Daily { day } else { 0 })
}

/// Inserts a point in order of id, which is order of age. Of two endings of one game, the better stays.
fn add_point(history: &mut Vec<Point>, point: Point, mode: Mode) {
    let order = |point: &Point| (if mode.ranks_by_time() { point.stat } else { -point.stat }, point.date);
    match history.binary_search_by(|other| other.id.cmp(&point.id)) {
        Ok(index) if order(&point) < order(&history[index]) => history[index] = point,
        Ok(_) => {}
        Err(index) => history.insert(index, point),
    }
    if history.len() > MAX_HISTORY {
        history.remove(0);
    }
}
