//! Tracks the controls that players hold down, their touch gestures, and the hold-to-restart timer.

use super::event::{Finger, Source, Touch};
use super::gesture::Gesture;
use chagok_base::clock::{Instant, Millis};
use chagok_engine::input::Action;
use chagok_engine::side::Side;
use chagok_profile::bindings::Control;

/// How long the restart key must be held to abandon a long game.
const RESTART_HOLD_MS: Millis = 600;

struct HeldControl {
    source: Source,
    side: Side,
    control: Control,
}

#[derive(Default)]
pub struct HeldControls {
    held: Vec<HeldControl>,
    /// One gesture for each side.
    gestures: [Option<Gesture>; 2],
    restart_at: Option<Instant>,
}

impl HeldControls {
    pub fn press(&mut self, source: Source, side: Side, control: Control) {
        self.held.push(HeldControl { source, side, control });
    }

    /// Returns the control that the source held, and for which side.
    pub fn release(&mut self, source: &Source) -> Option<(Side, Control)> {
        let index = self.held.iter().position(|held| held.source == *source)?;
        let HeldControl { side, control, .. } = self.held.remove(index);
        Some((side, control))
    }

    pub fn is_down(&self, source: &Source) -> bool {
        self.held.iter().any(|held| held.source == *source)
    }

    pub fn holds(&self, side: Side, control: Control) -> bool {
        self.held.iter().any(|held| held.side == side && held.control == control)
    }

    pub fn actions(&self) -> Vec<(Side, Action)> {
        self.held.iter().filter_map(|held| Some((held.side, held.control.action()?))).collect()
    }

    /// Feeds a touch event to a side's gesture, and returns the resulting actions.
    /// `block_number` identifies the block in play.
    pub fn follow_finger(&mut self, side: Side, finger: Finger, touch: Touch, block_number: u32) -> Vec<Action> {
        let slot = &mut self.gestures[side.index()];
        match (finger, slot.as_mut().filter(|gesture| gesture.block_number() == block_number)) {
            (Finger::DownOnBoard { cell_size }, _) => {
                *slot = Some(Gesture::new(touch, cell_size, block_number));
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

    /// Cancels a pending restart. Returns whether there was one.
    pub fn cancel_restart(&mut self) -> bool {
        self.restart_at.take().is_some()
    }

    /// Cancels gestures and any pending restart.
    /// Keys stay held, so that their auto-repeats can be told from new presses.
    pub fn note_game_over(&mut self) {
        self.restart_at = None;
        self.gestures = Default::default();
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }
}
