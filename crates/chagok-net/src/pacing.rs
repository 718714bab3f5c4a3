//! Synchronises pausing and resuming in a match by link, so that either both sides run or neither does.

use crate::request::Request;

/// The state of this side's match, ordered from stopped to running.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Pace {
    #[default]
    Still,
    /// The player has pressed Play or Resume, and waits for the friend.
    Ready,
    Countdown,
    Running,
}

/// Both sides' readiness. Pauses are counted rather than flagged, so that a pause which ends before its packet arrives
/// still stops the other side.
#[derive(Default)]
pub(crate) struct Pacing {
    pauses: u32,
    pace: Pace,
    is_friend_ready: bool,
}

impl Pacing {
    /// Restores the count from a saved seat. The reload itself counts as a pause.
    pub fn after_reload(pauses: u32) -> Self {
        Self { pauses: pauses.saturating_add(1), ..Self::default() }
    }

    pub fn pauses(&self) -> u32 {
        self.pauses
    }

    pub fn is_ready(&self) -> bool {
        self.pace != Pace::Still
    }

    pub fn is_friend_ready(&self) -> bool {
        self.is_friend_ready
    }

    /// Records this side's pace, and counts a pause if it is lower than at the last call.
    pub fn note(&mut self, pace: Pace) {
        if pace < self.pace {
            self.pauses = self.pauses.saturating_add(1);
            self.is_friend_ready = false;
        }
        self.pace = pace;
    }

    /// Applies the friend's count of pauses in the current match, and their readiness.
    /// Requests a pause if the friend has made a new one.
    pub fn hear(&mut self, pauses: u32, is_ready: bool, pace: Pace) -> Option<Request> {
        self.note(pace);
        let must_pause = pauses > self.pauses && pace >= Pace::Countdown;
        if must_pause {
            self.pace = Pace::Still;
        }
        self.pauses = self.pauses.max(pauses);
        self.is_friend_ready = is_ready && pauses == self.pauses;
        must_pause.then_some(Request::Pause)
    }

    /// Starts the match once both are ready, and stops it when the friend no longer is.
    pub fn keep_together(&mut self, has_friend: bool, pace: Pace) -> Option<Request> {
        self.note(pace);
        self.is_friend_ready &= has_friend;
        match pace {
            Pace::Ready if self.is_friend_ready => Some(Request::CountDown),
            Pace::Countdown | Pace::Running if !self.is_friend_ready => Some(Request::Pause),
            _ => None,
        }
    }
}
