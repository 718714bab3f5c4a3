//! Key auto-repeat. It runs in game time, so it behaves the same at any frame rate and in a replay.

use super::action::Action;

/// A player's auto-repeat settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// DAS: the delay before a held direction starts to repeat.
    pub delay_ms: u32,
    /// ARR: the interval between repeats. 0 moves straight to the wall.
    pub rate_ms: u32,
    /// Soft drop speed, as a multiple of gravity. 0 is instant.
    pub soft_drop: u32,
    /// DAS cut: the pause in auto-repeat after a rotation or a hard drop.
    pub cut_ms: u32,
    /// Whether rotation and hold keys that are already down act on a block as it enters (IRS and IHS).
    pub acts_on_entry: bool,
}

impl Handling {
    pub const DEFAULT: Self = Self { delay_ms: 167, rate_ms: 33, soft_drop: 20, cut_ms: 0, acts_on_entry: false };
    pub const MAX: Self = Self { delay_ms: 1000, rate_ms: 500, soft_drop: 100, cut_ms: 500, acts_on_entry: true };

    /// Returns whether it fits the short encoding in a replay, which has only DAS, ARR and soft drop speed.
    pub fn is_plain(self) -> bool {
        self.cut_ms == 0 && !self.acts_on_entry
    }
}

/// The keys that are down, and when each next repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldKeys {
    pub handling: Handling,
    /// The more recently pressed of the held directions, and the time of its next repeat.
    pub shift: Option<(Action, u32)>,
    /// The other held direction, which takes over when the newer one is released.
    older_shift: Option<(Action, u32)>,
    /// Time of the next repeat of a held Down.
    pub soft_drop_at: Option<u32>,
    /// The held keys, as a mask of `Action::bit`. Has only keys for which `Game::tracks` is true.
    pub pressed: u16,
}

impl HeldKeys {
    pub fn none(handling: Handling) -> Self {
        Self { handling, shift: None, older_shift: None, soft_drop_at: None, pressed: 0 }
    }

    /// `fall_ms` is the time that gravity takes for a row, of which a soft drop takes a fraction.
    pub fn press(&mut self, action: Action, now: u32, fall_ms: u32) {
        self.release(action, now);
        self.pressed |= action.bit();
        match action {
            Action::Left | Action::Right => {
                self.older_shift = self.shift;
                self.shift = Some((action, now + self.handling.delay_ms));
            }
            Action::Down => self.schedule_repeat(action, now, fall_ms),
            _ => {}
        }
    }

    pub fn release(&mut self, action: Action, now: u32) {
        self.pressed &= !action.bit();
        if action == Action::Down {
            self.soft_drop_at = None;
        } else if self.shift.is_some_and(|(held, _)| held == action) {
            let resumes = now + self.handling.rate_ms;
            self.shift = self.older_shift.take().map(|(older, at)| (older, at.max(resumes)));
        } else if self.older_shift.is_some_and(|(held, _)| held == action) {
            self.older_shift = None;
        }
    }

    /// Applies the DAS cut: delays auto-repeat after a rotation or a hard drop.
    pub fn cut(&mut self, now: u32) {
        if self.handling.cut_ms > 0
            && let Some((_, at)) = &mut self.shift
        {
            *at = (now + self.handling.cut_ms).max(*at);
        }
    }

    /// Sets the time of the next repeat, counting from one that happens now.
    pub fn schedule_repeat(&mut self, action: Action, now: u32, fall_ms: u32) {
        if action == Action::Down {
            let interval = match self.handling.soft_drop {
                0 => 0,
                factor => (fall_ms / factor).max(1),
            };
            self.soft_drop_at = Some(now + interval);
        } else if let Some((_, at)) = &mut self.shift {
            *at = now + self.handling.rate_ms;
        }
    }
}
