//! Short announcements for screen readers. Columns and rows count from 1, from the left and from the floor.

use super::{App, Effect};
use crate::bot::evaluation::{Features, Outcome};
use crate::engine::block::{Block, Kind, ORIENTATIONS};
use crate::engine::input::Event;

impl App {
    pub(super) fn announce(&mut self, events: &[Event]) {
        let mut parts = Vec::new();
        // With gravity on, speech could not keep up with the block.
        let follows_the_block = !self.game().setup.gravity;
        for event in events {
            match event {
                Event::Locked(lock) if lock.clear.rows > 0 => {
                    parts.push(self.texts.count("say.cleared", lock.clear.rows));
                    parts.extend(self.clear_name(lock.clear).lines().map(|line| format!("{line}.")));
                }
                Event::Locked(_) if follows_the_block => parts.push(self.texts.get("say.placed").into()),
                Event::LevelUp => parts.push(self.texts.count("say.level", self.game().progress().tally.level)),
                Event::Undone => parts.push(self.texts.get("say.undone").into()),
                Event::Over(_) => {
                    let key = if self.game().won() { "say.won" } else { "say.over" };
                    parts.push(self.texts.fill(key, &[&self.game().progress().tally.score]));
                }
                _ => {}
            }
        }
        if follows_the_block && let Some(falling) = self.game().falling() {
            parts.push(self.describe(self.game().physics().landing(falling.block)));
        }
        if !parts.is_empty() {
            self.say(parts.join(" "));
        }
    }

    pub(super) fn announce_hint(&mut self, block: Block) {
        self.say(self.texts.fill("say.hint", &[&self.describe(block)]));
    }

    pub(super) fn read_stack(&mut self) {
        let grid = self.game().board().grid();
        let (mut heights, mut holes) = (Vec::new(), Vec::new());
        for x in 0..grid.columns {
            heights.push(grid.column_height(x).to_string());
            let covered = (0..grid.column_height(x)).filter(|&y| !grid.is_filled(x, y));
            holes.extend(covered.map(|y| self.texts.fill("say.hole", &[&(x + 1), &(y + 1)])));
        }
        let holes = if holes.is_empty() { self.texts.get("say.none").into() } else { holes.join("; ") };
        self.say(self.texts.fill("say.stack", &[&heights.join(", "), &holes]));
    }

    pub(super) fn read_queue(&mut self) {
        let game = self.game();
        let names = |kinds: &[Kind]| match kinds {
            [] => self.texts.get("say.none").into(),
            _ => kinds.iter().map(|&kind| String::from(game.rules().block(kind).name)).collect::<Vec<_>>().join(", "),
        };
        let (next, hold): (String, String) = (names(&game.previews()), names(game.progress().hold.as_slice()));
        let tally = game.progress().tally;
        let key = if game.rules().hold { "say.queue-and-hold" } else { "say.queue" };
        self.say(self.texts.fill(key, &[&next, &hold, &tally.score, &tally.lines]));
    }

    /// A block at the place where it would land.
    fn describe(&self, block: Block) -> String {
        let (rules, grid) = (self.game().rules(), self.game().board().grid());
        let footprint = rules.footprint(block);
        let (first, last) = (footprint.left + 1, footprint.left + footprint.shape.width);
        let columns = self.texts.fill(if first == last { "say.column" } else { "say.columns" }, &[&first, &last]);
        let facing = self.texts.of("say", &ORIENTATIONS[usize::from(block.orientation)]);
        let mut text =
            self.texts.fill("say.block", &[&rules.block(block.kind).name, &facing, &columns, &(footprint.bottom + 1)]);
        let new_holes = Features::of(&Outcome::new(grid, footprint).grid).holes - Features::of(grid).holes;
        if new_holes > 0 {
            text = format!("{text} {}", self.texts.count("say.covers", new_holes as u32));
        }
        text
    }

    fn say(&mut self, text: String) {
        self.effects.push(Effect::Announce(text));
    }
}
