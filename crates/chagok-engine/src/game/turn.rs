//! A turn, which is the life of one block: entry, moves, lock and undo.

use super::{BlockState, Game, MAX_BLOCKS_LOCKED, MAX_QUILT_ROWS, ON_ENTRY, PastTurn};
use crate::block::{Block, Kind};
use crate::board::{ClearedRows, RowSet, row_set};
use crate::input::TurnEnd;
use crate::input::{Action, Ending, Event, Lock};
use crate::rules::{LockWhen, TopOut};
use crate::scoring::{Clear, ScoredClear, Spin, Tally};

impl Game {
    pub(super) fn begin_turn(&mut self) {
        self.settle_tally();
        self.turn_start = self.state;
        self.entered_at = self.now;
        self.pad.begin_block();
        for action in ON_ENTRY {
            let is_held = self.keys.pressed & action.bit() != 0;
            if is_held && self.setup.frames().is_none() && !self.waiting.contains(&action) {
                self.waiting.push(action);
            }
        }
        match self.state.take_next(&self.setup) {
            Some(kind) => {
                self.events.push(Event::Entered(self.now));
                self.enter(kind);
            }
            None => self.end(Ending::OutOfBlocks),
        }
    }

    pub(super) fn act(&mut self, action: Action) -> bool {
        if action == Action::Undo {
            return self.undo();
        }
        let BlockState::Falling { falling: from, mut fall_at, .. } = self.block_state else { return false };
        if action == Action::Hold {
            let Some(kind) = self.state.swap_with_hold(&self.setup, from.block.kind) else { return false };
            self.events.push(Event::Moved(action));
            self.enter(kind);
            return true;
        }
        let Some(falling) = self.physics().step(from, action) else { return false };
        let rules = &self.setup.rules;
        let interval = self.fall_ms().max(1);
        let rows = i64::from(from.block.y - falling.block.y);
        match action {
            Action::Down => {
                self.state.tally.add(rows * i64::from(rules.scoring.down));
                fall_at = self.now + interval;
            }
            Action::Fall => fall_at = self.now + interval,
            Action::Drop => {
                self.state.tally.add(rows * i64::from(rules.scoring.drop));
                self.events.push(Event::Dropped { landed: falling.block, rows: rows as i32 });
                fall_at = fall_at.min(self.now + rules.lock.slide_ms);
            }
            // The fall timer does not run while the block rests, so skip the ticks that it missed and keep its phase.
            _ => fall_at += self.now.saturating_sub(fall_at).div_ceil(interval) * interval,
        }
        self.block_state = BlockState::Falling { falling, fall_at, lock_at: self.now + rules.lock.delay_ms };
        if !action.repeats() && action != Action::Fall {
            self.keys.cut(self.now);
        }
        self.events.push(Event::Moved(action));
        if falling.locks {
            self.lock();
        }
        true
    }

    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling() else { return };
        let block = falling.block;
        let topped_out = self.physics().tops_out(block);
        if topped_out && self.rules().top_out == TopOut::Overlap {
            let at = self.setup.frames().map_or(0, |frames| frames.time_of(self.last_frame() + 1));
            self.block_state = BlockState::Doomed { at };
            return;
        }

        let before = self.board.clone();
        let tally_before = self.state.tally;
        let turn = self.turn_with(TurnEnd::Lock { block, spin: falling.spin, pushed: self.pad.pushed });
        self.board.place(self.setup.rules.footprint(block), block.kind, self.state.tally.blocks);
        let cleared = if topped_out { Vec::new() } else { self.clear_full_rows() };
        let (clear, points) = self.score_lock(cleared.len() as u32, if topped_out { Spin::None } else { falling.spin });
        self.finish_turn(block, &cleared);
        let rows = row_set(&cleared);
        self.last_lock = Some(ScoredClear { rows, clear, points });
        let ending = self.judge_goal(block, rows, clear);
        let presses = self.presses - self.presses_at_entry;
        self.events.push(Event::Locked(Box::new(Lock {
            before,
            start: self.turn_start,
            block,
            cleared,
            clear,
            points,
            presses,
            turn,
            time: self.now,
            level: tally_before.level,
        })));
        self.wait_for_next_block(block, clear.rows, tally_before);

