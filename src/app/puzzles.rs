//! The puzzles that ship with the game, from www/puzzles.json.

use super::App;
use super::attributes::Attributes;
use super::play::Pilot;
use crate::engine::replay::Run;
use crate::engine::setup::{Mode, Setup};
use crate::json::Value;

fn solved_setting(id: &str) -> String {
    format!("solved.{id}")
}

impl App {
    pub(super) fn open_puzzle(&mut self, index: usize) {
        let Some(puzzle) = self.puzzles.get(index) else { return };
        let id = puzzle.get("id").text().map(String::from);
        let Ok(Attributes { rules: Some(rules), queue, rows, goal, .. }) =
            Attributes::read(&puzzle.patched(&object! { "rules": "modern" }), None)
        else {
            return self.notify(sentence!("notice.load"));
        };
        let base = Setup::new(rules, Mode::Marathon, 0);
        let setup = Setup {
            queue,
            rows,
            goal,
            gravity: false,
            undo: true,
            ranked: false,
            handling: self.settings.handling(),
            ..base
        };
        self.shelve();
        self.begin(Run::new(setup), Pilot::Player, id);
    }

    /// The place in the list of the puzzle on the board.
    pub(super) fn puzzle_index(&self) -> Option<usize> {
        let id = self.play()?.puzzle.as_deref()?;
        self.puzzles.iter().position(|puzzle| puzzle.get("id").text() == Some(id))
    }

    pub(super) fn next_puzzle(&self) -> Option<usize> {
        self.puzzle_index().map(|index| index + 1).filter(|&index| index < self.puzzles.len())
    }

    pub(super) fn puzzle_title(&self, index: usize) -> String {
        let title = self.puzzles[index].get("title").get(self.language()).text().unwrap_or_default();
        format!("{}. {title}", index + 1)
    }

    pub(super) fn is_solved(&self, puzzle: &Value) -> bool {
        !self.settings.text(&solved_setting(puzzle.get("id").text().unwrap_or_default())).is_empty()
    }

    pub(super) fn mark_solved(&mut self, id: &str) {
        self.set(&solved_setting(id), "yes".into());
    }
}
