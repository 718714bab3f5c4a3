//! Advances game time by running timers: gravity, lock delay, auto-repeat, frames and the time limit.

use super::{BlockState, Game, MAX_TIME_MS};
use crate::input::{Action, Ending, Event};
use crate::physics::Falling;
use crate::rules::LockWhen;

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

/// The earliest of the timers considered so far. On a tie, the one considered first wins.
struct NextTimer {
    at: u32,
    timer: Timer,
    now: u32,
}

impl NextTimer {
    fn consider(&mut self, at: u32, timer: Timer) {
        let at = at.max(self.now);
        if at < self.at {
            self.at = at;
            self.timer = timer;
        }
    }
}

impl Game {
    /// Returns the time at which the game next changes by itself, or `None` if it is over or waits for input.
    pub fn deadline(&self) -> Option<u32> {
        let next = self.next_timer(self.next_eventful_frame())?;
        (next.at < MAX_TIME_MS).then_some(next.at)
    }

    /// Moves the game's time forward to `to`, running every timer that comes due.
    ///
    /// The result is the same whether the time passes in one call or in many.
    pub fn advance(&mut self, to: u32) {
        while let Some(NextTimer { at, timer, .. }) = self.next_timer(Some(self.pad.frame)) {
            if at > to {
                self.now = self.now.max(to);
                return;
            }
            self.now = at;
            if matches!(timer, Timer::Frame) {
                self.run(timer);
            } else if self.credit > 0 {
                self.credit -= 1;
                self.run(timer);
            } else {
                self.end(Ending::Limit);
            }
        }
    }

    /// Returns the next frame in which the block shifts, rotates or falls. The idle frames before it run later in one
    /// batch, so the caller need not wake for them.
    fn next_eventful_frame(&self) -> Option<u32> {
        let frames = self.setup.frames().filter(|_| !self.follows_turns)?;
        let falling = self.falling()?;
        let mut pad = self.pad;
        while pad.play(self.keys.pressed, frames, self.physics(), falling, self.state.tally.level).is_idle() {}
        Some(pad.frame - 1)
    }

    fn next_timer(&self, frame: Option<u32>) -> Option<NextTimer> {
        let mut next = match self.setup.mode.time_limit() {
            Some(limit) => NextTimer { at: limit, timer: Timer::End(Ending::TimeUp), now: self.now },
            None => NextTimer { at: MAX_TIME_MS, timer: Timer::End(Ending::Limit), now: self.now },
        };
        let frames = self.setup.frames().filter(|_| !self.follows_turns);
        if let (Some(frames), Some(frame)) = (frames, frame) {
            next.consider(frames.time_of(frame), Timer::Frame);
        }
        if let Some((at, _)) = self.due_tally {
            next.consider(at, Timer::Score);
        }
        match self.block_state {
            BlockState::Over(_) => return None,
            BlockState::ToppedOut | BlockState::SittingOut => {}
            BlockState::Doomed { at } => next.consider(at, Timer::TopOut),
            BlockState::BetweenBlocks { until } => next.consider(until, Timer::Enter),
            BlockState::Falling { .. } if self.follows_turns => {}
            BlockState::Falling { falling, .. } if falling.locks => next.consider(self.now, Timer::Lock),
            BlockState::Falling { .. } if !self.waiting.is_empty() => next.consider(self.now, Timer::Waiting),
            BlockState::Falling { .. } if frames.is_some() => {}
            BlockState::Falling { falling, fall_at, lock_at } => {
                let can_fall = !falling.resting || self.rules().lock.when == LockWhen::Pushed;
                self.consider_repeats(&mut next, falling, can_fall);
                if self.setup.gravity && can_fall {
                    next.consider(fall_at, Timer::Fall);
                } else if self.setup.gravity {
                    next.consider(lock_at, Timer::Lock);
                }
            }
        }
        Some(next)
    }

    fn consider_repeats(&self, next: &mut NextTimer, falling: Falling, can_fall: bool) {
        // Skip a repeat that would do nothing, so that a key held against a wall costs no wake-ups.
        if let Some((action, at)) = self.keys.shift
            && self.physics().step(falling, action).is_some()
        {
            next.consider(at, Timer::Repeat(action));
        }
        // An instant soft drop stops on the floor without locking, or it would be the same as a hard drop.
        let stops_on_floor = falling.resting && self.keys.handling.soft_drop == 0;
        if let Some(at) = self.keys.soft_drop_at
            && can_fall
            && !stops_on_floor
        {
            next.consider(at, Timer::Repeat(Action::Down));
        }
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
                self.keys.schedule_repeat(action, self.now, self.fall_ms());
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
            self.pad.read(self.keys.pressed);
            return;
        };
        let mut pad = self.pad;
        let moves = pad.play(self.keys.pressed, frames, self.physics(), falling, self.state.tally.level);
        self.pad = pad;
        self.block_state = BlockState::Falling { falling: moves.falling, fall_at: self.now, lock_at: self.now };
        for action in [moves.shift, moves.turn].into_iter().flatten() {
            self.events.push(Event::Moved(action));
        }
        if moves.falls {
            self.act(Action::Fall);
        }
    }
}
