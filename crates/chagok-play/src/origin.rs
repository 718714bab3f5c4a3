//! A game's origin decides what playing it again means.

use crate::race::RaceGhost;
use chagok_engine::block::Block;
use chagok_engine::replay::Replay;
use std::rc::Rc;

/// A second try begins where a review found an error.
pub struct SecondTry {
    pub reviewed: Replay,
    pub so_far: Replay,
    pub time_ms: u32,
    /// The block that follows this many would have been better here.
    pub blocks_placed: u32,
    pub better: Block,
}

pub enum Origin {
    Lobby {
        fumen_page: usize,
    },
    /// It was begun from the Daily's panel, and owes nothing to the page. A late one has an earlier day's blocks.
    Daily {
        is_late: bool,
    },
    /// It was taken over from a replay. A save does not remember that it was a second try.
    Branch(Option<Rc<SecondTry>>),
    /// It ships with the game, under this id.
    Puzzle(String),
    /// It drills a sprint's costliest placements, which must land here in this order. It is too short to be saved.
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

    /// Says where a drill of faults wants the block that follows this many.
    pub fn place_of_block(&self, placed: u32) -> Option<Block> {
        if let Self::FinesseDrill(places) = self { places.get(placed as usize).copied() } else { None }
    }

    /// A drill outlines each block's place, and a second try only its first.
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
