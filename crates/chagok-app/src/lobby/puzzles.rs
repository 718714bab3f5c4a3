//! The course of puzzles ships with the game, in www/puzzles.

use crate::page::attributes::{Attributes, Element, GivenAttributes};
use crate::texts::Texts;
use chagok_engine::board::Row;
use chagok_engine::mode::Mode;
use chagok_engine::setup::Setup;

/// These attributes are all that a tag needs to show a puzzle of the course.
const OF_THE_POSITION: [&str; 4] = ["board", "target", "queue", "goal"];

pub struct Pack {
    pub id: String,
    /// Its introduction has a diagram of this board, with these marks.
    pub diagram: Setup,
    pub marks: Vec<Row>,
}

pub struct Puzzle {
    pub id: String,
    /// This is the index of its pack, and its place there is counted from 1.
    pub pack: usize,
    pub number: usize,
    /// Only some have a text of this name.
    name: String,
    pub setup: Setup,
    /// The builder opens it from these parameters.
    pub query: String,
}

impl Puzzle {
    pub fn title_in_pack(&self, texts: &Texts) -> String {
        match texts.find("puzzle", &self.name) {
            Some(name) => format!("{}. {name}", self.number),
            None => self.number.to_string(),
        }
    }
}

/// It is empty until the puzzles have been loaded.
#[derive(Default)]
pub struct Puzzles {
    packs: Vec<Pack>,
    puzzles: Vec<Puzzle>,
}

impl Puzzles {
    /// Each entry is written as the attributes of a tag. One with a `pack` begins that, and one with an `id` is a puzzle.
    pub fn read(entries: Vec<GivenAttributes>) -> Self {
        let mut course = Self::default();
        for entry in entries {
            course.add(entry);
        }
        course
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Each comes with its index in the whole course.
    pub fn of_pack(&self, pack: usize) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.puzzles.iter().enumerate().filter(move |(_, puzzle)| puzzle.pack == pack)
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    /// There is none after the last of a pack, since the next pack begins with its introduction.
    pub fn index_after(&self, id: &str) -> Option<usize> {
        let solved = self.find(id)?;
        self.of_pack(solved.pack).nth(solved.number).map(|(index, _)| index)
    }

    pub fn title(&self, puzzle: &Puzzle, texts: &Texts) -> String {
        format!("{} {}", texts.of("pack", &self.packs[puzzle.pack].id), puzzle.title_in_pack(texts))
    }

    fn add(&mut self, mut entry: GivenAttributes) -> Option<()> {
        entry.insert("rules".into(), "modern".into());
        let attributes = Attributes::read(&entry, None, Element::Game).ok()?;
        let setup = Setup {
            queue: attributes.queue.nth(0),
            objective: attributes.objective(),
            rows: attributes.rows,
            gravity: false,
            undo: true,
            ranked: false,
            ..Setup::new(attributes.rules?, Mode::Marathon, 0)
        };
        if let Some(id) = entry.get("pack").cloned() {
            self.packs.push(Pack { id, diagram: setup, marks: attributes.marks });
            return Some(());
        }
        let id = entry.get("id")?.clone();
        let name = entry.get("name").unwrap_or(&id).clone();
        let pack = self.packs.len().checked_sub(1)?;
        let parameters = OF_THE_POSITION.iter().filter_map(|name| Some(format!("&{name}={}", entry.get(*name)?)));
        let number = self.of_pack(pack).count() + 1;
        self.puzzles.push(Puzzle { id, pack, number, name, setup, query: parameters.collect() });
        Some(())
    }
}
