//! Puts the friends' results, the player's own best and the rivals' games into one table.

use super::Collected;
use super::own_best::OwnBest;
use crate::go::Go;
use crate::markup::view::Row;
use crate::texts::Texts;
use crate::words::numbers::stat;
use chagok_base::Map;
use chagok_base::device::Device;
use chagok_base::name;
use chagok_engine::mode::Mode;
use chagok_engine::replay::Replay;
use chagok_engine::setup::{RIVALS, Setup};
use chagok_play::rival_games::{RivalGames, usual_score};
use chagok_profile::profile::Profile;
use chagok_profile::request::ReplayUse;
use std::cmp::Ordering;

/// The number of top rows shown. The player's own and the rivals' are added whatever their ranks.
const SHOWN_ROWS: usize = 100;

pub struct Contender {
    pub whereabouts: Whereabouts,
    pub name: String,
    name_key: String,
    pub is_own: bool,
    score: i64,
    time_ms: u32,
}

/// Where a contender's game is.
pub enum Whereabouts {
    /// In the table, by its code.
    Code(String),
    /// Among the player's replays, by its id.
    Stored(String),
    /// A rival's number, and whether its game has been played.
    Rival(u32, bool),
    /// The sum of this many days.
    Days(u32),
}

/// A table's contenders, best first.
pub struct Leaderboard {
    mode: Mode,
    contenders: Vec<Contender>,
    /// Whether the player's row is a game that was played here, and so would stay if its code were removed.
    is_own_row_stored: bool,
}

impl Leaderboard {
    /// `day` is the Daily's, or `None` for a contest. The rows are those that friends will see once they have the
    /// player's best game.
    pub fn of(table: &Collected, day: Option<i64>, profile: &Profile, device: &dyn Device) -> Self {
        let (standings, mode) = (table.standings(), table.setup().mode);
        let own_name = profile.settings.player_name().unwrap_or_default();
        let own_best = OwnBest::find(table.setup(), day, profile);
        let row_of_best = own_best.as_ref().and_then(|best| standings.row_of_game(&best.id));
        let (own_key, row_of_name) = (name::key(own_name, device), standings.row_named(own_name));
        let contenders = standings.table().iter().map(|row| {
            let is_own = row_of_best.or(row_of_name) == Some(row);
            // A nameless copy gives way to the same game with a name, so the player's takes theirs if that is free.
            let (name, name_key) = match standings.name_key(row) {
                "" if is_own && row_of_name.is_none() => (own_name.into(), own_key.clone()),
                name_key => (row.name.clone(), name_key.into()),
            };
            let whereabouts = Whereabouts::Code(row.code.clone());
            Contender { whereabouts, name, name_key, is_own, score: row.score, time_ms: row.time_ms }
        });
        let mut this = Self { mode, contenders: contenders.collect(), is_own_row_stored: false };
        let Some(OwnBest { id, score, time_ms }) = own_best else { return this };
        let whereabouts = Whereabouts::Stored(id);
        let stored = Contender { whereabouts, name: own_name.into(), name_key: own_key, is_own: true, score, time_ms };
        let against_shared = this.own().map_or(Ordering::Less, |shared| this.merit(&stored).cmp(&this.merit(shared)));
        this.is_own_row_stored = against_shared.is_le();
        if against_shared.is_lt() {
            this.contenders.retain(|contender| !contender.is_own);
            this.insert(stored);
        }
        this
    }

    /// Adds up each name's days. Equal sums go by the name.
    pub fn of_week(days: &[(i64, Collected)], profile: &Profile, device: &dyn Device) -> Self {
        let days = Vec::from_iter(days.iter().map(|(day, table)| Self::of(table, Some(*day), profile, device)));
        // The player may have used several names. Theirs is that of the latest day that they played in this browser.
        let own_day = days.iter().filter(|day| day.own().is_some()).max_by_key(|day| day.is_own_row_stored);
        let own_key = own_day.and_then(Self::own).map(Contender::person);
        let mut sums: Map<Contender> = Map::new();
        for contender in days.into_iter().flat_map(|day| day.contenders) {
            let key = contender.person();
            let (days, score) = match sums.get(&key) {
                Some(&Contender { whereabouts: Whereabouts::Days(days), score, .. }) => {
                    (days + 1, score + contender.score)
                }
                _ => (1, contender.score),
            };
            let is_own = own_key.as_ref() == Some(&key);
            sums.insert(key, Contender { whereabouts: Whereabouts::Days(days), score, is_own, ..contender });
        }
        let mut this = Self { mode: Mode::Daily, contenders: Vec::new(), is_own_row_stored: false };
        sums.into_iter().for_each(|(_, contender)| this.insert(contender));
        this
    }

    pub fn with_rivals(mut self, rivals: &RivalGames, texts: &Texts) -> Self {
        for rival in 1..=RIVALS {
            let game = rivals.of(rival);
            self.insert(Contender {
                whereabouts: Whereabouts::Rival(rival, game.is_some()),
                name: texts.of("rival", &rival),
                name_key: String::new(),
                is_own: false,
                score: game.map_or(usual_score(rival), |game| game.score),
                time_ms: 0,
            });
        }
        self
    }

