//! What a player has earned beside ranks: solved puzzles, lessons, Dailies, wins, totals and fabrics.
//!
//! Every field only grows, so copies from any tab, device or backup merge in any order.

use super::replica::Document;
use super::versions::PROGRESS;
use chagok_base::Map;
use chagok_base::game_id::is_game_id;
use chagok_base::json::{self, Value};
use chagok_base::sorted_set::SortedSet;
use chagok_engine::daily;
use chagok_engine::setup::RIVALS;
use serde::{Deserialize, Serialize};

/// Number of tombstones kept. A backup's save of a game that ended longer ago may be offered again, unless that game
/// has a rank or a replay.
const MAX_ENDED_GAMES: usize = 1000;
const BEGINNERS_GAMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    version: u32,
    /// Ids of the puzzles that were solved, with or without help.
    solved: SortedSet<String>,
    solved_alone: SortedSet<String>,
    /// For each puzzle, a counter that a hint or solution makes odd, and the next solve makes even. Unlike a flag, it
    /// merges by taking the larger.
    help: Map<u32>,
    lessons: SortedSet<String>,
    /// Each day's best unranked Daily under Modern rules.
    days: SortedSet<DayBest>,
    /// The same under any other rules, with their id. Such a day has a patch but no medal.
    #[serde(default)]
    other_days: SortedSet<(DayBest, String)>,
    /// Days that count for the streak even without a rank, as when the Daily was left unfinished.
    #[serde(rename = "spokenDays")]
    streak_days: SortedSet<i64>,
    /// Days that a change of time zone skipped, which do not break the streak.
    excused_days: SortedSet<i64>,
    /// The date of the latest Daily that counted, and the clock's offset from UTC then.
    latest_daily: Option<(i64, i64)>,
    /// For each rival, the ids of the matches won. Unlike a count, an id cannot be added twice.
    wins: Vec<SortedSet<String>>,
    /// For each rival, the count of wins that earlier releases kept.
    counted_wins: Vec<u32>,
    /// Ids of matches that are known to be in `counted_wins`.
    counted_win_ids: SortedSet<String>,
    ended_games: SortedSet<EndedGame>,
    /// Every game played. Unlike running totals, these cannot be counted twice.
    #[serde(default)]
    played: SortedSet<Played>,
    #[serde(default)]
    fabrics: SortedSet<String>,
}

/// A game's id, lines and seconds.
type Played = (String, u32, u32);

#[derive(Debug, Default, PartialEq)]
pub struct Totals {
    pub games: u32,
    pub lines: i64,
    pub seconds: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Solve {
    Helped,
    Alone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayBest {
    pub day: i64,
    pub score: i64,
    /// The game's id, and so its replay's.
    pub id: String,
}

/// Orders by day, and within a day puts the best first. Of equal scores, the earlier game (the lesser id) comes first.
impl Ord for DayBest {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.day, other.score, &self.id).cmp(&(other.day, self.score, &other.id))
    }
}

impl PartialOrd for DayBest {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// A tombstone for a saved game that has ended, so that an older copy of the save is not offered again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EndedGame {
    pub date: i64,
    pub id: String,
    pub score: i64,
    pub time_ms: u32,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: PROGRESS.version(),
            solved: SortedSet::default(),
            solved_alone: SortedSet::default(),
            help: Map::new(),
            lessons: SortedSet::default(),
            days: SortedSet::default(),
            other_days: SortedSet::default(),
            streak_days: SortedSet::default(),
            excused_days: SortedSet::default(),
            latest_daily: None,
            wins: vec![SortedSet::default(); RIVALS as usize],
            counted_wins: vec![0; RIVALS as usize],
            counted_win_ids: SortedSet::default(),
            ended_games: SortedSet::default(),
            played: SortedSet::default(),
            fabrics: SortedSet::default(),
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const MIRROR: &'static str = "chagok:progress:1";

    fn read(document: Value) -> Option<Self> {
        let read: Self = PROGRESS.read(document)?;
        let is_valid = read.kept_dailies().all(|best| best.score >= 0 && is_game_id(&best.id));
        // A file may have been edited by hand. Merging it into an empty document normalises it.
        let mut progress = Self::default();
        progress.merge(read);
        is_valid.then_some(progress)
    }

    fn write(&self) -> String {
        json::write(self)
    }

    fn merge(&mut self, other: Self) {
        self.solved.unite(other.solved);
        self.solved_alone.unite(other.solved_alone);
        for (puzzle_id, count) in other.help {
            self.raise_help(&puzzle_id, count);
        }
        self.lessons.unite(other.lessons);
        self.days.unite(other.days);
        self.other_days.unite(other.other_days);
        self.streak_days.unite(other.streak_days);
        self.excused_days.unite(other.excused_days);
        self.latest_daily = self.latest_daily.max(other.latest_daily);
        for (ours, theirs) in self.wins.iter_mut().zip(other.wins) {
            ours.unite(theirs);
        }
        for (rival, count) in (1..).zip(other.counted_wins) {
            self.raise_counted_wins(rival, count);
        }
        self.counted_win_ids.unite(other.counted_win_ids);
        self.ended_games.unite(other.ended_games);
        self.played.unite(other.played);
        self.fabrics.unite(other.fabrics);
        self.trim();
    }
}

impl Progress {
    pub fn solve_of(&self, puzzle_id: &str) -> Option<Solve> {
        let solve = if self.solved_alone.has(puzzle_id) { Solve::Alone } else { Solve::Helped };
        self.solved.has(puzzle_id).then_some(solve)
    }

    pub fn puzzles_solved(&self) -> u32 {
        self.solved.len() as u32
    }

