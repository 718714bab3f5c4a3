//! The top ten of each rule set and mode.
//!
//! Copies merge to the same result in any order, so tabs, backups and the crash mirror cannot undo each other.

use super::format::RANKS;
use super::name;
use super::store::Slot;
use crate::app::archive::{Errand, Job};
use crate::app::world::World;
use crate::engine::rules::Rules;
use crate::engine::setup::Mode;
use crate::json::Value;
use crate::named::Named;

/// A copy in IndexedDB, since localStorage reaches the disk too late for a crash. The number is the format's version,
/// so that no release writes over a later one's.
pub const MIRROR: &str = "chagok:ranks:1";
pub const TOP: usize = 10;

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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// The rule set's id and the mode, split by `/`.
    pub id: String,
    /// The rule set's name.
    pub title: String,
    /// How often it was cleared. A merge keeps only the entries of the latest round.
    round: u32,
    pub entries: Vec<Entry>,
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
        })
    }

    fn to_value(&self) -> Value {
        object! {
            "id": self.id.as_str(), "name": self.name.as_str(), "edits": self.edits, "score": self.score,
            "lines": self.lines, "level": self.level, "timeMs": self.time_ms, "date": self.date,
        }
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
        let by_time = list_parts(&self.id).is_some_and(|(_, mode)| mode.ranks_by_time());
        let standing = |entry: &Entry| (if by_time { entry.time_ms.into() } else { -entry.score }, entry.date);
        let place = self.entries.partition_point(|other| (standing(other), &other.id) < (standing(&entry), &entry.id));
        self.entries.insert(place, entry);
        self.entries.truncate(TOP);
    }

    pub fn clear(&mut self) {
        self.round = self.round.saturating_add(1);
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
        }
        Some(ranks)
    }

    pub fn to_value(&self) -> Value {
        let mut lists = Value::EMPTY_MAP;
        for list in &self.lists {
            let entries: Vec<Value> = list.entries.iter().map(Entry::to_value).collect();
            lists.set(&list.id, object! { "title": list.title.as_str(), "round": list.round, "entries": entries });
        }
        RANKS.stamp(object! { "lists": lists })
    }

    pub fn entries(&self, id: &str) -> &[Entry] {
        self.lists.iter().find(|list| list.id == id).map_or(&[], |list| &list.entries)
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
                (ours.round, ours.entries) = (theirs.round, Vec::new());
            }
            if !heed_clearing || theirs.round == ours.round {
                theirs.entries.into_iter().for_each(|entry| ours.add(entry));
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
