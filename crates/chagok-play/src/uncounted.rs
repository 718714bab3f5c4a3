//! Why a game does not count. Every screen and every list asks here.

use crate::origin::Origin;
use chagok_engine::game::Game;
use chagok_engine::mode::Mode;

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

impl Uncounted {
    pub(crate) fn of(game: &Game, origin: &Origin) -> Option<Self> {
        let setup = &game.setup;
        let has_set_start = if setup.mode == Mode::Versus { setup.has_position() } else { !setup.ranked };
        // In a contest or a Daily everyone has the same blocks, so a race is a try like any other.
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
        } else {
            None
        }
    }
}
