//! The top ten of each rule set and mode.
//!
//! Copies merge to the same result in any order, so tabs, backups and the crash mirror cannot undo each other.

use super::format::RANKS;
use super::name;
use super::store::Slot;
use crate::app::archive::{Errand, Job};
use crate::app::device::DAY_MS;
use crate::app::world::World;
use crate::engine::mode::Mode;
use crate::engine::rules::Rules;
use crate::json::Value;
use crate::named::Named;

/// A copy in IndexedDB, since localStorage reaches the disk too late for a crash. The number is the format's version,
/// so that no release writes over a later one's.
pub const MIRROR: &str = "chagok:ranks:1";
pub const TOP: usize = 10;
const MAX_HISTORY: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Of the game, and so of its replay.
    pub id: String,
    pub name: String,
    /// How often the name was changed. The later change wins a merge.
    pub edits: u32,
    pub score: i64,
    pub lines: u32,
    pub level: u32,
    pub time_ms: u32,
    pub date: i64,
    /// The UTC day whose blocks a Daily had, counted from 1970.
    pub day: i64,
}

/// A result that counted, for the chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub id: String,
    pub date: i64,
    /// What the list ranks by.
    pub figure: i64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// The rule set's id and the mode, split by `/`.
    pub id: String,
    /// The rule set's name.
    pub title: String,
    /// How often it was cleared. A merge keeps only the entries of the latest round.
    round: u32,
    /// Best first. A Daily list has a top ten for each day, the latest day first.
    pub entries: Vec<Entry>,
    /// The latest results, oldest first.
    history: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranks {
    pub lists: Vec<List>,
}

pub fn list_id(rules: &Rules, mode: Mode) -> String {
    format!("{}/{}", rules.id, mode.name())
}

/// The rule set's id, and the mode.
pub fn list_parts(id: &str) -> Option<(&str, Mode)> {
    id.split_once('/').and_then(|(rules, mode)| Some((rules, Mode::parse(mode)?)))
}

