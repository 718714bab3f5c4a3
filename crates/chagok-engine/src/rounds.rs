//! A match is played in rounds.

use super::input::Verdict;

pub const ROUNDS_TO_WIN: u32 = 2;
pub const INTERVAL_MS: u32 = 2500;

/// This is how a match stands, as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rounds {
    pub won: u32,
    pub lost: u32,
    pub interval: Option<Interval>,
    /// This many rounds have begun after the first.
    pub started: u32,
    /// An attack's number chooses its hole, so both sides get the same holes in the same order.
    pub(super) attacks_received: u64,
    pub(super) attacks_this_round: usize,
    pub(super) topped_out_at: Option<u32>,
    /// A handicap has left this many hundredths of a row over, which go with the next attack.
    pub(super) unsent_percent: u32,
}

/// An interval lasts from the end of one round to the start of the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub since: u32,
    pub verdict: Verdict,
}
