//! Filters out accidental hard drops. A filtered press never reaches the game or its replay.

use super::event::{PadButton, Source};
use super::held::HeldControls;
use chagok_base::clock::Instant;

/// Debounce for one side's Drop control.
#[derive(Default)]
pub struct DropGuard {
    self_locked_at: Option<Instant>,
    button_pressed_at: Option<Instant>,
}

impl DropGuard {
    /// Notes that a block has locked without a hard drop.
    pub fn note_self_lock(&mut self, now: Instant) {
        self.self_locked_at = Some(now);
    }

    /// Whether to ignore a press of Drop: it comes just after a block locked by itself, a gamepad button bounced, or
    /// the d-pad grazed up while held sideways. A `guard_ms` of 0 turns the guard off.
    pub fn stops(&mut self, source: &Source, held: &HeldControls, guard_ms: u32, now: Instant) -> bool {
        let is_recent = |at: Option<Instant>| at.is_some_and(|at| now - at < guard_ms.into());
        let is_late = is_recent(self.self_locked_at);
        let &Source::Button(PadButton { pad, button }) = source else { return is_late };

        let bounces = is_recent(self.button_pressed_at);
        self.button_pressed_at = Some(now);
        let is_down = |button| held.is_down(&Source::Button(PadButton { pad, button }));
        let grazes = guard_ms > 0 && button == PadButton::UP && (is_down(PadButton::LEFT) || is_down(PadButton::RIGHT));
        is_late || bounces || grazes
    }
}