        if topped_out || !self.trade_garbage(clear) {
            self.top_out();
        } else if let Some(ending) = ending {
            self.end(ending);
        } else if self.state.tally.blocks >= MAX_BLOCKS_LOCKED {
            self.end(Ending::Limit);
        }
    }

    fn last_frame(&self) -> u32 {
        self.pad.frame.saturating_sub(1)
    }

    fn clear_full_rows(&mut self) -> ClearedRows {
        let cleared = self.board.clear_full_rows();
        if self.quilt.len() > MAX_QUILT_ROWS {
            self.quilt.drain(..MAX_QUILT_ROWS / 10);
        }
        let dig_rows = self.state.dig_rows as usize;
        for &(y, row) in &cleared {
            self.quilt.push(row);
            if y < dig_rows {
                self.state.dig_rows -= 1;
            }
        }
        cleared
    }

    fn score_lock(&mut self, rows: u32, spin: Spin) -> (Clear, i64) {
        let rules = &self.setup.rules;
        if rules.scoring.push_down {
            self.state.tally.add_push_down(self.pad.pushed);
        }
        let score_before = self.state.tally.score;
        let clear = self.state.tally.lock(rules, rows, spin, self.board.rows().is_empty());
        (clear, self.state.tally.score - score_before)
    }

    fn finish_turn(&mut self, block: Block, cleared: &ClearedRows) {
        self.state.used_hold = false;
        self.last_lock_ms = self.now;
        if self.rules().lock.when != LockWhen::Delay {
            // Without a lock delay, a held Down would lock the next block too, before the player could let go.
            self.keys.soft_drop_at = None;
        }
        if self.setup.undo {
            let (start, lock_before) = (self.turn_start, self.last_lock);
            self.history.push(PastTurn { start, block, cleared: cleared.clone(), lock_before });
        }
    }

    fn judge_goal(&mut self, block: Block, cleared: RowSet, clear: Clear) -> Option<Ending> {
        let Some(objective) = &self.setup.objective else {
            return (self.rows_left() == Some(0)).then_some(Ending::GoalReached);
        };
        objective.judge(&mut self.state.achieved, self.setup.rules.footprint(block), block.kind, cleared, clear)
    }

    /// Starts the delay before the next block. Under frame-based rules, the score, lines and level keep their old
    /// values until partway through it.
    fn wait_for_next_block(&mut self, block: Block, rows: u32, tally_before: Tally) {
        let rules = &self.setup.rules;
        let (scores_at, enters_at) = match self.setup.frames() {
            Some(frames) => {
                let pivot_row = block.y + rules.block(block.kind).pivot_row;
                let (scoring_frame, entry_frame) = frames.after_lock(self.last_frame(), pivot_row, rows > 0);
                (frames.time_of(scoring_frame), frames.time_of(entry_frame))
            }
            None if rows > 0 && self.setup.gravity => {
                (self.now, self.now + rules.clear_pause_ms + rows * rules.clear_pause_ms_per_row)
            }
            None => (self.now, self.now),
        };
        self.block_state = BlockState::BetweenBlocks { until: enters_at };
        self.due_tally = Some((scores_at, self.state.tally));
        let Tally { score, lines, level, .. } = tally_before;
        self.state.tally = Tally { score, lines, level, ..self.state.tally };
        if scores_at <= self.now {
            self.settle_tally();
        }
    }

    /// Applies the last lock's pending score, lines and level.
    pub(super) fn settle_tally(&mut self) {
        let Some((_, tally)) = self.due_tally.take() else { return };
        if tally.lines > self.state.tally.lines {
            self.events.push(Event::Cleared);
        }
        if tally.level > self.state.tally.level {
            self.events.push(Event::LevelUp);
        }
        self.state.tally = tally;
    }

    fn enter(&mut self, kind: Kind) {
        self.presses_at_entry = self.presses - self.waiting.len() as u32;
        match self.physics().enter(kind) {
            Some(falling) => {
                let fall_at = self.now + self.fall_ms().max(1);
                let lock_at = self.now + self.rules().lock.delay_ms;
                self.block_state = BlockState::Falling { falling, fall_at, lock_at };
            }
            None => self.top_out(),
        }
    }

    /// Takes back the last lock or, before the first one, a hold.
    fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        if let Some(past) = self.history.pop() {
            self.board.take_back(self.setup.rules.footprint(past.block), &past.cleared);
            self.quilt.truncate(self.quilt.len().saturating_sub(past.cleared.len()));
            self.turn_start = past.start;
            self.last_lock = past.lock_before;
        }
        self.state = self.turn_start;
        self.due_tally = None;
        self.assisted = true;
        self.waiting.clear();
        self.block_state = BlockState::BetweenBlocks { until: self.now };
        self.events.push(Event::Undone);
        true
    }
}
