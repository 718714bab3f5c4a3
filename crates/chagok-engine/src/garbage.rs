//! The queue of incoming garbage for one side of a match.

use std::collections::VecDeque;

const WAIT_MS: u32 = 400;
const MAX_ROWS_PER_LOCK: u32 = 8;

/// Garbage rows that all have their hole in the same column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    pub rows: u32,
    pub hole: usize,
    ready_at: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Garbage {
    /// Oldest first.
    waiting: VecDeque<Batch>,
    rows_waiting: u32,
}

impl Garbage {
    pub fn rows_waiting(&self) -> u32 {
        self.rows_waiting
    }

    pub fn receive(&mut self, rows: u32, hole: usize, now: u32) {
        if rows > 0 {
            self.waiting.push_back(Batch { rows, hole, ready_at: now + WAIT_MS });
            self.rows_waiting += rows;
        }
    }

    /// Cancels waiting rows with an outgoing attack, and returns how much of the attack is left to send.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.rows_waiting);
        self.take(cancelled, u32::MAX);
        attack - cancelled
    }

    /// Takes the rows that may enter now.
    pub fn take_ready(&mut self, now: u32) -> Vec<Batch> {
        self.take(MAX_ROWS_PER_LOCK, now)
    }

    fn take(&mut self, mut wanted: u32, ready_by: u32) -> Vec<Batch> {
        let mut taken = Vec::new();
        while wanted > 0
            && let Some(oldest) = self.waiting.front_mut()
            && oldest.ready_at <= ready_by
        {
            let rows = oldest.rows.min(wanted);
            taken.push(Batch { rows, ..*oldest });
            wanted -= rows;
            self.rows_waiting -= rows;
            oldest.rows -= rows;
            if oldest.rows == 0 {
                self.waiting.pop_front();
            }
        }
        taken
    }
}
