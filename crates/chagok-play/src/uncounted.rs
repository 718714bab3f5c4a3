//! Decides why a game does not count for the ranks. Every screen and list uses this one rule.

use crate::origin::Origin;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;

named! {
    /// A reason why a game enters no rank list, or why a match is not recorded as a win over its rival.
    pub enum Uncounted {
        Practice = "practice",
        /// A race or a branch of a replay, whose blocks could be seen beforehand.
        KnownBlocks = "known-blocks",
        /// An earlier day's Daily.
        EarlierDay = "earlier-day",
        NoGravity = "no-gravity",
        /// A start that was set up in advance, such as a given seed, board or queue.
        SetStart = "set-start",
        Helped = "helped",
        Unfinished = "unfinished",
        /// A Daily that ended before its first block landed.
        NoBlocks = "no-blocks",
    }
}

impl Uncounted {
    pub(crate) fn of(game: &Game, origin: &Origin) -> Option<Self> {
        let setup = &game.setup;
        let has_set_start = if setup.mode == Mode::Versus { setup.has_position() } else { !setup.ranked };
        // In a contest or a Daily everyone has the same blocks, so a race counts like any other attempt.
        let is_entry = setup.ranked && origin.ghost().is_some();
        if setup.mode == Mode::Practice {
            Some(Self::Practice)
        } else if matches!(origin, Origin::Branch(_) | Origin::Race(_)) && !is_entry {
            Some(Self::KnownBlocks)
        } else if matches!(origin, Origin::Daily { is_late: true }) {
            Some(Self::EarlierDay)
        } else if !setup.gravity {
            Some(Self::NoGravity)
        } else if has_set_start {
            Some(Self::SetStart)
        } else if game.is_assisted() {
            Some(Self::Helped)
        } else if setup.mode.ranks_by_time() && game.ending().is_some() && !game.won() {
            Some(Self::Unfinished)
        } else if setup.mode == Mode::Daily && game.ending().is_some() && game.state().tally.blocks == 0 {
            Some(Self::NoBlocks)
        } else {
            None
        }
    }
}
