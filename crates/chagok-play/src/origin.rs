//! Where a game was started from, which decides what playing it again means.

use crate::race::RaceGhost;
use chagok_engine::block::Block;
use chagok_engine::replay::Replay;
use std::rc::Rc;

/// A retry of a reviewed game, from the position in which the review found an error.
pub struct SecondTry {
    pub reviewed: Replay,
    /// The reviewed game up to that position.
    pub so_far: Replay,
    pub time_ms: u32,
    /// Blocks placed before the error.
    pub blocks_placed: u32,
    /// Where the next block should have gone.
    pub better: Block,
}

pub enum Origin {
    Lobby {
        fumen_page: usize,
    },
    /// Started from the Daily's panel, so the page's attributes do not apply. A late Daily has an earlier day's blocks.
    Daily {
        is_late: bool,
    },
    /// Taken over from a position in a replay. A saved game does not keep the `SecondTry`.
    Branch(Option<Rc<SecondTry>>),
    /// A built-in puzzle, by its id.
    Puzzle(String),
    /// A drill of a sprint's costliest placements, with where each block must land, in order. Too short to be saved.
    FinesseDrill(Vec<Block>),
    Race(Box<RaceGhost>),
}

impl Origin {
    pub fn race(replay: Replay) -> Self {
        Self::Race(Box::new(RaceGhost::new(replay)))
    }

    /// Returns the origin of the same game begun again.
    pub fn again(&self) -> Self {
        match self {
            &Self::Lobby { fumen_page } => Self::Lobby { fumen_page },
            &Self::Daily { is_late } => Self::Daily { is_late },
            Self::Branch(second_try) => Self::Branch(second_try.clone()),
            Self::Puzzle(id) => Self::Puzzle(id.clone()),
            Self::FinesseDrill(places) => Self::FinesseDrill(places.clone()),
            Self::Race(ghost) => Self::race(ghost.replay().clone()),
        }
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Self::Lobby { .. })
    }

    pub fn puzzle_id(&self) -> Option<&str> {
        if let Self::Puzzle(id) = self { Some(id) } else { None }
    }

    pub fn is_finesse_drill(&self) -> bool {
        matches!(self, Self::FinesseDrill(_))
    }

    /// Returns where a finesse drill wants the next block, after `placed` blocks.
    pub fn place_of_block(&self, placed: u32) -> Option<Block> {
        if let Self::FinesseDrill(places) = self { places.get(placed as usize).copied() } else { None }
    }

    /// Returns the place to outline for the next block. A finesse drill outlines every block, a second try only its
    /// first.
    pub fn outlined_place(&self, placed: u32) -> Option<Block> {
        match self.second_try() {
            Some(second_try) => (second_try.blocks_placed == placed).then_some(second_try.better),
            None => self.place_of_block(placed),
        }
    }

    pub fn second_try(&self) -> Option<&Rc<SecondTry>> {
        if let Self::Branch(second_try) = self { second_try.as_ref() } else { None }
    }

    pub fn ghost(&self) -> Option<&RaceGhost> {
        if let Self::Race(ghost) = self { Some(ghost) } else { None }
    }
}
