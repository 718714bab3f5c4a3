//! Keeps both sides of a match by link running together, or neither.

use crate::packet::Report;
use crate::request::Request;

/// How this side's match stands, from still to running.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Pace {
    #[default]
    Still,
    /// The player has pressed Play or Resume, and waits for the friend.
    Ready,
    Countdown,
    Running,
}

/// Pauses are counted, so that one which is over before its packet arrives still stops the other side.
#[derive(Default)]
pub(crate) struct Pacing {
    pauses: u32,
    pace: Pace,
    is_friend_ready: bool,
}

impl Pacing {
    /// A reload is a pause too.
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

    /// Counts a pause if this side has slowed since the last call.
    pub fn note(&mut self, pace: Pace) {
        if pace < self.pace {
            self.pauses = self.pauses.saturating_add(1);
            self.is_friend_ready = false;
        }
        self.pace = pace;
    }

    /// Takes the friend's report of the match on the board.
    pub fn hear(&mut self, report: &Report, pace: Pace) -> Option<Request> {
        self.note(pace);
        let must_pause = report.pauses > self.pauses && pace >= Pace::Countdown;
        if must_pause {
            self.pace = Pace::Still;
        }
        self.pauses = self.pauses.max(report.pauses);
        self.is_friend_ready = report.is_ready && report.pauses == self.pauses;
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
