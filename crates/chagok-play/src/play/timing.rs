//! Starts, pauses and advances a game.
//!
//! Throughout, `held` lists the actions whose keys are already down. They take effect from the first frame.

use super::Play;
use crate::driver::Driver;
use crate::event::PlayEvent;
use crate::origin::Origin;
use crate::phase::{Pause, Phase};
use chagok_base::clock::{Instant, Millis, earliest};
use chagok_engine::handling::Handling;
use chagok_engine::input::{Action, Input};
use chagok_engine::side::Side;

const COUNTS: i64 = 3;
const COUNT_MS: Millis = 700;
/// Redraw interval of a clock that shows hundredths. Not a round number, so that the last digit changes too.
const HUNDREDTHS_EVERY_MS: u32 = 170;

impl Play {
    /// Returns when `advance` and `move_bots` should be called next.
    pub fn deadline(&self) -> Option<Instant> {
        match self.phase {
            // The caller replaces a demo that has ended.
            Phase::Ending if self.is_demo() => Some(self.now),
            Phase::Countdown { until, count } => Some(until - (count - 1) * COUNT_MS),
            Phase::Running(stopwatch) => Some(stopwatch.page_time(self.next_change()?)),
            _ => None,
        }
    }

    /// Discounts `ms` of page time, during which the page was stalled, so that the game does not advance by it.
    pub fn discount_stall(&mut self, ms: Millis) {
        self.now += ms;
        match &mut self.phase {
            Phase::Countdown { until, .. } => *until += ms,
            Phase::Running(stopwatch) => stopwatch.discount_stall(ms),
            _ => {}
        }
    }

    pub fn pause(&mut self, why: Pause) {
        self.phase = match self.phase {
            Phase::Countdown { .. } => Phase::Waiting,
            Phase::Ready | Phase::Running(_) => Phase::Paused(why),
            _ => return,
        };
        self.run.release_keys();
        self.hud.stop_counting(self.run.game());
        self.mark_save_due();
        self.events.push(PlayEvent::Paused);
    }

    /// Starts or resumes the game with each side's handling. A timed game that has not begun counts down first.
    pub fn resume(&mut self, now: Instant, handling: [Handling; 2], held: &[(Side, Action)]) {
        self.now = now;
        match self.phase {
            Phase::Waiting | Phase::Paused(_) if self.is_by_link() => self.phase = Phase::Ready,
            Phase::Waiting
                if self.game().setup.mode.has_countdown() && self.is_person_driving() && self.game().now() == 0 =>
            {
                self.count_down(now, held)
            }
            Phase::Waiting => self.begin(now, held),
            Phase::Paused(_) => {
                self.start_stopwatch();
                self.events.push(PlayEvent::Resumed);
            }
            _ => return,
        }
        for (side, handling) in Side::BOTH.into_iter().zip(handling) {
            if (side == Side::First || self.has_two_players()) && self.game_of(side).handling() != handling {
                self.input(side, Input::Handling(handling));
            }
        }
    }

    /// Starts the countdown. In a match by link, the side whose clock is ahead waits longer by its lead, which realigns
    /// the two clocks.
    pub fn count_down(&mut self, now: Instant, held: &[(Side, Action)]) {
        let lead_ms = Instant::from(self.game().now().saturating_sub(self.game_of(Side::Second).now()));
        self.phase = Phase::Countdown { until: now + COUNTS * COUNT_MS + lead_ms, count: 0 };
        self.advance(now, held);
    }

    /// Starts the game with no countdown.
    pub fn begin(&mut self, now: Instant, held: &[(Side, Action)]) {
        self.now = now;
        self.start_stopwatch();
        self.mark_save_due();
        if !self.is_by_link() || self.game().now() == 0 {
            self.events.push(PlayEvent::Started);
        }
        if self.is_person_driving() {
            for &(side, action) in held {
                self.run.input_of(side, Input::Charge(action));
            }
        }
        self.follow_engine();
    }

    /// Advances the countdown or the game to `now`.
    pub fn advance(&mut self, now: Instant, held: &[(Side, Action)]) {
        self.now = now;
        match self.phase {
            Phase::Countdown { until, .. } if until <= now => self.begin(now, held),
            Phase::Countdown { until, count: last_count } => {
                let count = (until - now + COUNT_MS - 1) / COUNT_MS;
                self.phase = Phase::Countdown { until, count };
                if count != last_count {
                    self.events.push(PlayEvent::Count(count));
                }
            }
            Phase::Running(stopwatch) => {
                let time = stopwatch.game_time(now);
                self.run.advance(time);
                if let Origin::Race(ghost) = &mut self.origin {
                    ghost.keep_up(time);
                }
                if self.game().setup.gravity || self.game().setup.mode.is_timed() {
                    self.save_soon();
                }
                self.follow_engine();
            }
            _ => {}
        }
    }

    /// Lets each bot whose move is due make it. Call it only from a timer, so that no key waits for a bot to think.
    pub fn move_bots(&mut self) {
        for side in Side::BOTH {
            if matches!(self.phase, Phase::Running(_))
                && let (Some(driver), Some(game)) = (self.drivers.get_mut(side.index()), self.run.game_of(side))
                && let Some(action) = driver.next_move(game)
            {
                self.input(side, Input::Step(action));
            }
        }
    }

    /// Returns the next moment, in the game's own time, at which anything on screen changes.
    fn next_change(&self) -> Option<u32> {
        let now = self.game().now();
        let mode = self.game().setup.mode;
        let clock_step = if mode.ranks_by_time() { HUNDREDTHS_EVERY_MS } else { 1000 };
        earliest(&[
            self.run.deadline(),
            self.drivers.iter().filter_map(Driver::due).min().map(|due| due.max(now)),
            self.origin.ghost().and_then(|ghost| ghost.deadline()),
            self.save_at,
            self.hud.deadline(),
            mode.is_timed().then(|| (now / clock_step + 1) * clock_step),
        ])
    }
}
