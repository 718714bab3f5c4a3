//! The built-in puzzle course, parsed from `www/puzzles`.

use crate::page::attributes::Attributes;
use crate::texts::Texts;
use chagok_engine::board::Row;
use chagok_engine::mode::Mode;
use chagok_engine::setup::Setup;
use chagok_page::values::GivenAttributes;

/// The attributes that an embed needs to show a puzzle of the course.
const OF_THE_POSITION: [&str; 4] = ["board", "target", "queue", "goal"];

/// A group of puzzles with an introduction.
pub struct Pack {
    pub id: String,
    /// The board of the introduction's diagram, on which `marks` is drawn.
    pub diagram: Setup,
    pub marks: Vec<Row>,
}

pub struct Puzzle {
    pub id: String,
    /// The index of the puzzle's pack.
    pub pack: usize,
    /// The position in the pack, counted from 1.
    pub number: usize,
    /// The locale key of the title. Only some puzzles have a text for it.
    name: String,
    pub setup: Setup,
    /// The URL parameters that open the puzzle in the builder.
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

/// The whole course. Empty until it has been loaded.
#[derive(Default)]
pub struct Puzzles {
    packs: Vec<Pack>,
    puzzles: Vec<Puzzle>,
}

impl Puzzles {
    /// Parses entries written as element attributes. An entry with `pack` starts a pack, and one with `id` is a puzzle.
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

    /// Returns a pack's puzzles, each with its index in the whole course.
    pub fn of_pack(&self, pack: usize) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.puzzles.iter().enumerate().filter(move |(_, puzzle)| puzzle.pack == pack)
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    /// Returns the index of the next puzzle in the same pack.
    /// Returns `None` after the last, since the next pack starts with its introduction.
    pub fn index_after(&self, id: &str) -> Option<usize> {
        let solved = self.find(id)?;
        self.of_pack(solved.pack).nth(solved.number).map(|(index, _)| index)
    }

    pub fn title(&self, puzzle: &Puzzle, texts: &Texts) -> String {
        format!("{} {}", texts.of("pack", &self.packs[puzzle.pack].id), puzzle.title_in_pack(texts))
    }

    fn add(&mut self, mut entry: GivenAttributes) -> Option<()> {
        entry.insert("rules".into(), "modern".into());
        let attributes = Attributes::read(&entry, None).ok()?;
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
