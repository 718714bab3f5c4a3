//! Plays a game from whole turns instead of key presses, which is how a short code is played back.

use super::{BlockState, Game};
use crate::block::Block;
use crate::input::{Action, Ending, Turn, TurnEnd};
use crate::rules::TopOut;

impl Game {
    /// Returns the turn of the latest block if that has not locked, but has used hold, scored or overlapped the stack.
    pub fn unfinished_turn(&self) -> Option<Turn> {
        let has_topped_out = matches!(self.block_state, BlockState::ToppedOut | BlockState::Over(Ending::ToppedOut));
        let overlaps = has_topped_out && self.rules().top_out == TopOut::Overlap;
        let turn = self.turn_with(if overlaps { TurnEnd::Overlap } else { TurnEnd::Unfinished });
        let has_locked = self.state.tally.blocks != self.turn_start.tally.blocks;
        (!has_locked && (overlaps || turn.used_hold || turn.points > 0)).then_some(turn)
    }

    /// Animates the block towards the place where `turn` will lock it at `time`. Does not affect the outcome.
    pub fn glide(&mut self, turn: Turn, time: u32) {
        let TurnEnd::Lock { block: goal, .. } = turn.end else { return };
        if !self.follows_turns {
            return;
        }
        if turn.used_hold {
            self.act(Action::Hold);
        }
        let Some(kind) = self.falling().map(|falling| falling.block.kind) else { return };
        let entry = self.rules().entry(kind);
        let percent =
            (100 * u64::from(self.now - self.entered_at) / u64::from(time.max(self.now + 1) - self.entered_at)) as u32;
        let between = |from: i32, to: i32, percent: u32| from + (to - from) * percent.min(100) as i32 / 100;
        // The block reaches its column halfway through the turn, and accelerates downwards.
        let block = Block {
            kind,
            orientation: if percent < 20 { 0 } else { goal.orientation },
            x: between(entry.x, goal.x, 2 * percent),
            y: between(entry.y, goal.y, percent * percent / 100),
        };
        if self.physics().fits(block)
            && let BlockState::Falling { falling, .. } = &mut self.block_state
        {
            falling.block = block;
        }
    }

    pub(super) fn turn_with(&self, end: TurnEnd) -> Turn {
        let points = self.state.tally.score - self.turn_start.tally.score;
        Turn { used_hold: self.state.used_hold, points: points.try_into().unwrap_or(0), end }
    }

    /// Plays a whole turn, and returns whether that was possible.
    pub(super) fn take_turn(&mut self, turn: Turn) -> bool {
        if !self.follows_turns || self.falling().is_none() {
            return false;
        }
        self.state.tally.add(turn.points.into());
        if turn.used_hold {
            self.act(Action::Hold);
        }
        match turn.end {
            TurnEnd::Unfinished => {}
            TurnEnd::Overlap => self.top_out(),
            TurnEnd::Lock { block, spin, pushed } => {
                let is_in_play = self.falling().is_some_and(|falling| falling.block.kind == block.kind);
                if !is_in_play || !self.physics().fits(block) {
                    return false;
                }
                if let BlockState::Falling { falling, .. } = &mut self.block_state {
                    falling.block = block;
                    falling.spin = spin;
                }
                self.skip_frames();
                self.pad.pushed = pushed;
                self.lock();
            }
        }
        true
    }

    /// Hands the game back to a player, so that the block in play starts to fall.
    pub(super) fn stop_following_turns(&mut self) {
        if !std::mem::take(&mut self.follows_turns) {
            return;
        }
        self.skip_frames();
        if let Some(falling) = self.falling() {
            let fall_at = self.now + self.fall_ms().max(1);
            self.block_state = BlockState::Falling { falling, fall_at, lock_at: self.now + self.rules().lock.delay_ms };
        }
    }

    fn skip_frames(&mut self) {
        if let Some(frames) = self.setup.frames() {
            self.pad.frame = frames.count_by(self.now);
        }
    }
}
