//! The puzzles that ship with the game, from www/puzzles.json.

use super::attributes::Attributes;
use super::profile::settings::Settings;
use super::world::World;
use crate::engine::mode::Mode;
use crate::engine::setup::Setup;
use crate::json::Value;

pub struct Puzzle {
    pub id: String,
    pub setup: Setup,
}

#[derive(Default)]
pub struct Puzzles(pub Vec<Puzzle>);

fn solved_setting(id: &str) -> String {
    format!("solved.{id}")
}

pub fn mark_solved(id: &str, settings: &mut Settings, world: &mut World) {
    settings.set_named(&solved_setting(id), "yes".into(), world);
}

impl Puzzle {
    fn read(puzzle: &Value) -> Option<Self> {
        let given = Attributes::read(&puzzle.patched(&object! { "rules": "modern" }), None).ok()?;
        let setup = Setup {
            queue: given.queue.nth(0),
            objective: given.objective(),
            rows: given.rows,
            gravity: false,
            undo: true,
            ranked: false,
            ..Setup::new(given.rules?, Mode::Marathon, 0)
        };
        Some(Self { id: puzzle.get("id").text()?.into(), setup })
    }

    pub fn is_solved(&self, settings: &Settings) -> bool {
        settings.named(&solved_setting(&self.id)).is_some()
    }
}

impl Puzzles {
    pub fn read(list: &Value) -> Self {
        Self(list.list().unwrap_or_default().iter().filter_map(Puzzle::read).collect())
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|puzzle| puzzle.id == id)
    }

    pub fn after(&self, id: &str) -> Option<usize> {
        self.place_of(id).map(|index| index + 1).filter(|&index| index < self.0.len())
    }

    pub fn title(&self, index: usize, world: &World) -> String {
        format!("{}. {}", index + 1, world.texts.of("puzzle", &self.0[index].id))
    }
}
