//! The timing of rules that are played frame by frame.

use super::table::entry_of;

/// Frames between the score changing and the end of the entry delay.
const SCORING_LEAD: u32 = 4;
const NANOSECONDS_PER_MS: u64 = 1_000_000;

/// Frame-based timing. Every duration but `nanoseconds` is in frames.
#[derive(Clone, Debug, PartialEq)]
pub struct Frames {
    /// Length of one frame.
    pub nanoseconds: u32,
    /// Frames per row of gravity, by level from the lowest.
    pub fall: Vec<u32>,
    /// Delay before the game's first block starts to fall. Pressing Down ends it.
    pub first_wait: u32,
    pub repeat_delay: u32,
    pub repeat_rate: u32,
    pub soft_drop: u32,
    /// Entry delay (ARE), indexed by the row in which the last block's pivot locked.
    pub entry_delay: Vec<u32>,
    /// Period of line clears: one begins only in a frame whose number is a multiple of this.
    pub beat: u32,
    pub clear_delay: u32,
}

impl Frames {
    /// Returns the millisecond in which a frame runs. Computed from frame 0, so rounding errors do not accumulate.
    pub fn time_of(&self, frame: u32) -> u32 {
        ((u64::from(frame) + 1) * u64::from(self.nanoseconds)).div_ceil(NANOSECONDS_PER_MS) as u32
    }

    /// Returns how many frames have run by the end of a millisecond.
    pub fn count_by(&self, time: u32) -> u32 {
        (u64::from(time) * NANOSECONDS_PER_MS / u64::from(self.nanoseconds)) as u32
    }

    /// Returns the frame in which a lock scores, and the one in which the next block is put in place.
    pub fn after_lock(&self, frame: u32, pivot_row: i32, clears: bool) -> (u32, u32) {
        let delay = entry_of(&self.entry_delay, pivot_row.max(0) as u32);
        let lead = delay.min(SCORING_LEAD);
        let counted = frame + (delay - lead);
        if clears {
            let scored = counted.next_multiple_of(self.beat) + self.clear_delay;
            (scored, scored + lead + 1)
        } else {
            (counted, counted + lead)
        }
    }
}
