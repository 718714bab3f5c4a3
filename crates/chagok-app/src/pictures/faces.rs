//! Draws a computer rival's face out of cells, in a expression that reflects the state of the match.

use super::face_patterns::*;
use super::picture::{Picture, TileStyle};
use chagok_engine::board::{EMPTY, Row};
use chagok_engine::game::Game;
use chagok_engine::input::Verdict;
use chagok_engine::rules::Rules;
use chagok_engine::setup::RIVALS;

const COLUMNS: usize = 10;
const ROWS: usize = THIMBLE.len();
/// The top-left corner of the features in a head, as row and column.
const FEATURES_AT: (usize, usize) = (4, 2);

const HEADS: [Head; RIVALS as usize] = [THIMBLE, SPOOL, IRON, SCISSORS, NEEDLE];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    /// The rival's attack is on its way to the player.
    Sly,
    Hit,
    Worried,
    Winner,
    Loser,
}

impl Expression {
    pub fn of(rival: &Game, player: &Game) -> Self {
        match verdict(rival, player) {
            Some(Verdict::Won) => Self::Winner,
            Some(Verdict::Lost) => Self::Loser,
            Some(Verdict::Drawn) => Self::Calm,
            None if rival.is_in_danger() => Self::Worried,
            None if rival.incoming_rows() > 0 => Self::Hit,
            None if player.incoming_rows() > 0 => Self::Sly,
            None => Self::Calm,
        }
    }

    fn features(self) -> Features {
        match self {
            Self::Calm => CALM,
            Self::Sly => SLY,
            Self::Hit => HIT,
            Self::Worried => WORRIED,
            Self::Winner => WINNER,
            Self::Loser => LOSER,
        }
    }
}

pub fn face(rival: u32, expression: Expression) -> Option<Picture> {
    let rules = Rules::from_source("modern").ok()?;
    let mut rows = [Row::default(); ROWS];
    for (row, letters) in rows.iter_mut().zip(HEADS.get(rival as usize - 1)?) {
        for (cell, letter) in row.iter_mut().zip(letters.chars()) {
            *cell = rules.cell_named(letter)?;
        }
    }
    let (top, left) = FEATURES_AT;
    for (row, features) in rows[top..].iter_mut().zip(expression.features()) {
        for (x, _) in features.match_indices('#') {
            row[left + x] = EMPTY;
        }
    }
    rows.reverse();
    let mut picture = Picture::empty(&rules, COLUMNS as i32, ROWS as i32);
    picture.lay(&rows, 0, TileStyle::Solid);
    Some(picture)
}

/// Returns the rival's outcome in the match, or in the round that has just ended.
fn verdict(rival: &Game, player: &Game) -> Option<Verdict> {
    match player.ending() {
        None => rival.rounds().interval.map(|interval| interval.verdict),
        Some(_) if player.won() => Some(Verdict::Lost),
        Some(_) if rival.won() => Some(Verdict::Won),
        Some(_) => Some(Verdict::Drawn),
    }
}