    /// Returns whether the player has had help since last solving this puzzle. Help is remembered across a retry or a
    /// reload, so it counts against the next solve.
    pub fn has_unspent_help(&self, puzzle_id: &str) -> bool {
        self.help_count(puzzle_id) % 2 == 1
    }

    pub fn note_help(&mut self, puzzle_id: &str) {
        self.raise_help(puzzle_id, self.help_count(puzzle_id) | 1);
    }

    pub fn note_solve(&mut self, puzzle_id: &str) {
        self.solved.insert(puzzle_id.into());
        if self.has_unspent_help(puzzle_id) {
            self.raise_help(puzzle_id, self.help_count(puzzle_id).saturating_add(1));
        } else {
            self.solved_alone.insert(puzzle_id.into());
        }
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.lessons.has(lesson)
    }

    pub fn note_learnt(&mut self, lesson: &str) {
        self.lessons.insert(lesson.into());
    }

    /// Returns the days' bests under Modern rules.
    pub fn day_bests(&self) -> &[DayBest] {
        &self.days
    }

    pub fn best_of(&self, day: i64) -> Option<&DayBest> {
        self.days.iter().rfind(|best| best.day == day)
    }

    /// Returns a day's best under other rules than Modern, with their id.
    pub fn other_best_of(&self, day: i64) -> Option<&(DayBest, String)> {
        self.other_days.iter().rfind(|(best, _)| best.day == day)
    }

    /// Returns the days' bests under any rules.
    pub fn kept_dailies(&self) -> impl Iterator<Item = &DayBest> {
        self.days.iter().chain(self.other_days.iter().map(|(best, _)| best))
    }

    /// Records an unranked Daily, if it is that day's best.
    pub fn note_daily(&mut self, game: DayBest, rules_id: &str) {
        if rules_id == daily::RULES {
            self.days.insert(game);
        } else {
            self.other_days.insert((game, rules_id.into()));
        }
        self.trim();
    }

    pub fn is_streak_day(&self, day: i64) -> bool {
        self.streak_days.contains(&day)
    }

    pub fn note_streak_day(&mut self, day: i64) {
        self.streak_days.insert(day);
    }

    pub fn is_excused(&self, day: i64) -> bool {
        self.excused_days.contains(&day)
    }

    pub fn excuse(&mut self, day: i64) {
        self.excused_days.insert(day);
    }

    pub fn latest_daily(&self) -> Option<(i64, i64)> {
        self.latest_daily
    }

    pub fn note_latest_daily(&mut self, date: i64, utc_offset: i64) {
        self.latest_daily = self.latest_daily.max(Some((date, utc_offset)));
    }

    /// Returns the number of matches won against a rival. Rivals are numbered from 1.
    pub fn wins_against(&self, rival: u32) -> u32 {
        let Some(index) = index_of(rival) else { return 0 };
        let uncounted = self.wins[index].iter().filter(|id| !self.counted_win_ids.has(id)).count();
        self.counted_wins[index].saturating_add(uncounted as u32)
    }

    pub fn note_win(&mut self, rival: u32, game_id: &str) {
        if let Some(index) = index_of(rival) {
            self.wins[index].insert(game_id.into());
        }
    }

    /// Merges in an earlier release's count of wins. Two counts may include the same matches, so this takes the larger
    /// and not the sum.
    pub fn raise_counted_wins(&mut self, rival: u32, count: u32) {
        if let Some(index) = index_of(rival) {
            self.counted_wins[index] = self.counted_wins[index].max(count);
        }
    }

    pub fn note_counted_win(&mut self, game_id: &str) {
        self.counted_win_ids.insert(game_id.into());
    }

    pub fn ended_games(&self) -> &[EndedGame] {
        &self.ended_games
    }

    pub fn note_ended(&mut self, game: EndedGame) {
        self.ended_games.insert(game);
        self.trim();
    }

    /// Adds games to the totals, each as its id, lines and milliseconds. Of two endings of a game, the longer counts.
    pub fn note_played(&mut self, games: &mut dyn Iterator<Item = (&String, u32, u32)>) {
        let news = games.map(|(id, lines, time_ms)| (id.clone(), lines, time_ms / 1000));
        self.played.unite(Vec::from_iter(news.filter(|game| self.played.binary_search(game).is_err())).into());
        self.trim();
    }

    pub fn totals(&self) -> Totals {
        let sum = |stat: fn(&Played) -> u32| self.played.iter().map(|game| i64::from(stat(game))).sum();
        Totals { games: self.played.len() as u32, lines: sum(|game| game.1), seconds: sum(|game| game.2) }
    }

    /// Whether stats for experts, such as blocks a second, are still left out.
    pub fn is_beginner(&self) -> bool {
        self.played.len() < BEGINNERS_GAMES
    }

    pub fn has_fabric(&self, name: &str) -> bool {
        self.fabrics.has(name)
    }

    pub fn note_fabric(&mut self, name: &str) {
        self.fabrics.insert(name.into());
    }

    fn help_count(&self, puzzle_id: &str) -> u32 {
        self.help.get(puzzle_id).copied().unwrap_or(0)
    }

    fn raise_help(&mut self, puzzle_id: &str, count: u32) {
        self.help.insert(puzzle_id.into(), count.max(self.help_count(puzzle_id)));
    }

    fn trim(&mut self) {
        self.days.keep_least_of(|first, second| first.day == second.day);
        self.other_days.keep_least_of(|first, second| first.0.day == second.0.day);
        self.played.keep_greatest_of(|first, second| first.0 == second.0);
        self.ended_games.keep_greatest(MAX_ENDED_GAMES);
    }
}

fn index_of(rival: u32) -> Option<usize> {
    (1..=RIVALS).contains(&rival).then(|| rival as usize - 1)
}
