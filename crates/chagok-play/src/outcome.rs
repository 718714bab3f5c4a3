//! A game's result in its mode's terms: a score, a time, or the rows still to clear.

use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Score(i64),
    /// Milliseconds in which a game against the clock reached its goal.
    Time(u32),
    /// Rows by which a game against the clock is short of its goal.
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

    /// Builds an outcome from the score and time of a rank entry.
    pub fn of_result(mode: Mode, score: i64, time_ms: u32) -> Self {
        if mode.ranks_by_time() { Self::Time(time_ms) } else { Self::Score(score) }
    }

    /// Orders two outcomes, with the better as the greater.
    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Score(own), Self::Score(theirs)) => own.cmp(&theirs),
            (Self::Time(own), Self::Time(theirs)) | (Self::RowsLeft(own), Self::RowsLeft(theirs)) => theirs.cmp(&own),
            (Self::Time(_), _) => Ordering::Greater,
            _ => Ordering::Less,
        }
    }
}
