//! One decoded page of a fumen code: a field, a comment and an optional piece.

use super::field::{self, COLUMNS, FumenField, NAMES, ROWS};
use super::piece::Piece;
use super::quiz::Quiz;
use crate::board::Row;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub(super) field: FumenField,
    pub piece: Option<Piece>,
    /// Whether the piece locks. Otherwise it is only shown, and the next page may show it moved.
    pub locks: bool,
    pub comment: String,
}

impl Page {
    /// Returns the rows from the floor up to the highest filled one.
    pub fn rows(&self, rules: &Rules) -> Vec<Row> {
        let mut rows = vec![Row::default(); ROWS];
        for (y, row) in (0..).zip(&mut rows) {
            for (x, cell) in (0..).zip(&mut row[..COLUMNS]) {
                *cell = rules.cell_named(self.cell_name(x, y)).unwrap_or_default();
            }
        }
        while rows.last() == Some(&Row::default()) {
            rows.pop();
        }
        rows
    }

    /// Returns the comment without the queue that a quiz writes before it.
    pub fn words(&self) -> String {
        let mut words = self.comment.clone();
        while let Some(quiz) = Quiz::parse(&words) {
            words = quiz.text;
        }
        words
    }

    /// Returns the name of the cell at `(x, y)`. Row -1 is the garbage row.
    pub fn cell_name(&self, x: i32, y: i32) -> char {
        NAMES[usize::from(self.field[field::index_of(x, y)])].into()
    }
}

/// Returns the blocks that these pages place, in order. One that moves over several pages counts once.
pub fn placed(pages: &[Page]) -> Vec<char> {
    let mut names = Vec::new();
    let mut moving = None;
    for page in pages {
        let Some(piece) = &page.piece else { continue };
        if moving != Some(piece.name) {
            names.push(piece.name);
        }
        moving = if page.locks { None } else { Some(piece.name) };
    }
    names
}
