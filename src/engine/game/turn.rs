//! The life of one block: enter, move, lock, and perhaps be taken back.

use super::{Game, MAX_BLOCKS_LOCKED, MAX_QUILT_ROWS, ON_ENTRY, PastTurn, Phase};
use crate::engine::block::Kind;
use crate::engine::input::{Action, Ending, Event, Lock};
use crate::engine::rules::{LockWhen, TopOut};
use crate::engine::scoring::{Spin, Tally};

impl Game {
    pub(super) fn begin_turn(&mut self) {
        self.settle_tally();
        self.turn_start = self.progress;
        self.pad.begin_block();
        for action in ON_ENTRY.into_iter().filter(|_| self.setup.frames().is_none()) {
            if self.keys.down & action.bit() != 0 && !self.waiting.contains(&action) {
                self.waiting.push(action);
            }
        }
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
        let (rules, block) = (&self.setup.rules, falling.block);
        let topped_out = self.physics().tops_out(block);
        let frame = self.pad.frame.saturating_sub(1);
        if topped_out && rules.top_out == TopOut::Overlap {
            return self.phase =
                Phase::Doomed { at: self.setup.frames().map_or(0, |frames| frames.time_of(frame + 1)) };
        }
        let (before, earlier) = (self.board.clone(), self.progress.tally);
        self.board.place(rules.footprint(block), block.kind, self.progress.tally.blocks);
        let cleared = if topped_out { Vec::new() } else { self.board.clear_full_rows() };
        if self.quilt.len() > MAX_QUILT_ROWS {
            self.quilt.drain(..MAX_QUILT_ROWS / 10);
        }
        self.quilt.extend(cleared.iter().map(|(_, row)| row));

        let rows = cleared.len() as u32;
        self.progress.tally.add_push_down(if rules.scoring.push_down { self.pad.pushed } else { 0 });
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
        let ending = match &self.setup.objective {
            Some(objective) => {
                let rows = cleared.iter().fold(0, |rows, (y, _)| rows | 1 << y);
                objective.judge(&mut self.progress.achieved, rules.footprint(block), block.kind, rows, clear)
            }
            None => self.progress.has_finished(self.setup.mode).then_some(Ending::GoalReached),
        };
        let presses = self.presses - self.presses_at_entry;
        self.events.push(Event::Locked(Box::new(Lock { before, block, cleared, clear, presses })));

        let pause =
            if rows > 0 && self.setup.gravity { rules.clear_pause_ms + rows * rules.clear_pause_ms_per_row } else { 0 };
        let (scores_at, until) = self.setup.frames().map_or((self.now, self.now + pause), |frames| {
            let (scored, entered) = frames.after_lock(frame, block.y + rules.block(block.kind).pivot_row, rows > 0);
            (frames.time_of(scored), frames.time_of(entered))
        });
        let Tally { score, lines, level, .. } = earlier;
        (self.phase, self.due_tally) = (Phase::Clearing { until }, Some((scores_at, self.progress.tally)));
        self.progress.tally = Tally { score, lines, level, ..self.progress.tally };
        if scores_at <= self.now {
            self.settle_tally();
        }

        if topped_out || !self.trade_garbage(clear) {
            self.top_out();
        } else if let Some(ending) = ending {
            self.end(ending);
        } else if self.progress.tally.blocks >= MAX_BLOCKS_LOCKED {
            self.end(Ending::Limit);
        }
    }

    pub(super) fn settle_tally(&mut self) {
        let Some((_, tally)) = self.due_tally.take() else { return };
        let earlier = std::mem::replace(&mut self.progress.tally, tally);
        self.events.extend((tally.lines > earlier.lines).then_some(Event::Cleared));
        self.events.extend((tally.level > earlier.level).then_some(Event::LevelUp));
    }

    fn enter(&mut self, kind: Kind) {
        self.presses_at_entry = self.presses - self.waiting.len() as u32;
        match self.physics().enter(kind) {
            Some(falling) => {
                let (fall_at, lock_at) = (self.now + self.fall_ms().max(1), self.now + self.rules().lock.delay_ms);
                self.phase = Phase::Falling { falling, fall_at, lock_at };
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
        }
        (self.progress, self.due_tally) = (self.turn_start, None);
        self.assisted = true;
        self.waiting.clear();
        self.phase = Phase::Clearing { until: self.now };
        self.events.push(Event::Undone);
        true
    }
}
