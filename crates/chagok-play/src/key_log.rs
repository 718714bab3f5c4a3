//! Records the presses spent on each block, and compares them with the fewest that would have placed it.

use crate::input_device::InputDevice;
use chagok_bot::finesse::{Press, Shifting, fewest_presses};
use chagok_engine::block::Block;
use chagok_engine::game::Game;
use chagok_engine::input::{Action, Event, Input, Lock};
use chagok_engine::physics::Physics;

/// One block's final position, with the presses used and the fewest that would have reached it.
#[derive(Clone)]
pub struct Placing {
    pub block: Block,
    pub shifting: Shifting,
    pub pressed: Vec<Press>,
    pub fewest: Vec<Press>,
}

impl Placing {
    pub fn extra(&self) -> u32 {
        self.pressed.len().saturating_sub(self.fewest.len()) as u32
    }
}

#[derive(Default)]
pub struct KeyLog {
    presses: Vec<Press>,
    pressed_at: u32,
    /// Whether the latest sideways press was held for any time. That tells a thumb button from a drag, which is
    /// recorded as one instant press for each column.
    has_lingered: bool,
}

impl KeyLog {
    pub fn note(&mut self, input: Input, now: u32) {
        match input {
            Input::Press(action) | Input::Charge(action) | Input::Nudge(action) => {
                self.presses.push(Press { action, moves: 0 });
                self.pressed_at = now;
                self.has_lingered &= !matches!(input, Input::Nudge(_));
            }
            Input::Release(Action::Left | Action::Right) => self.has_lingered = now > self.pressed_at,
            _ => {}
        }
    }

    /// Returns whether the player moves blocks sideways by dragging or by keys. Thumb buttons count as keys.
    pub fn shifting(&self, input_device: InputDevice) -> Shifting {
        if input_device == InputDevice::Fingers && !self.has_lingered { Shifting::ByDrag } else { Shifting::ByKeys }
    }

    /// Updates the log for one engine event. Returns the block's `Placing` when the event is a lock.
    pub fn follow(&mut self, event: &Event, game: &Game, input_device: InputDevice) -> Option<Placing> {
        match event {
            Event::Locked(lock) => return Some(self.take_placing(lock, game, self.shifting(input_device))),
            // Hold itself is free. What was pressed before it was wasted, and counts against the block that comes out.
            Event::Moved(Action::Hold) => self.presses.retain(|press| press.action != Action::Hold),
            Event::Undone => self.presses.clear(),
            Event::Moved(moved) => self.presses.iter_mut().rfind(|press| press.action == *moved)?.moves += 1,
            _ => {}
        }
        None
    }

    fn take_placing(&mut self, lock: &Lock, game: &Game, shifting: Shifting) -> Placing {
        let mut pressed = std::mem::take(&mut self.presses);
        if shifting == Shifting::ByDrag {
            join_drags(&mut pressed);
        }
        let physics = Physics { grid: lock.before.grid(), ..game.physics() };
        let fewest = (pressed.len() > 1).then(|| fewest_presses(physics, lock.block, lock.clear.spin, shifting));
        Placing { block: lock.block, shifting, fewest: fewest.flatten().unwrap_or_else(|| pressed.clone()), pressed }
    }
}

/// Merges each drag, recorded as one press for each column, into a single press.
fn join_drags(presses: &mut Vec<Press>) {
    // A flick always lowers the block a little on its way, so those steps are not counted.
    presses.retain(|press| press.action != Action::Down);
    presses.dedup_by(|next, drag| {
        let goes_on = next.action == drag.action && (next.action.repeats() || next.action == Action::Drop);
        if goes_on {
            drag.moves += next.moves;
        }
        goes_on
    });
}
