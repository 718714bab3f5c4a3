//! What is being held down.

use super::bindings::Control;
use super::gesture::Gesture;
use crate::app::clock::Instant;
use crate::engine::input::Action;

#[derive(Default)]
pub struct Held {
    /// Each with the name of the key, button or finger that holds it.
    controls: Vec<(String, Control)>,
    pub gesture: Option<Gesture>,
    /// When the restart key will have been held for long enough.
    pub restart_at: Option<Instant>,
}

impl Held {
    pub fn press(&mut self, source: &str, control: Control) {
        self.controls.push((source.into(), control));
    }

    /// Returns what it held, and whether nothing else holds that.
    pub fn release(&mut self, source: &str) -> Option<(Control, bool)> {
        let (_, control) = self.controls.remove(self.controls.iter().position(|(holder, _)| holder == source)?);
        Some((control, self.controls.iter().all(|(_, other)| *other != control)))
    }

    pub fn has(&self, source: &str) -> bool {
        self.controls.iter().any(|(holder, _)| holder == source)
    }

    pub fn actions(&self) -> Vec<Action> {
        self.controls.iter().filter_map(|(_, control)| control.action()).collect()
    }
}