    pub fn own(&self) -> Option<&Contender> {
        self.contenders.iter().find(|contender| contender.is_own)
    }

    pub fn find(&self, key: &str) -> Option<&Contender> {
        self.contenders.iter().find(|contender| contender.key() == key)
    }

    /// Returns the contender just above the player's, or the last if they have none.
    pub fn next_to_beat(&self) -> Option<&Contender> {
        self.contenders.iter().take_while(|contender| !contender.is_own).last()
    }

    pub fn awaits_rivals(&self) -> bool {
        self.contenders.iter().any(|contender| matches!(contender.whereabouts, Whereabouts::Rival(_, false)))
    }

    /// Returns the points by which the player trails that contender.
    pub fn gap_to(&self, contender: &Contender) -> Option<i64> {
        Some(contender.score - self.own()?.score).filter(|&gap| gap > 0 && !self.awaits_rivals())
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    /// Returns each person's rank, name and stat, as everyone in the group sees them.
    pub fn for_sharing(&self, texts: &Texts) -> impl Iterator<Item = [String; 3]> {
        (1..).zip(self.people()).map(|(rank, contender): (u32, _)| {
            [rank.to_string(), contender.shown_name(texts).into(), self.stat_of(contender)]
        })
    }

    pub fn rows(&self, texts: &Texts) -> Vec<Row> {
        let mut rank = 0;
        let mut rows = Vec::new();
        for contender in &self.contenders {
            let is_rival = matches!(contender.whereabouts, Whereabouts::Rival(..));
            rank += usize::from(!is_rival);
            if rank > SHOWN_ROWS && !contender.is_own && !is_rival {
                continue;
            }
            let you = if contender.is_own { texts.get("contest.you") } else { "" };
            let (name, you) = if contender.is_own && contender.name.is_empty() {
                (you, "")
            } else {
                (contender.shown_name(texts), you)
            };
            let (kind, note) = match contender.whereabouts {
                Whereabouts::Code(_) if contender.is_own && self.is_own_row_stored => ("own", String::from(you)),
                Whereabouts::Code(_) => ("collected", you.into()),
                Whereabouts::Stored(_) => ("own", you.into()),
                Whereabouts::Rival(_, true) => ("rival", texts.get("table.rival").into()),
                Whereabouts::Rival(_, false) => ("thinking", texts.get("table.rival").into()),
                Whereabouts::Days(days) => {
                    let days = texts.count("table.days", days);
                    ("sum", if you.is_empty() { days } else { format!("{you} · {days}") })
                }
            };
            let rank = if is_rival { String::new() } else { rank.to_string() };
            let row = Row::new(&contender.key(), &[&rank, &name, &note, &self.stat_of(contender)]);
            rows.push(Row { kind, ..row.marked_if(contender.is_own) });
        }
        rows
    }

    fn people(&self) -> impl Iterator<Item = &Contender> {
        self.contenders.iter().filter(|contender| !matches!(contender.whereabouts, Whereabouts::Rival(..)))
    }

    fn stat_of(&self, contender: &Contender) -> String {
        match contender.whereabouts {
            Whereabouts::Rival(_, false) => "…".into(),
            _ => stat(self.mode, true, contender.score, contender.time_ms),
        }
    }

    fn merit(&self, contender: &Contender) -> i64 {
        self.mode.sort_key(contender.score, contender.time_ms)
    }

    /// Puts a contender after all that are as good.
    fn insert(&mut self, contender: Contender) {
        let rank = self.contenders.partition_point(|other| self.merit(other) <= self.merit(&contender));
        self.contenders.insert(rank, contender);
    }
}

impl Contender {
    pub fn key(&self) -> String {
        match &self.whereabouts {
            Whereabouts::Code(key) | Whereabouts::Stored(key) => key.clone(),
            Whereabouts::Rival(rival, _) => rival.to_string(),
            Whereabouts::Days(_) => String::new(),
        }
    }

    /// Returns a text that is equal for one person's rows on different days.
    fn person(&self) -> String {
        // A player without a name is not the same as the friends who have none.
        if self.is_own && self.name_key.is_empty() { " ".into() } else { self.name_key.clone() }
    }

    pub fn shown_name<'a>(&'a self, texts: &'a Texts) -> &'a str {
        if self.name.is_empty() { texts.get("label.nameless") } else { &self.name }
    }

    /// Returns where the contender's replay leads. The player's own must first be fetched, and is then watched.
    pub fn open(
        &self,
        go: fn(Replay) -> Go,
        setup: &Setup,
        rivals: Option<&RivalGames>,
        profile: &Profile,
    ) -> Option<Go> {
        match &self.whereabouts {
            Whereabouts::Code(code) => Replay::from_code_in(code, Some(setup)).ok().map(go),
            Whereabouts::Rival(rival, _) => Some(go(rivals?.of(*rival)?.replay.clone().by(&self.name))),
            Whereabouts::Stored(id) => {
                profile.replays.fetch(std::slice::from_ref(id), ReplayUse::Watch);
                None
            }
            Whereabouts::Days(_) => None,
        }
    }
}
