//! What happens as time passes.

use super::{Game, MAX_TIME_MS, Phase};
use crate::engine::input::{Action, Ending, Event};
use crate::engine::rules::LockWhen;

#[derive(Clone, Copy)]
enum Timer {
    End(Ending),
    Enter,
    Waiting,
    Repeat(Action),
    Fall,
    Lock,
    Frame,
    Score,
    TopOut,
}

impl Game {
    /// When the game next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        let frames = self.setup.frames().zip(self.falling());
        // Frames in which nothing happens are run later, all at once, so nothing has to wake for them.
        let eventful = frames.map(|(frames, falling)| {
            let mut pad = self.pad;
            while pad.play(self.keys.down, frames, self.physics(), falling, self.progress.tally.level).is_idle() {}
            pad.frame - 1
        });
        self.next_timer(eventful).map(|(at, _)| at).filter(|&at| at < MAX_TIME_MS)
    }

    /// Runs every timer due by then. Any slicing of the time gives the same game.
    pub fn advance(&mut self, to: u32) {
        while let Some((at, timer)) = self.next_timer(Some(self.pad.frame)) {
            if at > to {
                self.now = self.now.max(to);
                return;
            }
            self.now = at;
            match self.credit.checked_sub(u32::from(!matches!(timer, Timer::Frame))) {
                Some(credit) => {
                    self.credit = credit;
                    self.run(timer);
                }
                None => self.end(Ending::Limit),
            }
        }
    }

    /// Of timers due together, the one considered first wins.
    fn next_timer(&self, frame: Option<u32>) -> Option<(u32, Timer)> {
        let mut next = match self.setup.mode.time_limit() {
            Some(limit) => (limit, Timer::End(Ending::TimeUp)),
            None => (MAX_TIME_MS, Timer::End(Ending::Limit)),
        };
        let mut consider = |at: u32, timer: Timer| {
            if at.max(self.now) < next.0 {
                next = (at.max(self.now), timer);
            }
        };
        let frames = self.setup.frames();
        if let (Some(frames), Some(frame)) = (frames, frame) {
            consider(frames.time_of(frame), Timer::Frame);
        }
        if let Some((at, _)) = self.due_tally {
            consider(at, Timer::Score);
        }
        match self.phase {
            Phase::Over(_) => return None,
            Phase::Out => {}
            Phase::Doomed { at } => consider(at, Timer::TopOut),
            Phase::Clearing { until } => consider(until, Timer::Enter),
            Phase::Falling { falling, .. } if falling.locks => consider(self.now, Timer::Lock),
            Phase::Falling { .. } if !self.waiting.is_empty() => consider(self.now, Timer::Waiting),
            Phase::Falling { .. } if frames.is_some() => {}
            Phase::Falling { falling, fall_at, lock_at } => {
                let lock = self.rules().lock.when;
                // A repeat that would do nothing waits, so a key held against a wall costs no wake-ups.
                if let Some((action, at)) = self.keys.shift
                    && self.physics().step(falling, action).is_some()
                {
                    consider(at, Timer::Repeat(action));
                }
                let can_fall = !falling.resting || lock == LockWhen::Pushed;
                // An instant soft drop stops on the floor, or it could not be told from a drop.
                if let Some(at) = self.keys.down_at
                    && (!falling.resting || can_fall && self.keys.handling.soft_drop != 0)
                {
                    consider(at, Timer::Repeat(Action::Down));
                }
                if self.setup.gravity {
                    if can_fall { consider(fall_at, Timer::Fall) } else { consider(lock_at, Timer::Lock) }
                }
            }
        }
        Some(next)
    }

    fn run(&mut self, timer: Timer) {
        match timer {
            Timer::End(ending) => self.end(ending),
            Timer::Enter => self.begin_turn(),
            Timer::Waiting => {
                let action = self.waiting.remove(0);
                self.press(action);
            }
            Timer::Repeat(action) => {
                self.keys.repeated(action, self.now, self.fall_ms());
                self.act(action);
            }
            Timer::Fall => {
                self.act(Action::Fall);
            }
            Timer::Lock => self.lock(),
            Timer::Frame => self.run_frame(),
            Timer::Score => self.settle_tally(),
            Timer::TopOut => self.top_out(),
        }
    }

    fn run_frame(&mut self) {
        let Some((frames, falling)) = self.setup.frames().zip(self.falling()) else {
            self.pad.read(self.keys.down);
            return;
        };
        let mut pad = self.pad;
        let moves = pad.play(self.keys.down, frames, self.physics(), falling, self.progress.tally.level);
        (self.pad, self.phase) = (pad, Phase::Falling { falling: moves.falling, fall_at: self.now, lock_at: self.now });
        self.events.extend(moves.shift.into_iter().chain(moves.turn).map(Event::Moved));
        if moves.falls {
            self.act(Action::Fall);
        }
    }
}
