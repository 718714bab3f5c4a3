//! What happens as time passes.

use super::{Game, MAX_TIME_MS, Phase};
use crate::engine::input::{Action, Ending};
use crate::engine::rules::LockWhen;

#[derive(Clone, Copy)]
enum Timer {
    End(Ending),
    Enter,
    Waiting,
    Repeat(Action),
    Fall,
    Lock,
}

impl Game {
    /// When the game next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        self.next_timer().map(|(at, _)| at).filter(|&at| at < MAX_TIME_MS)
    }

    /// Runs every timer due by then. Any slicing of the time gives the same game.
    pub fn advance(&mut self, to: u32) {
        while let Some((at, timer)) = self.next_timer() {
            if at > to {
                self.now = self.now.max(to);
                return;
            }
            self.now = at;
            match self.credit.checked_sub(1) {
                Some(credit) => {
                    self.credit = credit;
                    self.run(timer);
                }
                None => self.end(Ending::Limit),
            }
        }
    }

    /// Of timers due together, the one considered first wins.
    fn next_timer(&self) -> Option<(u32, Timer)> {
        let mut next = match self.setup.mode.time_limit() {
            Some(limit) => (limit, Timer::End(Ending::TimeUp)),
            None => (MAX_TIME_MS, Timer::End(Ending::Limit)),
        };
        let mut consider = |at: u32, timer: Timer| {
            if at.max(self.now) < next.0 {
                next = (at.max(self.now), timer);
            }
        };
        match self.phase {
            Phase::Over(_) => return None,
            Phase::Clearing { until } => consider(until, Timer::Enter),
            Phase::Falling { falling, .. } if falling.locks => consider(self.now, Timer::Lock),
            Phase::Falling { .. } if !self.waiting.is_empty() => consider(self.now, Timer::Waiting),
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
        }
    }
}
