//! A finger on the board: drag to move or lower, tap to turn, flick down to drop, flick up to hold.

use super::{App, Instant};
use crate::engine::input::{Action, Input};

/// Distances are in CSS pixels.
const TAP_SLOP: i32 = 10;
const TAP_MS: Instant = 350;
/// A flick covers this distance within the last moments before the finger lifts.
const FLICK_DISTANCE: i32 = 45;
const FLICK_MS: Instant = 80;

#[derive(Clone, Copy)]
pub struct Touch {
    pub x: i32,
    pub y: i32,
    pub at: Instant,
}

pub struct Gesture {
    cell: i32,
    start: Touch,
    /// Where the finger was when the block last moved with it.
    anchor: (i32, i32),
    /// The last moments of the finger's path.
    trail: Vec<Touch>,
    dragged: bool,
    /// A gesture ends with the block that it began on.
    blocks: u32,
}

impl App {
    pub fn begin_gesture(&self, touch: Touch, cell: i32) -> Option<Gesture> {
        self.is_playing().then(|| Gesture {
            cell: cell.max(TAP_SLOP),
            start: touch,
            anchor: (touch.x, touch.y),
            trail: vec![touch],
            dragged: false,
            blocks: self.game().progress().tally.blocks,
        })
    }

    pub fn drag(&mut self, gesture: &mut Gesture, touch: Touch) {
        // One older sample stays, since a quick flick may bring a single event.
        while gesture.trail.get(1).is_some_and(|sample| touch.at - sample.at >= FLICK_MS) {
            gesture.trail.remove(0);
        }
        gesture.trail.push(touch);
        gesture.dragged |= (touch.x - gesture.start.x).abs().max((touch.y - gesture.start.y).abs()) > TAP_SLOP;
        let (dx, dy) = gesture.recent_motion();
        if dy.abs() > 2 * dx.abs() && dy.abs() >= gesture.cell {
            // A thumb moves in an arc, and its sideways drift must not shift a block that is being dropped.
            gesture.anchor.0 = touch.x;
        }
        while (touch.x - gesture.anchor.0).abs() >= gesture.cell {
            let right = touch.x > gesture.anchor.0;
            gesture.anchor = (gesture.anchor.0 + if right { gesture.cell } else { -gesture.cell }, gesture.anchor.1);
            self.nudge(gesture, if right { Action::Right } else { Action::Left });
        }
        gesture.anchor.1 = gesture.anchor.1.min(touch.y);
        while touch.y - gesture.anchor.1 >= gesture.cell {
            gesture.anchor.1 += gesture.cell;
            if self.game().falling().is_some_and(|falling| !falling.resting) {
                self.nudge(gesture, Action::Down);
            }
        }
    }

    pub fn end_gesture(&mut self, mut gesture: Gesture, touch: Touch) {
        self.drag(&mut gesture, touch);
        let (dx, dy) = gesture.recent_motion();
        if !gesture.dragged && touch.at - gesture.start.at <= TAP_MS {
            self.nudge(&gesture, Action::Cw);
        } else if dy.abs() >= FLICK_DISTANCE && dy.abs() > dx.abs() {
            self.nudge(&gesture, if dy > 0 { Action::Drop } else { Action::Hold });
        }
    }

    fn nudge(&mut self, gesture: &Gesture, action: Action) {
        if self.is_playing() && self.game().progress().tally.blocks == gesture.blocks {
            self.skip_hidden_rows(action);
            self.input(Input::Press(action));
            self.input(Input::Release(action));
        }
    }
}

impl Gesture {
    /// How far the finger went in the last `FLICK_MS`.
    fn recent_motion(&self) -> (i32, i32) {
        let (first, last) = (self.trail[0], self.trail[self.trail.len() - 1]);
        let scaled = |distance: i32| (i64::from(distance) * FLICK_MS / (last.at - first.at).max(FLICK_MS)) as i32;
        (scaled(last.x - first.x), scaled(last.y - first.y))
    }
}
