//! A finger on the board: drag to move or lower, tap to turn, flick down to drop, flick up to hold.

use crate::app::clock::Instant;
use crate::engine::input::Action;

/// Distances are in CSS pixels.
const TAP_SLOP: i32 = 10;
const TAP_MS: Instant = 350;
/// A flick covers this distance within the last moments before the finger lifts.
const FLICK_DISTANCE: i32 = 45;
const FLICK_MS: Instant = 80;

#[derive(Clone, Copy, Debug)]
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
    pub blocks: u32,
}

impl Gesture {
    pub fn new(touch: Touch, cell: i32, blocks: u32) -> Self {
        Self {
            cell: cell.max(TAP_SLOP),
            start: touch,
            anchor: (touch.x, touch.y),
            trail: vec![touch],
            dragged: false,
            blocks,
        }
    }

    pub fn drag(&mut self, touch: Touch) -> Vec<Action> {
        // One older sample stays, since a quick flick may bring a single event.
        while self.trail.get(1).is_some_and(|sample| touch.at - sample.at >= FLICK_MS) {
            self.trail.remove(0);
        }
        self.trail.push(touch);
        self.dragged |= (touch.x - self.start.x).abs().max((touch.y - self.start.y).abs()) > TAP_SLOP;
        let ((dx, dy), mut actions) = (self.recent_motion(), Vec::new());
        if dy.abs() > 2 * dx.abs() && dy.abs() >= self.cell {
            // A thumb moves in an arc, and its sideways drift must not shift a block that is being dropped.
            self.anchor.0 = touch.x;
        }
        while (touch.x - self.anchor.0).abs() >= self.cell {
            let right = touch.x > self.anchor.0;
            self.anchor.0 += if right { self.cell } else { -self.cell };
            actions.push(if right { Action::Right } else { Action::Left });
        }
        self.anchor.1 = self.anchor.1.min(touch.y);
        while touch.y - self.anchor.1 >= self.cell {
            self.anchor.1 += self.cell;
            actions.push(Action::Down);
        }
        actions
    }

    pub fn lift(&mut self, touch: Touch) -> Vec<Action> {
        let (mut actions, (dx, dy)) = (self.drag(touch), self.recent_motion());
        if !self.dragged && touch.at - self.start.at <= TAP_MS {
            actions.push(Action::Cw);
        } else if dy.abs() >= FLICK_DISTANCE && dy.abs() > dx.abs() {
            actions.push(if dy > 0 { Action::Drop } else { Action::Hold });
        }
        actions
    }

    /// How far the finger went in the last `FLICK_MS`.
    fn recent_motion(&self) -> (i32, i32) {
        let (first, last) = (self.trail[0], self.trail[self.trail.len() - 1]);
        let scaled = |distance: i32| (i64::from(distance) * FLICK_MS / (last.at - first.at).max(FLICK_MS)) as i32;
        (scaled(last.x - first.x), scaled(last.y - first.y))
    }
}
