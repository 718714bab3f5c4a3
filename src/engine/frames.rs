//! Rules that are played frame by frame: the buttons are read once a frame, and the rules say how they repeat.

use super::input::Action;
use super::physics::{Falling, Physics};
use super::rules::entry_of;

/// The score changes this many frames before the entry delay ends.
const SCORING_LEAD: u32 = 4;

/// All but the first are counts of frames.
#[derive(Debug, PartialEq)]
pub struct Frames {
    pub nanoseconds: u32,
    /// For one row, by level from the lowest.
    pub fall: Vec<u32>,
    pub first_wait: u32,
    pub repeat_delay: u32,
    pub repeat_rate: u32,
    pub soft_drop: u32,
    /// By the pivot's row at the lock.
    pub entry_delay: Vec<u32>,
    /// A clear begins in a frame whose number is a multiple of this.
    pub beat: u32,
    pub clear_delay: u32,
}

impl Frames {
    /// The millisecond in which a frame runs. It is worked out afresh, so no error adds up.
    pub fn time_of(&self, frame: u32) -> u32 {
        ((u64::from(frame) + 1) * u64::from(self.nanoseconds)).div_ceil(1_000_000) as u32
    }

    /// After a lock: the frame in which it scores, and the one in which the next block is put in place.
    pub fn after_lock(&self, frame: u32, pivot_row: i32, clears: bool) -> (u32, u32) {
        let delay = entry_of(&self.entry_delay, pivot_row.max(0) as u32);
        let counted = frame + delay.saturating_sub(SCORING_LEAD);
        let scored = if clears { counted.next_multiple_of(self.beat) + self.clear_delay } else { counted };
        (scored, scored + delay.min(SCORING_LEAD) + u32::from(clears))
    }
}

/// The buttons, and the counters that they drive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// The next one to run.
    pub frame: u32,
    /// Of Left and Right together.
    pub charge: u32,
    /// Rows of the present soft drop.
    pub pushed: u32,
    /// Pressed since the last frame, however briefly.
    tapped: u16,
    before: u16,
    since_fall: u32,
    soft_step: u32,
    wait: u32,
}

/// What one frame does to the block in play.
pub struct Moves {
    pub falling: Falling,
    pub shift: Option<Action>,
    pub turn: Option<Action>,
    /// It must fall now, and locks if it cannot.
    pub falls: bool,
}

impl Moves {
    pub fn is_idle(&self) -> bool {
        self.shift.or(self.turn).is_none() && !self.falls
    }
}

impl Pad {
    pub fn new(frames: Option<&Frames>) -> Self {
        Self { wait: frames.map_or(0, |frames| frames.first_wait), ..Self::default() }
    }

    pub fn has_button(action: Action) -> bool {
        action.repeats() || matches!(action, Action::Cw | Action::Ccw)
    }

    pub fn tap(&mut self, action: Action) {
        self.tapped |= action.bit();
    }

    pub fn begin_block(&mut self) {
        (self.since_fall, self.soft_step, self.pushed) = (0, 0, 0);
    }

    /// Begins a frame, and returns the buttons that count as held and as pressed. In a delay that is all of a frame.
    pub fn read(&mut self, down: u16) -> (u16, u16) {
        let held = down | std::mem::take(&mut self.tapped);
        self.frame += 1;
        (held, held & !std::mem::replace(&mut self.before, held))
    }

    pub fn play(&mut self, down: u16, frames: &Frames, physics: Physics, mut falling: Falling, level: u32) -> Moves {
        let (held, pressed) = self.read(down);
        let mut step = |action| physics.step(falling, action).map(|moved| falling = moved).is_some();
        let direction = if held & Action::Right.bit() != 0 { Action::Right } else { Action::Left };
        let wants_shift = self.wants_shift(frames, held, pressed);
        let shift = (wants_shift && step(direction)).then_some(direction);
        if wants_shift && shift.is_none() {
            self.charge = frames.repeat_delay;
        }
        let turn =
            [Action::Cw, Action::Ccw].into_iter().find(|turn| pressed & turn.bit() != 0).filter(|&turn| step(turn));
        let falls = self.must_fall(frames, held, pressed, level.saturating_sub(physics.rules.levels.lowest));
        Moves { falling, shift, turn, falls }
    }

    fn wants_shift(&mut self, frames: &Frames, held: u16, pressed: u16) -> bool {
        if held & Action::Down.bit() != 0 || held & SIDEWAYS == 0 {
            return false;
        }
        let (is_new, repeats) = (pressed & SIDEWAYS != 0, self.charge + 1 >= frames.repeat_delay);
        self.charge = match () {
            _ if is_new => 0,
            _ if repeats => frames.repeat_delay.saturating_sub(frames.repeat_rate),
            _ => self.charge + 1,
        };
        is_new || repeats
    }

    fn must_fall(&mut self, frames: &Frames, held: u16, pressed: u16, level: u32) -> bool {
        let (presses_down, mut is_pushed) = (pressed & Action::Down.bit() != 0, false);
        self.since_fall += 1;
        if self.wait > 0 && !presses_down {
            self.wait -= 1;
            return false;
        }
        self.wait = 0;
        if self.soft_step == 0 {
            self.soft_step = u32::from(presses_down && held & SIDEWAYS == 0);
        } else if held & (Action::Down.bit() | SIDEWAYS) != Action::Down.bit() {
            (self.soft_step, self.pushed) = (0, 0);
        } else {
            is_pushed = self.soft_step == frames.soft_drop;
            (self.soft_step, self.pushed) = (self.soft_step % frames.soft_drop + 1, self.pushed + u32::from(is_pushed));
        }
        let falls = is_pushed || self.since_fall >= entry_of(&frames.fall, level);
        self.since_fall *= u32::from(!falls);
        falls
    }
}

const SIDEWAYS: u16 = Action::Left.bit() | Action::Right.bit();
