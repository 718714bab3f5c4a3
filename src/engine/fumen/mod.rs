//! Fumen, the format in which players share Modern boards. It reads v110 and v115, and writes v115.
//!
//! Not the `fumen` crate: it raises and mirrors pages that do not lock, and panics on a block outside the field.

mod comment;
mod digits;
mod quiz;

pub use digits::is_in;
pub use quiz::Quiz;

use super::block::Point;
use super::board::Row;
use super::rules::Rules;
use crate::sentence::Result;
use digits::{ALPHABET, Digits, Rest, damaged};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 23;
/// The rows, top first, and then the garbage row that waits under the floor.
const CELLS: usize = COLUMNS * (ROWS + 1);
const MAX_PAGES: usize = 2000;
/// Cell names, by their number in a code.
const NAMES: &[u8; 9] = b".ILOZTJSX";
/// A cell's change from the page before is stored plus this.
const UNCHANGED: u32 = 8;

type Field = [u8; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub name: char,
    pub orientation: u8,
    pub cells: [Point; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    field: Field,
    pub piece: Option<Piece>,
    /// Otherwise the piece is only shown, and the next page may show it moved.
    pub locks: bool,
    pub comment: String,
}

impl Page {
    /// From the floor up to the highest filled one.
    pub fn rows(&self, rules: &Rules) -> Vec<Row> {
        let mut rows = vec![Row::default(); ROWS];
        for (y, row) in (0..).zip(&mut rows) {
            for (x, cell) in (0..).zip(&mut row[..COLUMNS]) {
                *cell = rules.cell_named(self.cell_name(x, y)).unwrap_or_default();
            }
        }
        rows.truncate(rows.iter().rposition(|row| *row != Row::default()).map_or(0, |y| y + 1));
        rows
    }

    /// Without the queue that a quiz writes before it.
    pub fn words(&self) -> String {
        Quiz::parse(&self.comment).map_or(self.comment.clone(), |quiz| quiz.text)
    }

    /// Row -1 is the garbage row.
    pub fn cell_name(&self, x: i32, y: i32) -> char {
        NAMES[usize::from(self.field[index(x, y)])].into()
    }
}

fn index(x: i32, y: i32) -> usize {
    (ROWS as i32 - 1 - y) as usize * COLUMNS + x as usize
}

/// Takes a code, or any text or URL that contains one.
pub fn decode(text: &str) -> Result<Vec<Page>> {
    let mut reader =
        Reader { digits: Digits::find(text)?, field: [0; CELLS], comment: String::new(), unchanged_pages: 0 };
    let (mut pages, mut certain) = (Vec::new(), None);
    loop {
        match (reader.page(), certain) {
            (Ok(page), _) => pages.push(page),
            (Err(_), Some(count)) => {
                pages.truncate(count);
                return Ok(pages);
            }
            (Err(cause), None) => return Err(cause),
        }
        match reader.digits.rest() {
            _ if pages.len() > MAX_PAGES => return Err(sentence!("error.fumen.pages", MAX_PAGES)),
            Rest::Nothing => return Ok(pages),
            Rest::Doubtful => certain = Some(pages.len()),
            Rest::Code => {}
        }
    }
}

/// The blocks that these pages place, in order. One that moves over several pages counts once.
pub fn placed(pages: &[Page]) -> Vec<char> {
    let (mut names, mut moving) = (Vec::new(), None);
    for page in pages {
        let Some(piece) = &page.piece else { continue };
        if moving != Some(piece.name) {
            names.push(piece.name);
        }
        moving = Some(piece.name).filter(|_| !page.locks);
    }
    names
}

struct Reader {
    digits: Digits,
    field: Field,
    comment: String,
    unchanged_pages: u32,
}

impl Reader {
    fn page(&mut self) -> Result<Page> {
        // An older version lacks the top rows.
        let cells = COLUMNS * (self.digits.rows + 1);
        self.unchanged_pages = match self.unchanged_pages.checked_sub(1) {
            Some(left) => left,
            None => read_field(&mut self.digits, &mut self.field[CELLS - cells..])?,
        };
        let action = self.digits.number(3)?;
        let (anchor, flags) = (action / 32 % cells as u32, action / 32 / cells as u32);
        let (rises, mirrors, has_comment, locks) = (flags & 1 != 0, flags & 2 != 0, flags & 8 != 0, flags & 16 == 0);
        if has_comment {
            self.comment = comment::read(&mut self.digits)?;
        }
        let piece = read_piece(action, anchor as i32 + (CELLS - cells) as i32)?;
        let page = Page { field: self.field, piece, locks, comment: self.comment.clone() };
        if locks {
            if let Some(piece) = &page.piece {
                piece.cells.iter().for_each(|&(x, y)| self.field[index(x, y)] = (action % 8) as u8);
                if let Some(quiz) = Quiz::parse(&self.comment) {
                    self.comment = quiz.comment_after(piece.name);
                }
            }
            settle(&mut self.field, rises, mirrors);
        }
        Ok(page)
    }
}

/// One page. `cell_name` gives the letter at `(x, y)`.
pub fn encode(cell_name: &dyn Fn(i32, i32) -> char, comment: &str) -> String {
    let number_at = |cell: usize| {
        let (x, y) = ((cell % COLUMNS) as i32, ROWS as i32 - 1 - (cell / COLUMNS) as i32);
        let name = if y < 0 { '.' } else { cell_name(x, y) };
        NAMES.iter().position(|&known| char::from(known) == name).unwrap_or(NAMES.len() - 1) as u32
    };
    let mut code = String::from("v115@");
    let mut write = |number: u32, digits: u32| {
        code.extend((0..digits).map(|place| char::from(ALPHABET[((number >> (6 * place)) & 63) as usize])));
    };
    let mut start = 0;
    while start < CELLS {
        let run = (start..CELLS).take_while(|&cell| number_at(cell) == number_at(start)).count();
        write((number_at(start) + UNCHANGED) * CELLS as u32 + run as u32 - 1, 2);
        if run == CELLS {
            write(0, 1);
        }
        start += run;
    }
    let (modern_colours, has_comment) = (4, if comment.is_empty() { 0 } else { 8 });
    write((modern_colours + has_comment) * 32 * CELLS as u32, 3);
    if !comment.is_empty() {
        comment::write(comment, &mut write);
    }
    code
}

/// Returns how many of the following pages leave the field as it is.
fn read_field(digits: &mut Digits, field: &mut [u8]) -> Result<u32> {
    let (mut start, cells) = (0, field.len());
    while start < cells {
        let number = digits.number(2)?;
        let (change, run) = (number / cells as u32, number as usize % cells + 1);
        if change == UNCHANGED && run == cells {
            return digits.number(1);
        }
        // Some editors write a field that runs over its end.
        for cell in field.iter_mut().skip(start).take(run) {
            let number =
                (u32::from(*cell) + change).checked_sub(UNCHANGED).filter(|&number| number < NAMES.len() as u32);
            *cell = number.ok_or_else(damaged)? as u8;
        }
        start += run;
    }
    Ok(0)
}

fn read_piece(action: u32, anchor: i32) -> Result<Option<Piece>> {
    let name = NAMES[action as usize % 8];
    let orientation = [2, 1, 0, 3][action as usize / 8 % 4];
    let mut cells = match name {
        b'I' => [(0, 0), (-1, 0), (1, 0), (2, 0)],
        b'L' => [(0, 0), (-1, 0), (1, 0), (1, 1)],
        b'O' => [(0, 0), (1, 0), (0, 1), (1, 1)],
        b'Z' => [(0, 0), (1, 0), (0, 1), (-1, 1)],
        b'T' => [(0, 0), (-1, 0), (1, 0), (0, 1)],
        b'J' => [(0, 0), (-1, 0), (1, 0), (-1, 1)],
        b'S' => [(0, 0), (-1, 0), (0, 1), (1, 1)],
        _ => return Ok(None),
    };
    // The format anchors these by their cells on screen, not by the centre that they turn about.
    let (dx, dy) = match (name, orientation) {
        (b'O', 3) => (1, -1),
        (b'O' | b'I', 2) | (b'Z', 3) => (1, 0),
        (b'O' | b'S' | b'Z', 0) | (b'I', 3) => (0, -1),
        (b'S', 1) => (-1, 0),
        _ => (0, 0),
    };
    for cell in &mut cells {
        let (x, y) = (0..orientation).fold(*cell, |(x, y), _| (y, -x));
        *cell = (x + dx + anchor % COLUMNS as i32, y + dy + ROWS as i32 - 1 - anchor / COLUMNS as i32);
        if !(0..COLUMNS as i32).contains(&cell.0) || !(0..ROWS as i32).contains(&cell.1) {
            return Err(damaged());
        }
    }
    Ok(Some(Piece { name: name.into(), orientation, cells }))
}

fn settle(field: &mut Field, rises: bool, mirrors: bool) {
    for start in (0..ROWS).map(|row| row * COLUMNS) {
        if field[start..start + COLUMNS].iter().all(|&cell| cell != 0) {
            field.copy_within(..start, COLUMNS);
            field[..COLUMNS].fill(0);
        }
    }
    if rises {
        field.copy_within(COLUMNS.., 0);
        field[ROWS * COLUMNS..].fill(0);
    }
    if mirrors {
        field.chunks_mut(COLUMNS).take(ROWS).for_each(<[u8]>::reverse);
    }
}
