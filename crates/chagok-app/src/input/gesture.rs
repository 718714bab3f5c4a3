//! Recognizes touch gestures on the board: drag to move or lower, tap to rotate, flick down to drop, flick up to hold.

use super::event::Touch;
use chagok_base::clock::Millis;
use chagok_engine::input::Action;

/// How far a finger may move and still tap. All distances here are in CSS pixels.
const TAP_SLOP: i32 = 10;
const SHORTEST_STEP: i32 = 6;
const TAP_MS: Millis = 350;
/// The least distance that a flick covers in the `FLICK_MS` before the finger lifts.
const FLICK_DISTANCE: i32 = 45;
const FLICK_MS: Millis = 80;

pub struct Gesture {
    cell: i32,
    start: Touch,
    /// Where the finger was when it last moved the block.
    anchor: Touch,
    /// The latest samples of the finger's path, covering about `FLICK_MS`.
    trail: Vec<Touch>,
    dragged: bool,
    /// The block that the gesture began on. The gesture does not carry over to the next.
    block_number: u32,
}

impl Gesture {
    pub fn new(touch: Touch, cell: i32, block_number: u32) -> Self {
        Self {
            cell: cell.max(SHORTEST_STEP),
            start: touch,
            anchor: touch,
            trail: vec![touch],
            dragged: false,
            block_number,
        }
    }

    pub fn block_number(&self) -> u32 {
        self.block_number
    }

    pub fn drag(&mut self, touch: Touch) -> Vec<Action> {
        // Keep one older sample, since a quick flick may produce only a single event.
        while self.trail.get(1).is_some_and(|sample| touch.at - sample.at >= FLICK_MS) {
            self.trail.remove(0);
        }
        self.trail.push(touch);
        self.dragged |= touch.distance_to(self.start) > TAP_SLOP;
        let (dx, dy) = self.recent_motion();
        let mut actions = Vec::new();
        if !self.dragged {
            return actions;
        }
        if dy.abs() > 2 * dx.abs() && dy.abs() >= self.cell {
            // A thumb moves in an arc, and its sideways drift must not shift a block that is being dropped.
            self.anchor.x = touch.x;
        }
        while (touch.x - self.anchor.x).abs() >= self.cell {
            let right = touch.x > self.anchor.x;
            self.anchor.x += if right { self.cell } else { -self.cell };
            actions.push(if right { Action::Right } else { Action::Left });
        }
        self.anchor.y = self.anchor.y.min(touch.y);
        while touch.y - self.anchor.y >= self.cell {
            self.anchor.y += self.cell;
            actions.push(Action::Down);
        }
        actions
    }

    pub fn lift(&mut self, touch: Touch) -> Vec<Action> {
        let mut actions = self.drag(touch);
        let (dx, dy) = self.recent_motion();
        if !self.dragged && touch.at - self.start.at <= TAP_MS {
            actions.push(Action::Cw);
        } else if dy.abs() >= FLICK_DISTANCE && dy.abs() > dx.abs() {
            actions.push(if dy > 0 { Action::Drop } else { Action::Hold });
        }
        actions
    }

    /// Returns how far the finger went in the last `FLICK_MS`.
    fn recent_motion(&self) -> (i32, i32) {
        let first = self.trail[0];
        let last = self.trail[self.trail.len() - 1];
        let scaled = |distance: i32| (i64::from(distance) * FLICK_MS / (last.at - first.at).max(FLICK_MS)) as i32;
        (scaled(last.x - first.x), scaled(last.y - first.y))
    }
}
