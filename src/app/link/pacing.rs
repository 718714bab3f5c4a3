//! Keeps both sides of a match by link running together, or neither.

use super::letter::Report;
use crate::app::lobby::starting::Starter;
use crate::app::play::{Pause, Phase, Play};

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Pace {
    #[default]
    Still,
    Ready,
    Running,
}

impl Pace {
    fn of(play: Option<&Play>) -> Self {
        match play.map(Play::phase) {
            Some(Phase::Ready) => Self::Ready,
            Some(Phase::Countdown { .. } | Phase::Running(_)) => Self::Running,
            _ => Self::Still,
        }
    }
}

/// Pauses are counted, so that one which is over before its letter arrives still stops the other side.
#[derive(Default)]
pub struct Pacing {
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

    /// Counts a pause that this side has made.
    pub fn note(&mut self, play: Option<&Play>) {
        if Pace::of(play) < self.pace {
            self.pauses = self.pauses.saturating_add(1);
            self.is_friend_ready = false;
        }
        self.pace = Pace::of(play);
    }

    /// Takes the friend's report of the match on the board.
    pub fn hear(&mut self, report: &Report, Starter { stage, profile, cx, .. }: &mut Starter) {
        self.note(stage.screen().play());
        if report.pauses > self.pauses && self.pace == Pace::Running {
            stage.pause(Pause::Asked, profile, cx);
            self.pace = Pace::Still;
        }
        self.pauses = self.pauses.max(report.pauses);
        self.is_friend_ready = report.is_ready && report.pauses == self.pauses;
    }

    /// Call it after each message, while the match is on the board.
    pub fn keep_together(&mut self, has_friend: bool, Starter { stage, profile, cx, .. }: &mut Starter) {
        self.note(stage.screen().play());
        self.is_friend_ready &= has_friend;
        match self.pace {
            Pace::Ready if self.is_friend_ready => stage.count_down(profile, cx),
            Pace::Running if !self.is_friend_ready => stage.pause(Pause::Asked, profile, cx),
            _ => {}
        }
        self.note(stage.screen().play());
    }
}
