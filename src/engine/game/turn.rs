//! The life of one block: enter, move, lock, and perhaps be taken back.

use super::{Game, MAX_BLOCKS_LOCKED, MAX_QUILT_ROWS, PastTurn, Phase};
use crate::engine::block::Kind;
use crate::engine::input::{Action, Ending, Event, Lock};
use crate::engine::rules::LockWhen;
use crate::engine::scoring::Spin;

impl Game {
    pub(super) fn begin_turn(&mut self) {
        self.turn_start = self.progress;
        match self.progress.take_next(&self.setup) {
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
        let Phase::Falling { falling: from, mut fall_at, .. } = self.phase else { return false };
        if action == Action::Hold {
            let Some(kind) = self.progress.swap(&self.setup, from.block.kind) else { return false };
            self.events.push(Event::Moved(action));
            self.enter(kind);
            return true;
        }
        let Some(falling) = self.physics().step(from, action) else { return false };
        let (rules, interval) = (&self.setup.rules, self.fall_ms().max(1));
        let rows = i64::from(from.block.y - falling.block.y);
        match action {
            Action::Down => {
                self.progress.tally.add(rows * i64::from(rules.scoring.down));
                fall_at = self.now + interval;
            }
            Action::Fall => fall_at = self.now + interval,
            Action::Drop => {
                self.progress.tally.add(rows * i64::from(rules.scoring.drop));
                self.events.push(Event::Dropped(falling.block, rows as i32));
                fall_at = fall_at.min(self.now + rules.lock.slide_ms);
            }
            // The fall timer does not wake for a resting block, but keeps its beat.
            _ => fall_at += self.now.saturating_sub(fall_at).div_ceil(interval) * interval,
        }
        self.phase = Phase::Falling { falling, fall_at, lock_at: self.now + rules.lock.delay_ms };
        self.events.push(Event::Moved(action));
        if falling.locks {
            self.lock();
        }
        true
    }

    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling() else { return };
        let (rules, block) = (&self.setup.rules, falling.block);
        let topped_out = self.physics().tops_out(block);
        let before = self.board.clone();
        self.board.place(rules.footprint(block), block.kind, self.progress.tally.blocks);
        let cleared = if topped_out { Vec::new() } else { self.board.clear_full_rows() };
        if self.quilt.len() > MAX_QUILT_ROWS {
            self.quilt.drain(..MAX_QUILT_ROWS / 10);
        }
        self.quilt.extend(cleared.iter().map(|(_, row)| row));

        let (rows, level) = (cleared.len() as u32, self.progress.tally.level);
        let spin = if topped_out { Spin::None } else { falling.spin };
        let clear = self.progress.tally.lock(rules, rows, spin, self.board.rows().is_empty());
        let dig_rows = self.progress.dig_rows as usize;
        self.progress.dig_rows -= cleared.iter().filter(|(y, _)| *y < dig_rows).count() as u32;
        (self.progress.held, self.last_lock_ms) = (false, self.now);
        if rules.lock.when != LockWhen::Delay {
            // Here a held Down would lock the next block too, before the player could let go.
            self.keys.down_at = None;
        }
        if self.setup.undo {
            self.history.push(PastTurn { start: self.turn_start, block, cleared: cleared.clone() });
        }
        let ending = match &self.setup.task {
            Some(task) => {
                let rows = cleared.iter().fold(0, |rows, (y, _)| rows | 1 << y);
                task.judge(&mut self.progress.headway, rules.footprint(block), block.kind, rows, clear)
            }
            None => self.progress.has_finished(self.setup.mode).then_some(Ending::GoalReached),
        };
        let presses = self.presses - self.presses_at_entry;
        self.events.push(Event::Locked(Box::new(Lock { before, block, cleared, clear, presses })));
        if self.progress.tally.level > level {
            self.events.push(Event::LevelUp);
        }

        if topped_out {
            self.end(Ending::ToppedOut);
        } else if let Some(ending) = ending {
            self.end(ending);
        } else if self.progress.tally.blocks >= MAX_BLOCKS_LOCKED {
            self.end(Ending::Limit);
        } else {
            let paused = rows > 0 && self.setup.gravity;
            let pause = if paused { rules.clear_pause_ms + rows * rules.clear_pause_ms_per_row } else { 0 };
            self.phase = Phase::Clearing { until: self.now + pause };
        }
    }

    fn enter(&mut self, kind: Kind) {
        self.presses_at_entry = self.presses - self.waiting.len() as u32;
        match self.physics().enter(kind) {
            Some(falling) => {
                let (fall_at, lock_at) = (self.now + self.fall_ms().max(1), self.now + self.rules().lock.delay_ms);
                self.phase = Phase::Falling { falling, fall_at, lock_at };
            }
            None => self.end(Ending::ToppedOut),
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
        }
        self.progress = self.turn_start;
        self.assisted = true;
        self.waiting.clear();
        self.phase = Phase::Clearing { until: self.now };
        self.events.push(Event::Undone);
        true
    }
}
