//! Keeps a drop that was not meant for this block from landing it. A press that it stops is never recorded.

use super::event::{PadButton, Source};
use super::held::HeldControls;
use chagok_base::clock::Instant;

#[derive(Default)]
pub struct DropGuard {
    self_locked_at: Option<Instant>,
    button_pressed_at: Option<Instant>,
}

impl DropGuard {
    pub fn note_self_lock(&mut self, now: Instant) {
        self.self_locked_at = Some(now);
    }

    /// With `guard_ms` 0 it stops nothing.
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
