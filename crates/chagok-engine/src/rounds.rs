//! The round-by-round state of a match.

use super::input::Verdict;

pub const ROUNDS_TO_WIN: u32 = 2;
pub const INTERVAL_MS: u32 = 2500;

/// The state of a match, as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rounds {
    pub won: u32,
    pub lost: u32,
    pub interval: Option<Interval>,
    /// Index of the current round, from 0.
    pub started: u32,
    /// Attacks received in the match. The count seeds each attack's hole, so both sides get the same sequence of holes.
    pub(super) attacks_received: u64,
    pub(super) attacks_this_round: usize,
    pub(super) topped_out_at: Option<u32>,
    /// Hundredths of a row left over by a handicap, and carried into the next attack.
    pub(super) unsent_percent: u32,
}

/// The break between two rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub since: u32,
    pub verdict: Verdict,
}
