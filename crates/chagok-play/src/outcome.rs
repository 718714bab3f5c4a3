//! How well a game went, in the terms of its mode.

use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Score(i64),
    /// A game against the clock reached its goal after this many milliseconds.
    Time(u32),
    /// A game against the clock is this many rows short of its goal.
    RowsLeft(u32),
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        match game.rows_left() {
            None => Self::Score(game.state().tally.score),
            Some(_) if game.won() => Self::Time(game.now()),
            Some(rows) => Self::RowsLeft(rows),
        }
    }

    /// Returns the outcome of a game that has ranked.
    pub fn of_result(mode: Mode, score: i64, time_ms: u32) -> Self {
        if mode.ranks_by_time() { Self::Time(time_ms) } else { Self::Score(score) }
    }

    /// Greater is better.
    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Score(own), Self::Score(theirs)) => own.cmp(&theirs),
            (Self::Time(own), Self::Time(theirs)) | (Self::RowsLeft(own), Self::RowsLeft(theirs)) => theirs.cmp(&own),
            (Self::Time(_), _) => Ordering::Greater,
            _ => Ordering::Less,
        }
    }
}
