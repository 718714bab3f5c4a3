//! Decodes and encodes fumen codes. A page is stored as its field, a number for its piece and flags, and any new
//! comment.

use super::comment;
use super::digits::{Digits, Rest, write_number};
use super::field::{self, CELLS, COLUMNS, FumenField, ROWS};
use super::page::Page;
use super::piece::{self, Piece, SHAPES};
use super::quiz::Quiz;
use chagok_base::sentence::Result;

const MAX_PAGES: usize = 2000;
/// Length of an "action", fumen's name for the number that packs a piece, its position and the flags below.
const ACTION_DIGITS: usize = 3;

const RISES: u32 = 1 << 0;
const MIRRORS: u32 = 1 << 1;
const MODERN_COLORS: u32 = 1 << 2;
const HAS_COMMENT: u32 = 1 << 3;
const DOES_NOT_LOCK: u32 = 1 << 4;

/// Decodes a code, or any text or URL that contains one.
pub fn decode(text: &str) -> Result<Vec<Page>> {
    let mut reader = Reader::new(Digits::find(text)?);
    let mut pages = Vec::new();
    // If text that may or may not be code fails to parse, the code ended before it.
    let mut pages_before_doubt = None;
    loop {
        match reader.page() {
            Ok(page) => pages.push(page),
            Err(cause) => {
                let Some(count) = pages_before_doubt else { return Err(cause) };
                pages.truncate(count);
                return Ok(pages);
            }
        }
        if pages.len() > MAX_PAGES {
            return Err(sentence!("error.fumen.pages", MAX_PAGES));
        }
        match reader.digits.rest() {
            Rest::Nothing => return Ok(pages),
            Rest::Doubtful => pages_before_doubt = Some(pages.len()),
            Rest::Code => {}
        }
    }
}

/// Writes a code of one page. `cell_name` gives the letter at `(x, y)`.
pub fn encode(cell_name: &dyn Fn(i32, i32) -> char, comment: &str) -> String {
    let mut field = [field::EMPTY; CELLS];
    for (index, cell) in field[..ROWS * COLUMNS].iter_mut().enumerate() {
        let (x, y) = field::point_of(index);
        *cell = field::number_of(cell_name(x, y));
    }
    let mut code = String::from("v115@");
    field::write(&mut code, &field);
    let flags = if comment.is_empty() { MODERN_COLORS } else { MODERN_COLORS | HAS_COMMENT };
    write_number(&mut code, flags * CELLS as u32 * SHAPES, ACTION_DIGITS);
    if !comment.is_empty() {
        comment::write(&mut code, comment);
    }
    code
}

/// A page decoder, with the state that each page inherits from the one before.
struct Reader {
    digits: Digits,
    field: FumenField,
    comment: String,
    /// Number of upcoming pages that store no field.
    unchanged_pages: u32,
}

impl Reader {
    fn new(digits: Digits) -> Self {
        Self { digits, field: [field::EMPTY; CELLS], comment: String::new(), unchanged_pages: 0 }
    }

    fn page(&mut self) -> Result<Page> {
        // An older version lacks the top rows.
        let cells = COLUMNS * (self.digits.rows() + 1);
        let first_cell = CELLS - cells;
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
        } else {
            self.unchanged_pages = field::read(&mut self.digits, &mut self.field[first_cell..])?;
        }
        let action = self.digits.number(ACTION_DIGITS)?;
        let shape = action % SHAPES;
        let anchor = first_cell + (action / SHAPES) as usize % cells;
        let flags = action / SHAPES / cells as u32;
        if flags & HAS_COMMENT != 0 {
            self.comment = comment::read(&mut self.digits)?;
        }
        let piece = piece::read(shape, anchor)?;
        let page = Page { field: self.field, piece, locks: flags & DOES_NOT_LOCK == 0, comment: self.comment.clone() };
        if page.locks {
            self.lock(page.piece.as_ref(), flags);
        }
        Ok(page)
    }

    fn lock(&mut self, piece: Option<&Piece>, flags: u32) {
        if let Some(piece) = piece {
            for (x, y) in piece.cells {
                self.field[field::index_of(x, y)] = field::number_of(piece.name);
            }
            if let Some(quiz) = Quiz::parse(&self.comment) {
                self.comment = quiz.comment_after(piece.name);
            }
        }
        field::clear_full_rows(&mut self.field);
        if flags & RISES != 0 {
            field::raise(&mut self.field);
        }
        if flags & MIRRORS != 0 {
            field::mirror(&mut self.field);
        }
    }
}
