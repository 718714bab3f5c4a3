//! Decides how well a game went, and whether it counts. Every screen and every list asks here.

use super::Play;
use super::origin::Origin;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;
use std::cmp::Ordering;

named! {
    /// For one of these reasons a game makes no rank list, and a match is no win over its rival.
    pub enum Uncounted {
        Practice = "practice",
        KnownBlocks = "known-blocks",
        EarlierDay = "earlier-day",
        NoGravity = "no-gravity",
        SetStart = "set-start",
        Helped = "helped",
        Unfinished = "unfinished",
    }
}

pub fn why_uncounted(play: &Play) -> Option<Uncounted> {
    let game = play.game();
    let setup = &game.setup;
    let has_set_start = if setup.mode == Mode::Versus { setup.has_position() } else { !setup.ranked };
    // In a contest or a Daily everyone has the same blocks, so a race is a try like any other.
    let is_entry = setup.ranked && play.origin().ghost().is_some();
    if setup.mode == Mode::Practice {
        Some(Uncounted::Practice)
    } else if matches!(play.origin(), Origin::Branch(_) | Origin::Race(_)) && !is_entry {
        Some(Uncounted::KnownBlocks)
    } else if matches!(play.origin(), Origin::Daily { is_late: true }) {
        Some(Uncounted::EarlierDay)
    } else if !setup.gravity {
        Some(Uncounted::NoGravity)
    } else if has_set_start {
        Some(Uncounted::SetStart)
    } else if game.is_assisted() {
        Some(Uncounted::Helped)
    } else if setup.mode.ranks_by_time() && game.ending().is_some() && !game.won() {
        Some(Uncounted::Unfinished)
    } else {
        None
    }
}

/// A game of a mode is told from another by this.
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
            None => Self::Score(game.progress().tally.score),
            Some(_) if game.won() => Self::Time(game.now()),
            Some(rows) => Self::RowsLeft(rows),
        }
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
