//! Translates a player's presses and swipes into engine inputs.

use super::Play;
use crate::crop::hidden_rows_below_block;
use crate::event::PlayEvent;
use crate::walls;
use chagok_engine::input::{Action, Input};
use chagok_engine::side::Side;

impl Play {
    /// Applies a key or button press. Returns whether the block or the board changed.
    ///
    /// With `skips_hidden_rows`, Down first drops the block through the empty rows that a puzzle's view crops out.
    pub fn press(&mut self, side: Side, action: Action, skips_hidden_rows: bool) -> bool {
        if action == Action::Down && skips_hidden_rows {
            for _ in 0..hidden_rows_below_block(self.game_of(side)) {
                self.input(side, Input::Step(Action::Fall));
            }
        }
        let has_moved = self.input(side, Input::Press(action));
        if !has_moved && !self.game_of(side).setup.gravity {
            self.events.push(PlayEvent::Blocked(side));
        }
        has_moved
    }

    /// Applies the held turn keys to a block that has just come out of hold. The engine does the same (initial
    /// rotation) for a block from the queue.
    pub fn rotate_on_entry(&mut self, side: Side, held: &[(Side, Action)]) {
        if self.game_of(side).handling().acts_on_entry && self.game_of(side).setup.frames().is_none() {
            for turn in [Action::Cw, Action::Ccw, Action::Half].into_iter().filter(|&turn| held.contains(&(side, turn)))
            {
                self.input(side, Input::Nudge(turn));
            }
        }
    }

    /// Applies the actions of a touch gesture. They never carry over to the next block, and dragging down never locks.
    pub fn swipe(&mut self, side: Side, actions: &[Action], skips_hidden_rows: bool) {
        let block_number = self.game_of(side).state().tally.blocks;
        for &action in actions {
            let game = self.game_of(side);
            let has_same_block = self.is_playing() && game.state().tally.blocks == block_number;
            let would_lock = action == Action::Down && game.falling().is_none_or(|falling| falling.resting);
            if has_same_block && !would_lock {
                self.clear_the_wall(side, action);
                self.swipe_once(side, action, skips_hidden_rows);
            }
        }
    }

    /// Moves the block off a wall if a turn by touch would otherwise fail. The moves are recorded like any other.
    pub fn clear_the_wall(&mut self, side: Side, action: Action) {
        for step in walls::moves_before_rotation(self.game_of(side), action).unwrap_or_default() {
            self.input(side, Input::Press(step));
            self.input(side, Input::Release(step));
        }
    }

    fn swipe_once(&mut self, side: Side, action: Action, skips_hidden_rows: bool) {
        if action == Action::Drop && !self.game_of(side).rules().drops {
            while self.game_of(side).falling().is_some_and(|falling| !falling.resting) {
                if !self.input(side, Input::Nudge(Action::Down)) {
                    break;
                }
            }
        } else if self.game_of(side).setup.frames().is_some() {
            // Several presses in one frame would count as one.
            self.input(side, Input::Nudge(action));
        } else {
            self.press(side, action, skips_hidden_rows);
            self.input(side, Input::Release(action));
        }
    }
}
