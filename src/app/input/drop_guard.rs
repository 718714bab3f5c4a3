//! Keeps a drop that was not meant for this block from landing it. A press that it stops is never recorded.

use super::bindings::is_button;
use super::held::Held;
use crate::app::clock::Instant;

const D_PAD_UP: &str = "Pad12";
const D_PAD_SIDES: [&str; 2] = ["Pad14", "Pad15"];

#[derive(Default)]
pub struct DropGuard {
    pub self_locked_at: Option<Instant>,
    button_at: Option<Instant>,
}

impl DropGuard {
    /// With `guard_ms` 0 it stops nothing.
    pub fn stops(&mut self, source: &str, held: &Held, guard_ms: u32, now: Instant) -> bool {
        let is_recent = |at: Option<Instant>| at.is_some_and(|at| now - at < guard_ms.into());
        let bounces = is_button(source) && is_recent(self.button_at.replace(now));
        let grazes = guard_ms > 0 && source == D_PAD_UP && D_PAD_SIDES.iter().any(|side| held.has(side));
        is_recent(self.self_locked_at) || bounces || grazes
    }
}
