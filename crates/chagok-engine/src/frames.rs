//! Input and gravity for rules that run frame by frame. Buttons are polled once a frame, and the rules set auto-repeat.

use super::action::Action;
use super::physics::{Falling, Physics};
use super::rules::{Frames, entry_of};

/// The rotation buttons. Clockwise comes first, so it wins when both are pressed.
const ROTATIONS: [Action; 2] = [Action::Cw, Action::Ccw];
const SIDEWAYS: u16 = Action::Left.bit() | Action::Right.bit();
const DOWN: u16 = Action::Down.bit();

/// Controller state: the buttons, as masks of `Action::bit`, and the frame counters that they drive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// Number of the next frame to run.
    pub frame: u32,
    /// The DAS charge: the auto-repeat counter that Left and Right share.
    pub charge: u32,
    /// Rows that the current soft drop has lowered the block.
    pub pushed: u32,
    /// Buttons pressed since the last frame, however briefly.
    tapped: u16,
    held_last_frame: u16,
    frames_since_fall: u32,
    /// Counts from 1 to `Frames::soft_drop` for each soft-dropped row. 0 outside a soft drop.
    soft_drop_frame: u32,
    first_wait_left: u32,
}

/// The buttons as polled in one frame.
#[derive(Clone, Copy)]
pub struct Buttons {
    held: u16,
    /// Buttons that are held now and were not in the previous frame.
    pressed: u16,
}

/// What one frame does to the block in play.
pub struct Moves {
    pub falling: Falling,
    pub shift: Option<Action>,
    pub turn: Option<Action>,
    /// Whether the block must fall now, or lock if it cannot.
    pub falls: bool,
}

impl Moves {
    pub fn is_idle(&self) -> bool {
        self.shift.is_none() && self.turn.is_none() && !self.falls
    }
}

impl Pad {
    pub fn new(frames: Option<&Frames>) -> Self {
        Self { first_wait_left: frames.map_or(0, |frames| frames.first_wait), ..Self::default() }
    }

    pub fn has_button(action: Action) -> bool {
        action.repeats() || ROTATIONS.contains(&action)
    }

    pub fn tap(&mut self, action: Action) {
        self.tapped |= action.bit();
    }

    pub fn begin_block(&mut self) {
        self.frames_since_fall = 0;
        self.end_soft_drop();
    }

    /// Polls the buttons and counts the frame. With no block in play, that is all that a frame does.
    pub fn read(&mut self, down: u16) -> Buttons {
        let held = down | self.tapped;
        let pressed = held & !self.held_last_frame;
        self.tapped = 0;
        self.held_last_frame = held;
        self.frame += 1;
        Buttons { held, pressed }
    }

    /// Runs one frame, in which the block shifts, then rotates, then falls.
    pub fn play(&mut self, down: u16, frames: &Frames, physics: Physics, falling: Falling, level: u32) -> Moves {
        let buttons = self.read(down);
        let mut moves = Moves { falling, shift: None, turn: None, falls: false };
        if self.wants_shift(frames, buttons) {
            let direction = if buttons.held & Action::Right.bit() != 0 { Action::Right } else { Action::Left };
            if let Some(shifted) = physics.step(moves.falling, direction) {
                moves.falling = shifted;
                moves.shift = Some(direction);
            } else {
                // A blocked shift charges auto-repeat fully, which players call a wall charge.
                self.charge = frames.repeat_delay;
            }
        }
        if let Some(turn) = ROTATIONS.into_iter().find(|turn| buttons.pressed & turn.bit() != 0)
            && let Some(turned) = physics.step(moves.falling, turn)
        {
            moves.falling = turned;
            moves.turn = Some(turn);
        }
        moves.falls = self.must_fall(frames, buttons, level.saturating_sub(physics.rules.levels.lowest));
        moves
    }

    fn wants_shift(&mut self, frames: &Frames, buttons: Buttons) -> bool {
        if buttons.held & DOWN != 0 || buttons.held & SIDEWAYS == 0 {
            return false;
        }
        if buttons.pressed & SIDEWAYS != 0 {
            self.charge = 0;
            return true;
        }
        self.charge += 1;
        let repeats = self.charge >= frames.repeat_delay;
        if repeats {
            self.charge = frames.repeat_delay.saturating_sub(frames.repeat_rate);
        }
        repeats
    }

    fn must_fall(&mut self, frames: &Frames, buttons: Buttons, levels_above_lowest: u32) -> bool {
        self.frames_since_fall += 1;
        if self.first_wait_left > 0 && buttons.pressed & DOWN == 0 {
            self.first_wait_left -= 1;
            return false;
        }
        self.first_wait_left = 0;
        let is_pushed = self.soft_drop(frames, buttons);
        let falls = is_pushed || self.frames_since_fall >= entry_of(&frames.fall, levels_above_lowest);
        if falls {
            self.frames_since_fall = 0;
        }
        falls
    }

    /// Returns whether Down lowers the block in this frame. Holding Left or Right cancels a soft drop.
    fn soft_drop(&mut self, frames: &Frames, buttons: Buttons) -> bool {
        let holds_only_down = buttons.held & (DOWN | SIDEWAYS) == DOWN;
        if self.soft_drop_frame == 0 {
            if holds_only_down && buttons.pressed & DOWN != 0 {
                self.soft_drop_frame = 1;
            }
            false
        } else if !holds_only_down {
            self.end_soft_drop();
            false
        } else if self.soft_drop_frame == frames.soft_drop {
            self.soft_drop_frame = 1;
            self.pushed += 1;
            true
        } else {
            self.soft_drop_frame += 1;
            false
        }
    }

    fn end_soft_drop(&mut self) {
        self.soft_drop_frame = 0;
        self.pushed = 0;
    }
}
