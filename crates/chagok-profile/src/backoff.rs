//! Exponential backoff for retrying failed writes.

use chagok_base::clock::{Instant, Millis};

const FIRST_WAIT_MS: Millis = 2000;
/// Number of timed retries. After that only the player's actions cause one, so a page with blocked storage goes idle.
const TIMED_TRIES: u32 = 5;

#[derive(Default)]
pub struct Backoff {
    tries: u32,
    due: Option<Instant>,
}

impl Backoff {
    pub fn deadline(&self) -> Option<Instant> {
        self.due
    }

    /// Returns whether to retry now. The wait doubles with each retry, and resets once no write is failing.
    pub fn poll(&mut self, has_failed_write: bool, now: Instant) -> bool {
        if !has_failed_write {
            *self = Self::default();
            return false;
        }
        let is_due = self.due.take_if(|due| *due <= now).is_some();
        self.tries += u32::from(is_due);
        if self.tries < TIMED_TRIES {
            self.due.get_or_insert(now + (FIRST_WAIT_MS << self.tries));
        }
        is_due
    }
}