pub fn is_game_id(id: &str) -> bool {
    (1..=40).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Entry {
    fn read(value: &Value) -> Option<Self> {
        Some(Self {
            id: value.get("id").text().filter(|id| is_game_id(id))?.into(),
            name: name::clean(value.get("name").text()?),
            edits: value.get("edits").count()?,
            score: value.get("score").int().filter(|&score| score >= 0)?,
            lines: value.get("lines").count()?,
            level: value.get("level").count()?,
            time_ms: value.get("timeMs").count()?,
            date: value.get("date").int()?,
            day: value.get("day").int().or(value.get("date").int().map(|date| date.div_euclid(DAY_MS)))?,
        })
    }

    pub fn figure(&self, mode: Mode) -> i64 {
        if mode.ranks_by_time() { self.time_ms.into() } else { self.score }
    }

    fn to_value(&self) -> Value {
        let mut value = object! {
            "id": self.id.as_str(), "name": self.name.as_str(), "edits": self.edits, "score": self.score,
            "lines": self.lines, "level": self.level, "timeMs": self.time_ms, "date": self.date,
        };
        if self.day != self.date.div_euclid(DAY_MS) {
            value.set("day", self.day.into());
        }
        value
    }
}

impl List {
    /// A game that is already there does not rank again.
    pub fn add(&mut self, entry: Entry) {
        if let Some(known) = self.entries.iter_mut().find(|known| known.id == entry.id) {
            if (entry.edits, &entry.name) > (known.edits, &known.name) {
                (known.name, known.edits) = (entry.name, entry.edits);
            }
            return;
        }
        let mode = self.mode();
        let day_of = |entry: &Entry| if mode == Mode::Daily { -entry.day } else { 0 };
        let standing = |entry: &Entry| {
            (day_of(entry), if mode.ranks_by_time() { entry.time_ms.into() } else { -entry.score }, entry.date)
        };
        let place = self.entries.partition_point(|other| (standing(other), &other.id) < (standing(&entry), &entry.id));
        let (day, past_top) =
            (day_of(&entry), self.entries.partition_point(|other| day_of(other) < day_of(&entry)) + TOP);
        self.entries.insert(place, entry);
        if self.entries.get(past_top).is_some_and(|other| day_of(other) == day) {
            self.entries.remove(past_top);
        }
    }

    pub fn note(&mut self, point: Point) {
        if self.history.iter().all(|known| known.id != point.id) {
            self.history.insert(self.history.partition_point(|other| other.id < point.id), point);
            self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        }
    }

    /// With the entries from before there was a history.
    pub fn progress(&self) -> Vec<Point> {
        let mut all = self.clone();
        self.entries.iter().for_each(|entry| {
            all.note(Point { id: entry.id.clone(), date: entry.date, figure: entry.figure(self.mode()) })
        });
        all.history
    }

    pub fn mode(&self) -> Mode {
        list_parts(&self.id).map_or(Mode::Marathon, |(_, mode)| mode)
    }

    pub fn clear(&mut self) {
        self.round = self.round.saturating_add(1);
        self.history.clear();
        self.entries.clear();
    }
}

impl Ranks {
    pub fn read(document: &Value) -> Option<Self> {
        let mut ranks = Self::default();
        let document = RANKS.open(document).ok().filter(|document| document.get("lists").is_map())?;
        for (id, value) in document.get("lists").entries() {
            list_parts(id)?;
            let list = ranks.list_mut(id, value.get("title").text()?);
            list.round = value.get("round").count()?;
            for entry in value.get("entries").list()? {
                list.add(Entry::read(entry)?);
            }
            for point in value.get("history").list().unwrap_or_default() {
                let [id, date, figure] = point.list()? else { return None };
                list.note(Point {
                    id: id.text()?.into(),
                    date: date.int()?,
                    figure: figure.int().filter(|&figure| figure >= 0)?,
                });
            }
        }
        Some(ranks)
    }

    pub fn to_value(&self) -> Value {
        let mut lists = Value::EMPTY_MAP;
        for list in &self.lists {
            let entries: Vec<Value> = list.entries.iter().map(Entry::to_value).collect();
            let mut value = object! { "title": list.title.as_str(), "round": list.round, "entries": entries };
            if !list.history.is_empty() {
                let point =
                    |point: &Point| vec![point.id.as_str().into(), point.date.into(), point.figure.into()].into();
                value.set("history", Value::List(list.history.iter().map(point).collect()));
            }
            lists.set(&list.id, value);
        }
        RANKS.stamp(object! { "lists": lists })
    }

    pub fn list(&self, id: &str) -> Option<&List> {
        self.lists.iter().find(|list| list.id == id)
    }

    /// `day` counts only in a Daily list.
    pub fn entries(&self, id: &str, day: i64) -> Vec<&Entry> {
        let Some(list) = self.list(id) else { return Vec::new() };
        let is_daily = list.mode() == Mode::Daily;
        list.entries.iter().filter(|entry| !is_daily || entry.day == day).collect()
    }

    /// How many days in a row have a Daily by any rules, up to this one or the one before.
    pub fn streak(&self, today: i64) -> u32 {
        let has = |day| {
            self.lists
                .iter()
                .any(|list| list.mode() == Mode::Daily && list.entries.iter().any(|entry| entry.day == day))
        };
        (0..).take_while(|&back| has(today - i64::from(!has(today)) - back)).count() as u32
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.lists.iter().any(|list| list.entries.iter().any(|entry| entry.id == id))
    }

    pub fn list_mut(&mut self, id: &str, title: &str) -> &mut List {
        let place = self.lists.partition_point(|list| list.id.as_str() < id);
        if self.lists.get(place).is_none_or(|list| list.id != id) {
            self.lists.insert(place, List { id: id.into(), title: name::clean(title), ..List::default() });
        }
        &mut self.lists[place]
    }

    /// With `heed_clearing` off, as for a backup, entries come back into a list that was cleared since.
    pub fn merge(&mut self, other: Self, heed_clearing: bool) {
        for theirs in other.lists {
            let ours = self.list_mut(&theirs.id, &theirs.title);
            if heed_clearing && theirs.round > ours.round {
                ours.clear();
                ours.round = theirs.round;
            }
            if !heed_clearing || theirs.round == ours.round {
                theirs.entries.into_iter().for_each(|entry| ours.add(entry));
                theirs.history.into_iter().for_each(|point| ours.note(point));
            }
        }
    }

    pub fn entry_mut(&mut self, id: &str) -> Option<&mut Entry> {
        self.lists.iter_mut().flat_map(|list| &mut list.entries).find(|entry| entry.id == id)
    }

    /// Takes in what localStorage holds, and stores the result there.
    pub fn sync(&mut self, world: &mut World) {
        let slot = Slot::open("ranks", |document| Self::read(document).is_some(), world);
        let stored = Self::read(&slot.document).unwrap_or_default();
        // What is stored wins any tie, or two tabs could answer each other's writes for ever.
        let ours = std::mem::replace(self, stored.clone());
        self.merge(ours, true);
        if *self != stored {
            slot.save(&self.to_value(), world);
        }
    }

    /// After a change. The job also reads what it replaces, for `take_in_mirror`.
    pub fn store(&mut self, world: &mut World) {
        self.sync(world);
        world.run(Job { reads: vec![MIRROR.into()], ..Job::writing(Errand::MirrorRanks, MIRROR, self.to_value()) });
    }

    pub fn take_in_mirror(&mut self, mirror: &Value, world: &mut World) {
        let before = self.clone();
        self.merge(Self::read(mirror).unwrap_or_default(), true);
        if *self != before {
            self.store(world);
        }
    }
}
