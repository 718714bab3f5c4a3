//! Help for the player: hints, background searches, and undoing a block that was placed with too many presses.

use super::Play;
use crate::event::PlayEvent;
use chagok_base::job::Job;
use chagok_engine::block::Block;
use chagok_engine::input::{Action, Input};
use chagok_engine::mode::Mode;
use chagok_engine::side::Side;

/// Runs the search for "Show me", for a hint, or for a drill's dead end, in that order of priority.
impl Job for Play {
    fn has_work(&self) -> bool {
        self.is_thinking() || (self.is_playing() && self.dead_ends.is_looking())
    }

    fn work(&mut self, budget: usize) {
        if self.drivers[0].is_thinking() {
            self.events.extend(self.drivers[0].think(self.run.game(), budget).err().map(PlayEvent::NoSolution));
        } else if self.hint.is_searching() {
            self.events.extend(self.hint.work(self.run.game(), budget));
        } else if self.dead_ends.work(budget) {
            self.input(Side::First, Input::Stuck);
        }
    }
}

impl Play {
    /// Returns whether the player is waiting for a hint or a solution.
    pub fn is_thinking(&self) -> bool {
        self.hint.is_searching() || self.drivers[0].is_thinking()
    }

    /// Returns the place to outline: a hint, or where a drill or a second try wants the block.
    pub fn outlined_block(&self) -> Option<Block> {
        let asked_for = self.origin.outlined_place(self.game().state().tally.blocks);
        self.hint.block().or(asked_for).or(self.hud.asked_again().map(|placing| placing.block))
    }

    /// Outlines the bot's placement and returns its actions. The game then no longer counts for the ranks.
    pub fn ask_for_hint(&mut self) -> Vec<Action> {
        let allows_hints = self.is_person_driving() && !self.is_by_link() && !self.origin.is_finesse_drill();
        if !allows_hints || !self.has_begun() || self.game().falling().is_none() {
            return Vec::new();
        }
        if !self.game().is_assisted() && (self.game().setup.ranked || self.game().setup.mode == Mode::Versus) {
            self.input(Side::First, Input::Assist);
        }
        let (actions, event) = self.hint.ask(self.run.game());
        self.events.extend(event);
        actions
    }

    /// Returns whether every block must be placed with the fewest presses: always in a finesse drill, and in Practice
    /// if the player has chosen so.
    pub fn demands_finesse(&self, is_practice_strict: bool) -> bool {
        let is_strict_practice = is_practice_strict && self.game().setup.mode == Mode::Practice;
        self.is_person_driving() && (is_strict_practice || self.origin.is_finesse_drill())
    }

    /// Undoes the block that has just locked, if finesse is demanded and the block took extra presses or missed its
    /// place. Returns whether it did.
    pub fn enforce_finesse(&mut self, is_practice_strict: bool) -> bool {
        let placing = self.hud.take_placing().filter(|_| self.demands_finesse(is_practice_strict));
        let Some(placing) = placing else { return false };
        let rules = self.game().rules();
        let asked = self.origin.place_of_block(self.game().state().tally.blocks.saturating_sub(1));
        let is_misplaced = asked.is_some_and(|asked| rules.footprint(asked) != rules.footprint(placing.block));
        if !is_misplaced && placing.extra() == 0 {
            return false;
        }
        self.act(Action::Undo);
        self.hud.ask_again(placing);
        true
    }
}
