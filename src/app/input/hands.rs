//! Tracks what the player is holding down.

use super::bindings::Control;
use super::event::{Finger, Source, Touch};
use super::gesture::Gesture;
use crate::app::host::clock::Instant;
use crate::engine::input::Action;

/// A long game is thrown away only by holding the restart key.
const RESTART_HOLD_MS: Instant = 600;

#[derive(Default)]
pub struct Hands {
    held: Vec<(Source, Control)>,
    gesture: Option<Gesture>,
    restart_at: Option<Instant>,
}

impl Hands {
    pub fn press(&mut self, source: Source, control: Control) {
        self.held.push((source, control));
    }

    /// Returns the control that the source held.
    pub fn release(&mut self, source: &Source) -> Option<Control> {
        let index = self.held.iter().position(|(holder, _)| holder == source)?;
        Some(self.held.remove(index).1)
    }

    pub fn is_down(&self, source: &Source) -> bool {
        self.held.iter().any(|(holder, _)| holder == source)
    }

    pub fn holds(&self, control: Control) -> bool {
        self.held.iter().any(|&(_, held)| held == control)
    }

    pub fn actions(&self) -> Vec<Action> {
        self.held.iter().filter_map(|(_, control)| control.action()).collect()
    }

    /// Returns what the finger asks of the block in play, which has this number.
    pub fn follow_finger(&mut self, finger: Finger, touch: Touch, block_number: u32) -> Vec<Action> {
        let gesture = self.gesture.as_mut().filter(|gesture| gesture.block_number() == block_number);
        match (finger, gesture) {
            (Finger::DownOnBoard { cell_size }, _) => {
                self.gesture = Some(Gesture::new(touch, cell_size, block_number));
                Vec::new()
            }
            (Finger::Move, Some(gesture)) => gesture.drag(touch),
            (Finger::Up, Some(gesture)) => gesture.lift(touch),
            _ => Vec::new(),
        }
    }

    pub fn restart_at(&self) -> Option<Instant> {
        self.restart_at
    }

    pub fn begin_restart(&mut self, now: Instant) {
        self.restart_at = Some(now + RESTART_HOLD_MS);
    }

    /// Returns whether the restart key has now been held for long enough.
    pub fn complete_restart(&mut self, now: Instant) -> bool {
        self.restart_at.take_if(|at| *at <= now).is_some()
    }

    /// Returns whether there was one.
    pub fn cancel_restart(&mut self) -> bool {
        self.restart_at.take().is_some()
    }

    /// The keys stay down, so that their repeats can still be told from new presses.
    pub fn note_game_over(&mut self) {
        self.restart_at = None;
        self.gesture = None;
    }

    pub fn let_go(&mut self) {
        *self = Self::default();
    }
}
