//! These puzzles ship with the game, in www/puzzles.

use crate::app::host::attributes::{Attributes, Element, GivenAttributes};
use crate::app::host::texts::Texts;
use crate::engine::mode::Mode;
use crate::engine::setup::Setup;

pub struct Puzzle {
    pub id: String,
    pub setup: Setup,
}

impl Puzzle {
    /// A puzzle is written as the attributes of a tag, with an `id`.
    fn read(mut given: GivenAttributes) -> Option<Self> {
        given.insert("rules".into(), "modern".into());
        let attributes = Attributes::read(&given, None, Element::Game).ok()?;
        let setup = Setup {
            queue: attributes.queue.nth(0),
            objective: attributes.objective(),
            rows: attributes.rows,
            gravity: false,
            undo: true,
            ranked: false,
            ..Setup::new(attributes.rules?, Mode::Marathon, 0)
        };
        Some(Self { id: given.remove("id")?, setup })
    }
}

/// It is empty until the puzzles have been loaded.
#[derive(Default)]
pub struct Puzzles(Vec<Puzzle>);

impl Puzzles {
    pub fn read(list: Vec<GivenAttributes>) -> Self {
        Self(list.into_iter().filter_map(Puzzle::read).collect())
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    pub fn index_after(&self, id: &str) -> Option<usize> {
        Some(self.index_of(id)? + 1).filter(|&index| index < self.0.len())
    }

    pub fn title(&self, id: &str, texts: &Texts) -> Option<String> {
        Some(format!("{}. {}", self.index_of(id)? + 1, texts.of("puzzle", &id)))
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|puzzle| puzzle.id == id)
    }
}
